<!-- A list of units keeps the gone, so all can be revived by one action. -->
<map format="1" name="revive_a_list">
  <include file="../world.xml"/>
  <variable name="party" type="unit[]" value="[ann, bob]"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <kill unit="party"/>
      <wait for="1s"/>
      <revive unit="party"/>
      <log text="{units_of(red)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 [ann, bob]
-->
