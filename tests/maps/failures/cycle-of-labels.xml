<!-- The action that would close a cycle of labels fails, and the other run goes on. -->
<map format="1" name="cycle_of_labels">
  <trigger name="first">
    <events><map_starts/></events>
    <actions>
      <exclusive name="left">
        <wait for="1s"/>
        <exclusive name="right"><log text="first has both"/></exclusive>
      </exclusive>
    </actions>
  </trigger>
  <trigger name="closer">
    <events><map_starts/></events>
    <actions>
      <exclusive name="right">
        <wait for="2s"/>
        <exclusive name="left"><log text="closer has both"/></exclusive>
      </exclusive>
    </actions>
  </trigger>
</map>
<!-- fails naming closer -->
<!-- prints
2.000 first has both
-->
