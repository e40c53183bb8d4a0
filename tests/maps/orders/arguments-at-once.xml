<!-- A block's arguments are evaluated when it is given. -->
<map format="1" name="arguments_at_once">
  <include file="../world.xml"/>
  <variable name="time" type="duration" value="1s"/>
  <variable name="spot" type="point" value="gate"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann">
        <hold for="1s"/>
        <hold for="time"/>
        <move to="spot"/>
        <move to="bob"/>
      </order>
      <set variable="time" to="1h"/>
      <set variable="spot" to="far_away"/>
      <teleport unit="bob" to="far_away"/>
    </actions>
  </trigger>
  <trigger>
    <events><order_ends unit="ann"/></events>
    <actions><log text="{event.order} at {ann.position}"/></actions>
  </trigger>
</map>
<!-- prints
1.000 hold at (0, 0)
2.000 hold at (0, 0)
~7.000 move at (10, 0)
~27.620 move at (0, 40)
-->
