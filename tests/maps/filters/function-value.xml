<!-- A function filter's value is evaluated at each event, and matched like any other. -->
<map format="1" name="function_value">
  <include file="../world.xml"/>
  <variable name="wanted" type="int" value="1"/>
  <trigger name="next_number">
    <events><raised event="ping"><filter param="n" function="wanted + 1"/></raised></events>
    <actions>
      <log text="{event.n}"/>
      <increase variable="wanted"/>
    </actions>
  </trigger>
  <trigger name="same_side">
    <events><unit_damaged unit="event.source.owner"/></events>
    <actions><log text="friendly fire on {event.unit}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <for_each name="n" in="[3, 2, 2, 3]"><raise event="ping(n)"/></for_each>
      <damage unit="[fang, bob]" amount="1" source="ann"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 2
0.000 3
0.000 friendly fire on bob
-->
