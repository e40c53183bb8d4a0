<!-- return ends the run from inside any loop. -->
<map format="1" name="return">
  <include file="../world.xml"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <repeat times="3"><for_each name="u" in="all_units()"><log text="{u}"/><return/></for_each></repeat>
      <log text="unreachable"/>
    </actions>
  </trigger>
  <trigger name="later">
    <events><after delay="1s"/></events>
    <actions><log text="{is_running(play)}"/></actions>
  </trigger>
</map>
<!-- prints
0.000 ann
1.000 false
-->
