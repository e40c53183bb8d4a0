<!-- A run has a whole budget after each wait, whatever others do at that instant. -->
<map format="1" name="budget_is_for_one_run">
  <trigger name="first">
    <events><after delay="1s"/></events>
    <actions>
      <log text="a"/>
      <log text="b"/>
      <wait for="1s"/>
      <log text="c"/>
      <log text="d"/>
    </actions>
  </trigger>
  <trigger name="second">
    <events><after delay="1s"/></events>
    <actions>
      <log text="e"/>
      <log text="f"/>
    </actions>
  </trigger>
</map>
<!-- budget 3 -->
<!-- prints
1.000 a
1.000 b
1.000 e
1.000 f
2.000 c
2.000 d
-->
