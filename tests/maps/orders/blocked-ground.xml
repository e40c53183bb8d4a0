<!-- A move to walled-off ground fails, and succeeds once the wall is cleared. -->
<map format="1" name="blocked_ground">
  <terrain width="5" height="3"><row>..#..</row><row>.....</row><row>..#..</row></terrain>
  <player name="green"/>
  <unit_type name="walker"/>
  <region name="door"><rect x="2.1" y="1.1" width="0.8" height="0.8"/></region>
  <unit name="walt" type="walker" owner="green" at="point(0.5, 1.5)"/>
  <action name="try_door">
    <actions>
      <order unit="walt"><move to="point(4.5, 1.5)"/></order>
      <wait for="10s"/>
      <log text="{walt.position.x gt 3} {order_count(walt)}"/>
    </actions>
  </action>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <block_ground region="door"/>
      <call action="try_door()"/>
      <clear_ground region="door"/>
      <call action="try_door()"/>
    </actions>
  </trigger>
</map>
<!-- prints
10.000 false 0
20.000 true 0
-->
