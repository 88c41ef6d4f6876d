<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="352" tileheight="416" tilecount="6" columns="0" objectalignment="bottom">
 <tile id="0" type="raft"><image source="raft.png" width="288" height="52"/></tile>
 <tile id="1" type="goal"><image source="goal.png" width="336" height="312"/></tile>
 <tile id="2" type="palm"><image source="palm.png" width="352" height="416"/></tile>
 <tile id="3" type="bush"><image source="bush.png" width="208" height="104"/></tile>
 <tile id="4" type="rock"><image source="rock.png" width="128" height="72"/></tile>
 <tile id="5" type="sign"><image source="sign.png" width="104" height="112"/></tile>
</tileset>
