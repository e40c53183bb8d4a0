<!-- An action does nothing to a gone unit or to none. -->
<map format="1" name="gone_and_none_are_left_alone">
  <include file="../world.xml"/>
  <variable name="nobody" type="unit"/>
  <trigger name="heard">
    <events>
      <unit_damaged/>
      <unit_enters/>
      <order_starts/>
      <unit_dies/>
    </events>
    <actions><log text="{event.unit}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <remove_unit unit="ann"/>
      <for_each name="i" in="[0, 1]">
        <set variable="nobody" to="if(i == 0, ann, none)"/>
        <damage unit="nobody" amount="1"/>
        <heal unit="nobody" amount="1"/>
        <teleport unit="nobody" to="center(yard)"/>
        <order unit="nobody"><hold for="1s"/></order>
        <kill unit="nobody"/>
        <set variable="nobody.speed" to="9"/>
      </for_each>
      <log text="{ann.life} {ann.position} {ann.speed} {order_count(ann)} {nobody.alive}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 40 (0, 0) 2 0 false
-->
