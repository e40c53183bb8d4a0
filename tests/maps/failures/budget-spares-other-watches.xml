<!-- A marked watch is tested although the run that marked it passes the budget. -->
<map format="1" name="budget_spares_other_watches">
  <variable name="open" type="bool"/>
  <variable name="yes" type="bool" value="true"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait_until that="open"/>
      <log text="through"/>
    </actions>
  </trigger>
  <trigger name="spinner">
    <events><after delay="1s"/></events>
    <actions>
      <set variable="open" to="true"/>
      <while that="yes"/>
    </actions>
  </trigger>
</map>
<!-- budget 100 -->
<!-- fails naming spinner -->
<!-- prints
1.000 through
-->
