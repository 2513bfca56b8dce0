<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="orchard" tilewidth="16" tileheight="16" tilecount="672" columns="16">
 <properties>
  <property name="backdrop" value="horizon"/>
  <property name="sky" type="color" value="#ff6cb8ea"/>
 </properties>
 <image source="orchard.png" width="256" height="672"/>
 <tile id="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="57" probability="0.1">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="58" probability="0.1">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="59" probability="0.1">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="60" probability="0.1">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="61" probability="0.006">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="62" probability="0.006">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="63" probability="0.006">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="tileBelow" type="float" value="70"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="65">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="tileBelow" type="float" value="71"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="66">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="tileBelow" type="float" value="72"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="67">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="tileBelow" type="float" value="73"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="68">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="tileBelow" type="float" value="74"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="69">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="tileBelow" type="float" value="75"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="70">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="77">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="hazard" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="10" width="12" height="6"/>
  </objectgroup>
 </tile>
 <tile id="79">
  <properties>
   <property name="hazard" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="0" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="80">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
   <property name="ledgePiece" value="left"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
   <property name="ledgePiece" value="middle"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
   <property name="ledgePiece" value="right"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
   <property name="ledgePiece" value="single"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="ladderPiece" value="top"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="ladderPiece" value="middle"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="ladderPiece" value="bottom"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="ropePiece" value="top"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="ropePiece" value="middle"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="ropePiece" value="bottom"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="railPiece" value="left"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="railPiece" value="middle"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="railPiece" value="right"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="postPiece" value="top"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="postPiece" value="middle"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="postPiece" value="bottom"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="144" probability="0.35"/>
 <tile id="145" probability="0.35"/>
 <tile id="146" probability="0.35"/>
 <tile id="147">
  <properties>
   <property name="prop" value="Trunk"/>
   <property name="propPlace" value="wall"/>
   <property name="propSize" value="3x1"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="prop" value="Tall grass"/>
   <property name="propPlace" value="floor"/>
   <property name="scatter" type="float" value="6"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="prop" value="Tuft"/>
   <property name="propPlace" value="floor"/>
   <property name="scatter" type="float" value="6"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="prop" value="Stones"/>
   <property name="propPlace" value="floor"/>
   <property name="scatter" type="float" value="3"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="prop" value="Toadstools"/>
   <property name="propPlace" value="floor"/>
   <property name="scatter" type="float" value="2"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="prop" value="Windfall"/>
   <property name="propPlace" value="floor"/>
   <property name="scatter" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="prop" value="Stump"/>
   <property name="propPlace" value="floor"/>
   <property name="scatter" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="prop" value="Roots"/>
   <property name="propPlace" value="ceiling"/>
   <property name="scatter" type="float" value="5"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="prop" value="Ivy"/>
   <property name="propPlace" value="ceiling"/>
   <property name="scatter" type="float" value="5"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="prop" value="Root"/>
   <property name="propPlace" value="ceiling"/>
   <property name="scatter" type="float" value="4"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="prop" value="Beehive"/>
   <property name="propPlace" value="ceiling"/>
   <property name="scatter" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="prop" value="Grass"/>
   <property name="propPlace" value="floor"/>
   <property name="scatter" type="float" value="10"/>
  </properties>
  <animation>
   <frame tileid="160" duration="220"/>
   <frame tileid="161" duration="220"/>
   <frame tileid="162" duration="220"/>
   <frame tileid="163" duration="220"/>
  </animation>
 </tile>
 <tile id="164">
  <properties>
   <property name="prop" value="Flowers"/>
   <property name="propPlace" value="floor"/>
   <property name="scatter" type="float" value="8"/>
  </properties>
  <animation>
   <frame tileid="164" duration="220"/>
   <frame tileid="165" duration="220"/>
   <frame tileid="166" duration="220"/>
   <frame tileid="167" duration="220"/>
  </animation>
 </tile>
 <tile id="168">
  <properties>
   <property name="prop" value="Butterfly"/>
   <property name="propPlace" value="air"/>
   <property name="scatter" type="float" value="3"/>
  </properties>
  <animation>
   <frame tileid="168" duration="220"/>
   <frame tileid="169" duration="220"/>
   <frame tileid="170" duration="220"/>
   <frame tileid="171" duration="220"/>
  </animation>
 </tile>
 <tile id="172">
  <properties>
   <property name="prop" value="Bee"/>
   <property name="propPlace" value="air"/>
   <property name="scatter" type="float" value="1"/>
  </properties>
  <animation>
   <frame tileid="172" duration="220"/>
   <frame tileid="173" duration="220"/>
   <frame tileid="174" duration="220"/>
   <frame tileid="175" duration="220"/>
  </animation>
 </tile>
 <tile id="176">
  <properties>
   <property name="prop" value="Bush"/>
   <property name="propPlace" value="floor"/>
   <property name="propSize" value="2x2"/>
   <property name="scatter" type="float" value="5"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="prop" value="Flowering bush"/>
   <property name="propPlace" value="floor"/>
   <property name="propSize" value="2x2"/>
   <property name="scatter" type="float" value="4"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="prop" value="Fence"/>
   <property name="propPlace" value="floor"/>
   <property name="propSize" value="2x2"/>
   <property name="scatter" type="float" value="2"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="prop" value="Harvest"/>
   <property name="propPlace" value="floor"/>
   <property name="propSize" value="2x2"/>
   <property name="scatter" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="prop" value="Sunflowers"/>
   <property name="propPlace" value="floor"/>
   <property name="propSize" value="2x2"/>
   <property name="scatter" type="float" value="3"/>
  </properties>
  <animation>
   <frame tileid="184" duration="180"/>
   <frame tileid="186" duration="180"/>
   <frame tileid="188" duration="180"/>
   <frame tileid="190" duration="180"/>
  </animation>
 </tile>
 <tile id="185">
  <animation>
   <frame tileid="185" duration="180"/>
   <frame tileid="187" duration="180"/>
   <frame tileid="189" duration="180"/>
   <frame tileid="191" duration="180"/>
  </animation>
 </tile>
 <tile id="200">
  <animation>
   <frame tileid="200" duration="180"/>
   <frame tileid="202" duration="180"/>
   <frame tileid="204" duration="180"/>
   <frame tileid="206" duration="180"/>
  </animation>
 </tile>
 <tile id="201">
  <animation>
   <frame tileid="201" duration="180"/>
   <frame tileid="203" duration="180"/>
   <frame tileid="205" duration="180"/>
   <frame tileid="207" duration="180"/>
  </animation>
 </tile>
 <tile id="208">
  <properties>
   <property name="prop" value="Sails"/>
   <property name="propPlace" value="air"/>
   <property name="propSize" value="3x3"/>
  </properties>
  <animation>
   <frame tileid="208" duration="180"/>
   <frame tileid="211" duration="180"/>
   <frame tileid="214" duration="180"/>
   <frame tileid="217" duration="180"/>
  </animation>
 </tile>
 <tile id="209">
  <animation>
   <frame tileid="209" duration="180"/>
   <frame tileid="212" duration="180"/>
   <frame tileid="215" duration="180"/>
   <frame tileid="218" duration="180"/>
  </animation>
 </tile>
 <tile id="210">
  <animation>
   <frame tileid="210" duration="180"/>
   <frame tileid="213" duration="180"/>
   <frame tileid="216" duration="180"/>
   <frame tileid="219" duration="180"/>
  </animation>
 </tile>
 <tile id="220">
  <properties>
   <property name="prop" value="Cart"/>
   <property name="propPlace" value="floor"/>
   <property name="propSize" value="4x3"/>
  </properties>
 </tile>
 <tile id="224">
  <animation>
   <frame tileid="224" duration="180"/>
   <frame tileid="227" duration="180"/>
   <frame tileid="230" duration="180"/>
   <frame tileid="233" duration="180"/>
  </animation>
 </tile>
 <tile id="225">
  <animation>
   <frame tileid="225" duration="180"/>
   <frame tileid="228" duration="180"/>
   <frame tileid="231" duration="180"/>
   <frame tileid="234" duration="180"/>
  </animation>
 </tile>
 <tile id="226">
  <animation>
   <frame tileid="226" duration="180"/>
   <frame tileid="229" duration="180"/>
   <frame tileid="232" duration="180"/>
   <frame tileid="235" duration="180"/>
  </animation>
 </tile>
 <tile id="240">
  <animation>
   <frame tileid="240" duration="180"/>
   <frame tileid="243" duration="180"/>
   <frame tileid="246" duration="180"/>
   <frame tileid="249" duration="180"/>
  </animation>
 </tile>
 <tile id="241">
  <animation>
   <frame tileid="241" duration="180"/>
   <frame tileid="244" duration="180"/>
   <frame tileid="247" duration="180"/>
   <frame tileid="250" duration="180"/>
  </animation>
 </tile>
 <tile id="242">
  <animation>
   <frame tileid="242" duration="180"/>
   <frame tileid="245" duration="180"/>
   <frame tileid="248" duration="180"/>
   <frame tileid="251" duration="180"/>
  </animation>
 </tile>
 <tile id="256">
  <properties>
   <property name="prop" value="Apple tree"/>
   <property name="propPlace" value="floor"/>
   <property name="propSize" value="5x5"/>
   <property name="scatter" type="float" value="3"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="prop" value="Small apple tree"/>
   <property name="propPlace" value="floor"/>
   <property name="propSize" value="4x5"/>
   <property name="scatter" type="float" value="3"/>
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="prop" value="Blossom tree"/>
   <property name="propPlace" value="floor"/>
   <property name="propSize" value="4x5"/>
   <property name="scatter" type="float" value="2"/>
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="prop" value="Windmill"/>
   <property name="propPlace" value="floor"/>
   <property name="propSize" value="3x5"/>
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="prop" value="Foliage"/>
   <property name="propPlace" value="wall"/>
   <property name="propSize" value="4x4"/>
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="prop" value="More foliage"/>
   <property name="propPlace" value="wall"/>
   <property name="propSize" value="4x4"/>
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="prop" value="Bough"/>
   <property name="propPlace" value="wall"/>
   <property name="propSize" value="8x4"/>
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="prop" value="Badger"/>
   <property name="propPlace" value="floor"/>
   <property name="propSize" value="2x2"/>
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="prop" value="Scarecrow"/>
   <property name="propPlace" value="floor"/>
   <property name="propSize" value="2x2"/>
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="prop" value="Haystack"/>
   <property name="propPlace" value="floor"/>
   <property name="propSize" value="2x2"/>
   <property name="scatter" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="prop" value="Taproots"/>
   <property name="propPlace" value="ceiling"/>
   <property name="propSize" value="2x2"/>
   <property name="scatter" type="float" value="2"/>
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="prop" value="Firefly jar"/>
   <property name="propPlace" value="ceiling"/>
   <property name="propSize" value="2x2"/>
   <property name="scatter" type="float" value="1"/>
  </properties>
  <animation>
   <frame tileid="408" duration="300"/>
   <frame tileid="410" duration="300"/>
   <frame tileid="412" duration="300"/>
   <frame tileid="414" duration="300"/>
  </animation>
 </tile>
 <tile id="409">
  <animation>
   <frame tileid="409" duration="300"/>
   <frame tileid="411" duration="300"/>
   <frame tileid="413" duration="300"/>
   <frame tileid="415" duration="300"/>
  </animation>
 </tile>
 <tile id="424">
  <animation>
   <frame tileid="424" duration="300"/>
   <frame tileid="426" duration="300"/>
   <frame tileid="428" duration="300"/>
   <frame tileid="430" duration="300"/>
  </animation>
 </tile>
 <tile id="425">
  <animation>
   <frame tileid="425" duration="300"/>
   <frame tileid="427" duration="300"/>
   <frame tileid="429" duration="300"/>
   <frame tileid="431" duration="300"/>
  </animation>
 </tile>
 <tile id="432">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="ice" type="bool" value="true"/>
   <property name="floorPiece" value="single"/>
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="ice" type="bool" value="true"/>
   <property name="floorPiece" value="left"/>
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="ice" type="bool" value="true"/>
   <property name="floorPiece" value="top"/>
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="ice" type="bool" value="true"/>
   <property name="floorPiece" value="right"/>
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="ice" type="bool" value="true"/>
   <property name="floorPiece" value="body"/>
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="crumbles" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="crumbles" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="ladderPiece" value="top"/>
   <property name="crumbles" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="ladderPiece" value="middle"/>
   <property name="crumbles" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="ladderPiece" value="bottom"/>
   <property name="crumbles" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="ladderPiece" value="top"/>
   <property name="bell" value="brass"/>
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="ladderPiece" value="middle"/>
   <property name="bell" value="brass"/>
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="ladderPiece" value="bottom"/>
   <property name="bell" value="brass"/>
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="ladderPiece" value="top"/>
   <property name="bell" value="silver"/>
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="ladderPiece" value="middle"/>
   <property name="bell" value="silver"/>
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="ladderPiece" value="bottom"/>
   <property name="bell" value="silver"/>
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="water" type="bool" value="true"/>
   <property name="waterPiece" value="body"/>
  </properties>
  <animation>
   <frame tileid="448" duration="130"/>
   <frame tileid="449" duration="130"/>
   <frame tileid="450" duration="130"/>
   <frame tileid="451" duration="130"/>
   <frame tileid="452" duration="130"/>
   <frame tileid="453" duration="130"/>
   <frame tileid="454" duration="130"/>
   <frame tileid="455" duration="130"/>
  </animation>
 </tile>
 <tile id="449">
  <properties>
   <property name="water" type="bool" value="true"/>
   <property name="waterPiece" value="body"/>
  </properties>
  <animation>
   <frame tileid="448" duration="130"/>
   <frame tileid="449" duration="130"/>
   <frame tileid="450" duration="130"/>
   <frame tileid="451" duration="130"/>
   <frame tileid="452" duration="130"/>
   <frame tileid="453" duration="130"/>
   <frame tileid="454" duration="130"/>
   <frame tileid="455" duration="130"/>
  </animation>
 </tile>
 <tile id="450">
  <properties>
   <property name="water" type="bool" value="true"/>
   <property name="waterPiece" value="body"/>
  </properties>
  <animation>
   <frame tileid="448" duration="130"/>
   <frame tileid="449" duration="130"/>
   <frame tileid="450" duration="130"/>
   <frame tileid="451" duration="130"/>
   <frame tileid="452" duration="130"/>
   <frame tileid="453" duration="130"/>
   <frame tileid="454" duration="130"/>
   <frame tileid="455" duration="130"/>
  </animation>
 </tile>
 <tile id="451">
  <properties>
   <property name="water" type="bool" value="true"/>
   <property name="waterPiece" value="body"/>
  </properties>
  <animation>
   <frame tileid="448" duration="130"/>
   <frame tileid="449" duration="130"/>
   <frame tileid="450" duration="130"/>
   <frame tileid="451" duration="130"/>
   <frame tileid="452" duration="130"/>
   <frame tileid="453" duration="130"/>
   <frame tileid="454" duration="130"/>
   <frame tileid="455" duration="130"/>
  </animation>
 </tile>
 <tile id="452">
  <properties>
   <property name="water" type="bool" value="true"/>
   <property name="waterPiece" value="body"/>
  </properties>
  <animation>
   <frame tileid="448" duration="130"/>
   <frame tileid="449" duration="130"/>
   <frame tileid="450" duration="130"/>
   <frame tileid="451" duration="130"/>
   <frame tileid="452" duration="130"/>
   <frame tileid="453" duration="130"/>
   <frame tileid="454" duration="130"/>
   <frame tileid="455" duration="130"/>
  </animation>
 </tile>
 <tile id="453">
  <properties>
   <property name="water" type="bool" value="true"/>
   <property name="waterPiece" value="body"/>
  </properties>
  <animation>
   <frame tileid="448" duration="130"/>
   <frame tileid="449" duration="130"/>
   <frame tileid="450" duration="130"/>
   <frame tileid="451" duration="130"/>
   <frame tileid="452" duration="130"/>
   <frame tileid="453" duration="130"/>
   <frame tileid="454" duration="130"/>
   <frame tileid="455" duration="130"/>
  </animation>
 </tile>
 <tile id="454">
  <properties>
   <property name="water" type="bool" value="true"/>
   <property name="waterPiece" value="body"/>
  </properties>
  <animation>
   <frame tileid="448" duration="130"/>
   <frame tileid="449" duration="130"/>
   <frame tileid="450" duration="130"/>
   <frame tileid="451" duration="130"/>
   <frame tileid="452" duration="130"/>
   <frame tileid="453" duration="130"/>
   <frame tileid="454" duration="130"/>
   <frame tileid="455" duration="130"/>
  </animation>
 </tile>
 <tile id="455">
  <properties>
   <property name="water" type="bool" value="true"/>
   <property name="waterPiece" value="body"/>
  </properties>
  <animation>
   <frame tileid="448" duration="130"/>
   <frame tileid="449" duration="130"/>
   <frame tileid="450" duration="130"/>
   <frame tileid="451" duration="130"/>
   <frame tileid="452" duration="130"/>
   <frame tileid="453" duration="130"/>
   <frame tileid="454" duration="130"/>
   <frame tileid="455" duration="130"/>
  </animation>
 </tile>
 <tile id="456">
  <properties>
   <property name="water" type="bool" value="true"/>
   <property name="waterPiece" value="surface"/>
  </properties>
  <animation>
   <frame tileid="456" duration="130"/>
   <frame tileid="457" duration="130"/>
   <frame tileid="458" duration="130"/>
   <frame tileid="459" duration="130"/>
   <frame tileid="460" duration="130"/>
   <frame tileid="461" duration="130"/>
   <frame tileid="462" duration="130"/>
   <frame tileid="463" duration="130"/>
  </animation>
 </tile>
 <tile id="457">
  <properties>
   <property name="water" type="bool" value="true"/>
   <property name="waterPiece" value="surface"/>
  </properties>
  <animation>
   <frame tileid="456" duration="130"/>
   <frame tileid="457" duration="130"/>
   <frame tileid="458" duration="130"/>
   <frame tileid="459" duration="130"/>
   <frame tileid="460" duration="130"/>
   <frame tileid="461" duration="130"/>
   <frame tileid="462" duration="130"/>
   <frame tileid="463" duration="130"/>
  </animation>
 </tile>
 <tile id="458">
  <properties>
   <property name="water" type="bool" value="true"/>
   <property name="waterPiece" value="surface"/>
  </properties>
  <animation>
   <frame tileid="456" duration="130"/>
   <frame tileid="457" duration="130"/>
   <frame tileid="458" duration="130"/>
   <frame tileid="459" duration="130"/>
   <frame tileid="460" duration="130"/>
   <frame tileid="461" duration="130"/>
   <frame tileid="462" duration="130"/>
   <frame tileid="463" duration="130"/>
  </animation>
 </tile>
 <tile id="459">
  <properties>
   <property name="water" type="bool" value="true"/>
   <property name="waterPiece" value="surface"/>
  </properties>
  <animation>
   <frame tileid="456" duration="130"/>
   <frame tileid="457" duration="130"/>
   <frame tileid="458" duration="130"/>
   <frame tileid="459" duration="130"/>
   <frame tileid="460" duration="130"/>
   <frame tileid="461" duration="130"/>
   <frame tileid="462" duration="130"/>
   <frame tileid="463" duration="130"/>
  </animation>
 </tile>
 <tile id="460">
  <properties>
   <property name="water" type="bool" value="true"/>
   <property name="waterPiece" value="surface"/>
  </properties>
  <animation>
   <frame tileid="456" duration="130"/>
   <frame tileid="457" duration="130"/>
   <frame tileid="458" duration="130"/>
   <frame tileid="459" duration="130"/>
   <frame tileid="460" duration="130"/>
   <frame tileid="461" duration="130"/>
   <frame tileid="462" duration="130"/>
   <frame tileid="463" duration="130"/>
  </animation>
 </tile>
 <tile id="461">
  <properties>
   <property name="water" type="bool" value="true"/>
   <property name="waterPiece" value="surface"/>
  </properties>
  <animation>
   <frame tileid="456" duration="130"/>
   <frame tileid="457" duration="130"/>
   <frame tileid="458" duration="130"/>
   <frame tileid="459" duration="130"/>
   <frame tileid="460" duration="130"/>
   <frame tileid="461" duration="130"/>
   <frame tileid="462" duration="130"/>
   <frame tileid="463" duration="130"/>
  </animation>
 </tile>
 <tile id="462">
  <properties>
   <property name="water" type="bool" value="true"/>
   <property name="waterPiece" value="surface"/>
  </properties>
  <animation>
   <frame tileid="456" duration="130"/>
   <frame tileid="457" duration="130"/>
   <frame tileid="458" duration="130"/>
   <frame tileid="459" duration="130"/>
   <frame tileid="460" duration="130"/>
   <frame tileid="461" duration="130"/>
   <frame tileid="462" duration="130"/>
   <frame tileid="463" duration="130"/>
  </animation>
 </tile>
 <tile id="463">
  <properties>
   <property name="water" type="bool" value="true"/>
   <property name="waterPiece" value="surface"/>
  </properties>
  <animation>
   <frame tileid="456" duration="130"/>
   <frame tileid="457" duration="130"/>
   <frame tileid="458" duration="130"/>
   <frame tileid="459" duration="130"/>
   <frame tileid="460" duration="130"/>
   <frame tileid="461" duration="130"/>
   <frame tileid="462" duration="130"/>
   <frame tileid="463" duration="130"/>
  </animation>
 </tile>
 <tile id="464">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="conveyor" type="float" value="3"/>
  </properties>
  <animation>
   <frame tileid="464" duration="42"/>
   <frame tileid="465" duration="42"/>
   <frame tileid="466" duration="42"/>
   <frame tileid="467" duration="42"/>
  </animation>
 </tile>
 <tile id="465">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="conveyor" type="float" value="3"/>
  </properties>
  <animation>
   <frame tileid="464" duration="42"/>
   <frame tileid="465" duration="42"/>
   <frame tileid="466" duration="42"/>
   <frame tileid="467" duration="42"/>
  </animation>
 </tile>
 <tile id="466">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="conveyor" type="float" value="3"/>
  </properties>
  <animation>
   <frame tileid="464" duration="42"/>
   <frame tileid="465" duration="42"/>
   <frame tileid="466" duration="42"/>
   <frame tileid="467" duration="42"/>
  </animation>
 </tile>
 <tile id="467">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="conveyor" type="float" value="3"/>
  </properties>
  <animation>
   <frame tileid="464" duration="42"/>
   <frame tileid="465" duration="42"/>
   <frame tileid="466" duration="42"/>
   <frame tileid="467" duration="42"/>
  </animation>
 </tile>
 <tile id="468">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="conveyor" type="float" value="-3"/>
  </properties>
  <animation>
   <frame tileid="468" duration="42"/>
   <frame tileid="469" duration="42"/>
   <frame tileid="470" duration="42"/>
   <frame tileid="471" duration="42"/>
  </animation>
 </tile>
 <tile id="469">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="conveyor" type="float" value="-3"/>
  </properties>
  <animation>
   <frame tileid="468" duration="42"/>
   <frame tileid="469" duration="42"/>
   <frame tileid="470" duration="42"/>
   <frame tileid="471" duration="42"/>
  </animation>
 </tile>
 <tile id="470">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="conveyor" type="float" value="-3"/>
  </properties>
  <animation>
   <frame tileid="468" duration="42"/>
   <frame tileid="469" duration="42"/>
   <frame tileid="470" duration="42"/>
   <frame tileid="471" duration="42"/>
  </animation>
 </tile>
 <tile id="471">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="conveyor" type="float" value="-3"/>
  </properties>
  <animation>
   <frame tileid="468" duration="42"/>
   <frame tileid="469" duration="42"/>
   <frame tileid="470" duration="42"/>
   <frame tileid="471" duration="42"/>
  </animation>
 </tile>
 <tile id="472">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="conveyor" type="float" value="2"/>
  </properties>
  <animation>
   <frame tileid="472" duration="62"/>
   <frame tileid="473" duration="62"/>
   <frame tileid="474" duration="62"/>
   <frame tileid="475" duration="62"/>
  </animation>
 </tile>
 <tile id="473">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="conveyor" type="float" value="2"/>
  </properties>
  <animation>
   <frame tileid="472" duration="62"/>
   <frame tileid="473" duration="62"/>
   <frame tileid="474" duration="62"/>
   <frame tileid="475" duration="62"/>
  </animation>
 </tile>
 <tile id="474">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="conveyor" type="float" value="2"/>
  </properties>
  <animation>
   <frame tileid="472" duration="62"/>
   <frame tileid="473" duration="62"/>
   <frame tileid="474" duration="62"/>
   <frame tileid="475" duration="62"/>
  </animation>
 </tile>
 <tile id="475">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="conveyor" type="float" value="2"/>
  </properties>
  <animation>
   <frame tileid="472" duration="62"/>
   <frame tileid="473" duration="62"/>
   <frame tileid="474" duration="62"/>
   <frame tileid="475" duration="62"/>
  </animation>
 </tile>
 <tile id="476">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="conveyor" type="float" value="-2"/>
  </properties>
  <animation>
   <frame tileid="476" duration="62"/>
   <frame tileid="477" duration="62"/>
   <frame tileid="478" duration="62"/>
   <frame tileid="479" duration="62"/>
  </animation>
 </tile>
 <tile id="477">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="conveyor" type="float" value="-2"/>
  </properties>
  <animation>
   <frame tileid="476" duration="62"/>
   <frame tileid="477" duration="62"/>
   <frame tileid="478" duration="62"/>
   <frame tileid="479" duration="62"/>
  </animation>
 </tile>
 <tile id="478">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="conveyor" type="float" value="-2"/>
  </properties>
  <animation>
   <frame tileid="476" duration="62"/>
   <frame tileid="477" duration="62"/>
   <frame tileid="478" duration="62"/>
   <frame tileid="479" duration="62"/>
  </animation>
 </tile>
 <tile id="479">
  <properties>
   <property name="canClimb" type="bool" value="true"/>
   <property name="conveyor" type="float" value="-2"/>
  </properties>
  <animation>
   <frame tileid="476" duration="62"/>
   <frame tileid="477" duration="62"/>
   <frame tileid="478" duration="62"/>
   <frame tileid="479" duration="62"/>
  </animation>
 </tile>
 <tile id="480" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="481" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="482" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="2"/>
  </properties>
 </tile>
 <tile id="483" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="3"/>
  </properties>
 </tile>
 <tile id="484" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="4"/>
  </properties>
 </tile>
 <tile id="485" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="5"/>
  </properties>
 </tile>
 <tile id="486" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="6"/>
  </properties>
 </tile>
 <tile id="487" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="7"/>
  </properties>
 </tile>
 <tile id="488" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="8"/>
  </properties>
 </tile>
 <tile id="489" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="9"/>
  </properties>
 </tile>
 <tile id="490" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="10"/>
  </properties>
 </tile>
 <tile id="491" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="11"/>
  </properties>
 </tile>
 <tile id="492" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="12"/>
  </properties>
 </tile>
 <tile id="493" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="13"/>
  </properties>
 </tile>
 <tile id="494" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="14"/>
  </properties>
 </tile>
 <tile id="495" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
  </properties>
 </tile>
 <tile id="496" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="497" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="498" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="2"/>
  </properties>
 </tile>
 <tile id="499" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="3"/>
  </properties>
 </tile>
 <tile id="500" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="4"/>
  </properties>
 </tile>
 <tile id="501" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="5"/>
  </properties>
 </tile>
 <tile id="502" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="6"/>
  </properties>
 </tile>
 <tile id="503" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="7"/>
  </properties>
 </tile>
 <tile id="504" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="8"/>
  </properties>
 </tile>
 <tile id="505" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="9"/>
  </properties>
 </tile>
 <tile id="506" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="10"/>
  </properties>
 </tile>
 <tile id="507" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="11"/>
  </properties>
 </tile>
 <tile id="508" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="12"/>
  </properties>
 </tile>
 <tile id="509" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="13"/>
  </properties>
 </tile>
 <tile id="510" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="14"/>
  </properties>
 </tile>
 <tile id="511" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
  </properties>
 </tile>
 <tile id="512" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
  </properties>
 </tile>
 <tile id="513" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
  </properties>
 </tile>
 <tile id="514" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
  </properties>
 </tile>
 <tile id="515" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
  </properties>
 </tile>
 <tile id="516" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
  </properties>
 </tile>
 <tile id="517" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
  </properties>
 </tile>
 <tile id="518" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
  </properties>
 </tile>
 <tile id="519" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
  </properties>
 </tile>
 <tile id="520" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="521" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="522" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="523" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="524" probability="0.2">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="525" probability="0.2">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="526" probability="0.2">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="527" probability="0.2">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="528" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="529" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="530" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="531" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="532" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="533" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="534" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="535" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="536" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="537" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="538" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="539" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="540" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="541" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="542" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="543" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="544" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="545" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="546" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="547" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="548" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="549" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="550" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="551" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="552" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="553" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="554" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="555" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="556" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="557" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="558" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="559" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="560" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="561" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="562" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="563" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="564" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="565" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="566" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="567" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="568" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="569" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="570" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="571" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="572" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="573" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="574" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="575" probability="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="darkCorners" type="float" value="15"/>
   <property name="byHand" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="prop" value="Farmhouse"/>
   <property name="propPlace" value="floor"/>
   <property name="propSize" value="4x5"/>
  </properties>
 </tile>
 <tile id="596">
  <properties>
   <property name="prop" value="Poplars"/>
   <property name="propPlace" value="floor"/>
   <property name="propSize" value="4x5"/>
   <property name="scatter" type="float" value="2"/>
  </properties>
 </tile>
 <tile id="600">
  <properties>
   <property name="prop" value="Well"/>
   <property name="propPlace" value="floor"/>
   <property name="propSize" value="4x5"/>
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="prop" value="Great roots"/>
   <property name="propPlace" value="ceiling"/>
   <property name="propSize" value="4x5"/>
   <property name="scatter" type="float" value="1"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Ground" type="mixed" tile="15">
   <wangcolor name="Ground" color="#5cab4a" tile="15" probability="1"/>
   <wangtile tileid="0" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="1" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="4" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="5" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="6" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="9" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="11" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="12" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="13" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="15" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="16" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="17" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="18" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="20" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="21" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="22" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="23" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="24" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="25" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="26" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="27" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="28" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="29" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="30" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="31" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="34" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="35" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="37" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="38" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="40" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="41" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="42" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="43" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="44" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="45" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="48" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="49" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="50" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="51" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="52" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="53" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="54" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="55" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="56" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="57" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="58" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="59" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="60" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="61" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="62" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="63" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="480" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="481" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="482" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="483" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="484" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="485" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="486" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="487" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="488" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="489" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="490" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="491" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="492" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="493" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="494" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="495" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="496" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="497" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="498" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="499" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="500" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="501" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="502" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="503" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="504" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="505" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="506" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="507" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="508" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="509" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="510" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="511" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="512" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="513" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="514" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="515" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="516" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="517" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="518" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="519" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="520" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="521" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="522" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="523" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="524" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="525" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="526" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="527" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="528" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="529" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="530" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="531" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="532" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="533" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="534" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="535" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="536" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="537" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="538" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="539" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="540" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="541" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="542" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="543" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="544" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="545" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="560" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="561" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="546" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="547" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="548" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="562" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="563" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="564" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="549" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="550" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="565" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="566" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="551" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="552" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="553" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="567" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="568" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="569" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="554" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="555" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="556" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="570" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="571" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="572" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="557" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="558" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="559" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="573" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="574" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="575" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Net" type="edge" tile="111">
   <wangcolor name="Net" color="#5cab4a" tile="111" probability="1"/>
   <wangtile tileid="96" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="97" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="98" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="99" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="100" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="101" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="102" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="103" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="104" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="105" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="106" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="107" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="108" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="109" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="110" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="111" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="Wall" type="edge" tile="127">
   <wangcolor name="Wall" color="#5cab4a" tile="127" probability="1"/>
   <wangtile tileid="112" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="113" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="114" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="115" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="116" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="117" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="118" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="119" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="120" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="121" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="122" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="123" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="124" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="125" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="126" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="127" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="144" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="145" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="146" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="Screen" type="edge" tile="143">
   <wangcolor name="Screen" color="#5cab4a" tile="143" probability="1"/>
   <wangtile tileid="128" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="129" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="130" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="131" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="132" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="133" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="134" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="135" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="136" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="137" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="138" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="139" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="140" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="141" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="142" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="143" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="Panel" type="edge" tile="591">
   <wangcolor name="Panel" color="#5cab4a" tile="591" probability="1"/>
   <wangtile tileid="576" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="577" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="578" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="579" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="580" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="581" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="582" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="583" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="584" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="585" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="586" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="587" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="588" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="589" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="590" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="591" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
