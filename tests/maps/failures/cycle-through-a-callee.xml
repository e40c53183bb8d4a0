<!-- A run can't wait for a label that its waiting caller holds. -->
<map format="1" name="cycle_through_a_callee">
  <trigger name="callee">
    <actions>
      <wait for="1s"/>
      <exclusive name="talk"><log text="callee"/></exclusive>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <exclusive name="talk"><run trigger="callee" wait="true"/><log text="caller goes on"/></exclusive>
    </actions>
  </trigger>
</map>
<!-- fails naming callee -->
<!-- prints
1.000 caller goes on
-->
