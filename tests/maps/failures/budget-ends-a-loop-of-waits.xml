<!-- A run that wakes itself again and again is in a loop. -->
<map format="1" name="budget_ends_a_loop_of_waits">
  <include file="../world.xml"/>
  <variable name="n" type="int"/>
  <trigger name="echo">
    <events><map_starts/></events>
    <actions><while that="true"><wait_for_event><raised event="ping"/></wait_for_event><raise event="ping(0)"/></while></actions>
  </trigger>
  <trigger>
    <events><after delay="1s"/></events>
    <actions><raise event="ping(0)"/></actions>
  </trigger>
  <trigger>
    <events><after delay="2s"/></events>
    <actions><log text="{is_running(echo)}"/></actions>
  </trigger>
</map>
<!-- budget 100 -->
<!-- fails naming echo -->
<!-- prints
2.000 false
-->
