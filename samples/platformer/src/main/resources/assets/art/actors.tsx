<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="actors" tilewidth="128" tileheight="128" tilecount="64" columns="8" objectalignment="bottom">
 <image source="actors.png" width="1024" height="1024"/>
 <tile id="0" type="hero"/>
 <tile id="24" type="crab"/>
 <tile id="30" type="wasp"/>
 <tile id="34" type="puffer"/>
 <tile id="38" type="coin"/>
 <tile id="46" type="star"/>
 <tile id="48" type="spring"/>
 <tile id="52" type="checkpoint"/>
</tileset>
