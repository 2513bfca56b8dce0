<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="blocks" tilewidth="16" tileheight="16" tilecount="8" columns="4">
 <image source="blocks.png" width="64" height="32"/>
 <tile id="0" type="rock">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4" probability="0.5">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,-16 16,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="4" duration="100"/>
   <frame tileid="5" duration="150"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Terrains" type="corner" tile="-1">
   <wangcolor name="rock" color="#ff0000" tile="0" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,0,0,1"/>
  </wangset>
 </wangsets>
</tileset>
