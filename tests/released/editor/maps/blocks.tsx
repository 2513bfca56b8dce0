<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="blocks" tilewidth="16" tileheight="16">
 <image source="blocks.png"/>
 <tile id="0"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="1"><properties><property name="canClimb" type="bool" value="true"/></properties></tile>
</tileset>
