<!-- A wait_until that is true already doesn't wait at all. -->
<map format="1" name="wait_until_tests_at_once">
  <include file="../world.xml"/>
  <variable name="open" type="bool" value="true"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="ping(1)"/>
      <wait_until that="open"/>
      <log text="through"/>
    </actions>
  </trigger>
  <trigger name="heard">
    <events><raised event="ping"/></events>
    <actions><log text="ping"/></actions>
  </trigger>
</map>
<!-- prints
0.000 through
0.000 ping
-->
