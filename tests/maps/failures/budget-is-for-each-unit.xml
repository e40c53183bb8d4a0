<!-- One event reaches forty behaviors, and marks forty watches. -->
<map format="1" name="budget_is_for_each_unit">
  <include file="../world.xml"/>
  <variable name="n" type="int"/>
  <variable name="pack" type="group"/>
  <variable name="open" type="bool"/>
  <behavior name="b">
    <trigger>
      <events><raised event="ping"/></events>
      <actions><repeat times="10"><increase variable="n"/></repeat></actions>
    </trigger>
    <trigger>
      <events><becomes_true that="open"/></events>
      <actions><repeat times="10"><increase variable="n"/></repeat></actions>
    </trigger>
  </behavior>
  <trigger>
    <events><map_starts/></events>
    <actions><create_unit type="wolf" owner="blue" at="far_away" count="40" into="pack"/><attach unit="pack" as="b"/></actions>
  </trigger>
  <trigger>
    <events><after delay="1s"/></events>
    <actions><raise event="ping(0)"/><set variable="open" to="true"/></actions>
  </trigger>
  <trigger>
    <events><after delay="2s"/></events>
    <actions><log text="{n}"/></actions>
  </trigger>
</map>
<!-- budget 100 -->
<!-- prints
2.000 800
-->
