<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="96" tileheight="96" tilecount="112" columns="16">
 <image source="tiles.png" width="1536" height="672"/>
 <tile id="0" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="1" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="2" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="3" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="4" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="5" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="6" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="7" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="8" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="9" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="10" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="11" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="12" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="13" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="14" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="15" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="16" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="17" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="18" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="19" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="20" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="21" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="22" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="23" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="24" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="25" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="26" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,96 96,0 96,96"/></object></objectgroup>
 </tile>
 <tile id="27" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="28" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="29" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="32" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="33" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="34" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="35" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="36" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="37" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="38" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="39" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="40" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="41" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="42" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="43" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="44" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="45" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="46" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="47" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="48" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="49" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="50" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="51" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="52" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="53" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="54" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="55" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="56" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="57" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="58" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,96 96,0 96,96"/></object></objectgroup>
 </tile>
 <tile id="59" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="60" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="61" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="64" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="65" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="66" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="67" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="68" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="69" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="70" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="71" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="72" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="73" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="74" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="75" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="76" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="77" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="78" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="79" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="80" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="81" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="82" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="83" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="84" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="85" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="86" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="87" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="88" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="89" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="90" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,96 96,0 96,96"/></object></objectgroup>
 </tile>
 <tile id="91" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="92" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="93" type="solid">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,96 0,96"/></object></objectgroup>
 </tile>
 <tile id="96" type="plank">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,30 0,30"/></object></objectgroup>
 </tile>
 <tile id="97" type="plank">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,30 0,30"/></object></objectgroup>
 </tile>
 <tile id="98" type="plank">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 96,0 96,30 0,30"/></object></objectgroup>
 </tile>
 <tile id="99" type="spikes">
  <objectgroup><object id="1" x="0" y="0"><polygon points="20,68 76,68 76,96 20,96"/></object></objectgroup>
 </tile>
 <tile id="101" type="water">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,48 96,48 96,96 0,96"/></object></objectgroup>
  <animation>
   <frame tileid="101" duration="110"/>
   <frame tileid="102" duration="110"/>
   <frame tileid="103" duration="110"/>
   <frame tileid="104" duration="110"/>
   <frame tileid="105" duration="110"/>
   <frame tileid="106" duration="110"/>
   <frame tileid="107" duration="110"/>
   <frame tileid="108" duration="110"/>
  </animation>
 </tile>
</tileset>
