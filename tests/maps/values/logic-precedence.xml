<!-- From loosest to tightest: or, and, not, comparisons. -->
<map format="1" name="logic_precedence">
  <variable name="yes" type="bool" value="true"/>
  <variable name="no" type="bool"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{yes or no and no} {(yes or no) and no} {not no and no} {not yes or yes}"/>
      <log text="{not 1 == 2} {not not yes} {1 + 1 == 2 and 2 * 2 gt 3} {not 3 in [1, 2]}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 true false false true
0.000 true true true true
-->
