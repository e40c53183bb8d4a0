<!-- A trigger can be kept in a variable or a list, and run, enabled or stopped through it. -->
<map format="1" name="triggers_are_values">
  <trigger name="one">
    <actions><log text="one"/></actions>
  </trigger>
  <trigger name="two" enabled="false">
    <events><after delay="1s"/></events>
    <actions><log text="two"/></actions>
  </trigger>
  <variable name="steps" type="trigger[]" value="[two, one]"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <for_each name="step" in="steps"><run trigger="step"/></for_each>
      <enable trigger="steps[0]"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 two
0.000 one
1.000 two
-->
