<!-- Enabling arms becomes_true afresh, but enabling an enabled trigger does nothing. -->
<map format="1" name="armed_afresh">
  <variable name="open" type="bool" value="true"/>
  <trigger name="edge">
    <events><becomes_true that="open"/></events>
    <actions><log text="fires"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="1s"/>
      <enable trigger="edge"/>
      <wait for="1s"/>
      <disable trigger="edge"/>
      <set variable="open" to="false"/>
      <wait for="1s"/>
      <set variable="open" to="true"/>
      <wait for="1s"/>
      <enable trigger="edge"/>
      <log text="enabled"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 fires
4.000 enabled
4.000 fires
-->
