<!-- A unit_idle trigger can keep a unit busy. -->
<map format="1" name="idle_can_give_orders">
  <include file="../world.xml"/>
  <variable name="laps" type="int"/>
  <trigger name="again">
    <events><unit_idle unit="ann"/></events>
    <actions>
      <increase variable="laps"/>
      <log text="lap {laps}"/>
      <if that="laps lt 3"><order unit="ann"><hold for="1s"/></order></if>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><order unit="ann"><hold for="1s"/></order></actions>
  </trigger>
</map>
<!-- prints
1.000 lap 1
2.000 lap 2
3.000 lap 3
-->
