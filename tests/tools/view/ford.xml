<!-- A small map with something of each kind that the viewer shows. -->
<map format="1" name="ford">
  <use vocabulary="spells.xml"/>
  <terrain width="40" height="20"><rect x="18" y="12" width="4" height="8"/></terrain>
  <player name="settlers"/>
  <player name="wild"/>
  <unit_type name="scout" speed="2"/>
  <unit_type name="wolf" max_life="30"><behave as="guard"/></unit_type>
  <point name="camp" x="30" y="5"/>
  <path name="trail"><point x="2" y="5"/><point x="30" y="5"/></path>
  <region name="river"><rect x="10" y="0" width="4" height="10"/></region>
  <unit name="ann" type="scout" owner="settlers" at="point(2, 5)"/>
  <variable name="alarms" type="int" doc="How often the wolves were called."/>
  <variable name="pack" type="group"/>
  <variable name="tolls" type="int[]" value="[5, 10]"/>
  <property name="gold" of="player" type="int" value="7"/>
  <event name="alarm"><param name="who" type="unit"/></event>
  <timer name="dusk"/>

  <trigger name="opening">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><move to="camp"/><hold for="5s"/></order>
      <enable trigger="crossing"/>
      <start_timer timer="dusk" for="1h"/>
      <block_ground region="rect(point(24, 17), 8, 3)"/>
      <block_ground region="rect(point(32, 17), 6, 3)"/>
    </actions>
  </trigger>

  <trigger name="crossing" enabled="false" once="true">
    <events><unit_enters region="river" unit="settlers"/></events>
    <conditions><check that="event.unit.life gt 20 and (alarms == 0 or not ann.alive)"/></conditions>
    <actions>
      <damage unit="event.unit" amount="25"/>
      <raise event="alarm(event.unit)"/>
    </actions>
  </trigger>

  <trigger name="wolves">
    <events><raised event="alarm"/></events>
    <actions>
      <increase variable="alarms"/>
      <increase variable="wild.gold"/>
      <block_ground region="rect(point(2, 17), 4, 3)"/>
      <clear_ground region="rect(point(20, 17), 16, 3)"/>
      <block_ground region="rect(point(32, 17), 6, 3)"/>
      <create_unit type="wolf" owner="wild" at="point(30, 15)" count="2" into="pack"/>
      <log text="{count(pack)} wolves smell {event.who}"/>
    </actions>
  </trigger>

  <trigger name="nightfall">
    <events><timer_expires timer="dusk"/></events>
    <actions>
      <while that="alarms lt 3">
        <if that="(alarms + 1) * 2 == tolls[0] - (4 - 1)"><break/></if>
        <else><wait for="1s"/></else>
      </while>
      <yell unit="ann" words="Help" volume="11"/>
      <order unit="ann"><dance steps="3"/></order>
      <disable trigger="wolves"/>
    </actions>
  </trigger>

  <behavior name="guard">
    <phase name="resting">
      <trigger name="wake"><events><after delay="2s"/></events><actions><go phase="prowling"/></actions></trigger>
    </phase>
    <phase name="prowling">
      <trigger name="tire"><events><after delay="1min"/></events><actions><reset/></actions></trigger>
    </phase>
  </behavior>
</map>
