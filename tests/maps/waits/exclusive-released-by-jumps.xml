<!-- break, continue and return release the labels that they jump out of. -->
<map format="1" name="exclusive_released_by_jumps">
  <action name="leave_early">
    <actions><exclusive name="talk"><wait for="1s"/><return/></exclusive></actions>
  </action>
  <trigger name="rival">
    <actions><exclusive name="talk"><log text="rival"/></exclusive></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <repeat times="1"><exclusive name="talk"><run trigger="rival"/><wait for="1s"/><break/></exclusive></repeat>
      <wait for="1s"/>
      <repeat times="1"><exclusive name="talk"><run trigger="rival"/><wait for="1s"/><continue/></exclusive></repeat>
      <wait for="1s"/>
      <call action="leave_early()"/>
      <wait for="1s"/>
      <run trigger="rival"/>
      <wait for="1s"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 rival
3.000 rival
6.000 rival
-->
