<!-- After four of its runs have passed the budget, a trigger is left out of that cascade, but not of the next. -->
<map format="1" name="budget_stops_a_trigger_that_always_overruns">
  <include file="../world.xml"/>
  <variable name="n" type="int"/>
  <trigger>
    <events><after delay="1s"/><after delay="1500ms"/></events>
    <actions><repeat times="20"><raise event="ping(0)"/></repeat></actions>
  </trigger>
  <trigger name="spinner">
    <events><raised event="ping"/></events>
    <actions><increase variable="n"/><while that="n gt 0"/></actions>
  </trigger>
  <trigger>
    <events><after delay="2s"/></events>
    <actions><log text="{n}"/></actions>
  </trigger>
</map>
<!-- budget 100 -->
<!-- fails naming spinner -->
<!-- prints
2.000 8
-->
