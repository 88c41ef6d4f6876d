<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="sheet" class="Terrain" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="8" columns="4">
 <image source="sheet.png" trans="ff00ff" width="72" height="36"/>
 <tile id="1" type="slope">
  <properties>
   <property name="friction" type="float" value="0.25"/>
   <property name="sound" type="file" value="../sounds/step.wav"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,0 16,-8"/>
   </object>
   <object id="2" name="spark" x="4" y="2">
    <point/>
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="water">
  <animation>
   <frame tileid="4" duration="100"/>
   <frame tileid="5" duration="200"/>
  </animation>
 </tile>
</tileset>
