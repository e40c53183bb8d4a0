<!-- An empty endless loop spends the budget, and the world goes on. -->
<map format="1" name="budget_ends_a_loop">
  <variable name="yes" type="bool" value="true"/>
  <trigger name="spinner">
    <events><map_starts/></events>
    <actions>
      <while that="yes"/>
      <log text="out"/>
    </actions>
  </trigger>
  <trigger name="later">
    <events><after delay="1s"/></events>
    <actions><log text="later"/></actions>
  </trigger>
</map>
<!-- fails naming spinner -->
<!-- prints
1.000 later
-->
