<?xml version="1.0" encoding="UTF-8"?>
<!-- The country, from west to east. -->
<library format="1">
  <terrain width="220" height="60" cell="2">
    <!-- The river, with the ford between its halves. -->
    <rect x="58" y="0" width="4" height="26"/>
    <rect x="58" y="34" width="4" height="26"/>
    <!-- The ridge, cut by the gorge and by the goat track. -->
    <rect x="130" y="0" width="14" height="8"/>
    <rect x="130" y="14" width="14" height="12"/>
    <rect x="130" y="34" width="14" height="26"/>
    <!-- The chasm, with the toll bridge. -->
    <rect x="164" y="0" width="4" height="26"/>
    <rect x="164" y="34" width="4" height="26"/>
    <!-- The wall of Highmarket. -->
    <rect x="204" y="0" width="2" height="26"/>
    <rect x="204" y="34" width="2" height="26"/>
  </terrain>

  <region name="salt_pans"><circle x="8" y="30" radius="4"/></region>
  <region name="town_gate"><circle x="28" y="30" radius="4"/></region>
  <point name="dunes" x="24" y="50"/>
  <path name="high_street"><point x="18" y="30"/><point x="28" y="30"/></path>

  <region name="milestone"><rect x="38" y="20" width="2" height="20"/></region>
  <region name="shallows"><rect x="58" y="26" width="4" height="8"/></region>
  <region name="reeds"><rect x="64" y="14" width="6" height="6"/><rect x="64" y="40" width="6" height="6"/></region>
  <region name="far_bank"><circle x="76" y="30" radius="4"/></region>
  <path name="river_road"><point x="44" y="32"/><point x="60" y="30"/><point x="76" y="30"/></path>

  <region name="alder_lane"><rect x="84" y="20" width="2" height="20"/></region>
  <region name="alder_green"><circle x="96" y="46" radius="5"/></region>
  <region name="camp"><circle x="114" y="30" radius="4"/></region>
  <path name="alder_road"><point x="94" y="34"/><point x="114" y="30"/></path>

  <point name="pine_wood" x="116" y="56"/>
  <point name="scree" x="120" y="4"/>

  <region name="gorge_mouth"><rect x="124" y="24" width="2" height="12"/></region>
  <region name="gorge_floor"><rect x="134" y="26" width="6" height="8"/></region>
  <region name="track_top"><rect x="134" y="8" width="6" height="6"/></region>
  <region name="bridgehead"><circle x="156" y="30" radius="4"/></region>
  <region name="toll_bridge"><rect x="164" y="26" width="4" height="8"/></region>
  <region name="east_bank"><circle x="176" y="30" radius="4"/></region>
  <path name="gorge_road"><point x="128" y="30"/><point x="137" y="30"/><point x="156" y="30"/></path>
  <path name="goat_track"><point x="127" y="11"/><point x="147" y="11"/><point x="156" y="30"/></path>

  <region name="last_mile"><rect x="184" y="20" width="2" height="20"/></region>
  <region name="orchard"><circle x="192" y="48" radius="4"/></region>
  <region name="forecourt"><circle x="199" y="30" radius="4"/></region>
  <region name="portcullis"><rect x="204" y="26" width="2" height="8"/></region>
  <region name="fairground"><circle x="213" y="30" radius="4"/></region>
</library>
