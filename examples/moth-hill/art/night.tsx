<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="night" tilewidth="32" tileheight="32" tilecount="32" columns="8">
 <image source="night.png" width="256" height="128"/>
 <tile id="0"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="2"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="3"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="4"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="5"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="6"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="7"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="8"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="9"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="10"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="11"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="12"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="13"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="14"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="15"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="16"><properties><property name="oneWay" type="bool" value="true"/></properties></tile>
 <tile id="17"><properties><property name="oneWay" type="bool" value="true"/></properties></tile>
 <tile id="18"><properties><property name="oneWay" type="bool" value="true"/></properties></tile>
 <tile id="19"><properties><property name="oneWay" type="bool" value="true"/></properties></tile>
 <tile id="20"><properties><property name="canClimb" type="bool" value="true"/></properties></tile>
 <tile id="21"><properties><property name="hazard" type="bool" value="true"/></properties></tile>
 <tile id="22" type="coin"><animation><frame tileid="22" duration="140"/><frame tileid="23" duration="140"/><frame tileid="24" duration="140"/><frame tileid="25" duration="140"/></animation></tile>
 <tile id="26"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="27"><properties><property name="collides" type="bool" value="true"/></properties></tile>
</tileset>
