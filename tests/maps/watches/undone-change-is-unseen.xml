<!-- A change that is undone within the cascade is not seen. -->
<map format="1" name="undone_change_is_unseen">
  <include file="../world.xml"/>
  <variable name="open" type="bool"/>
  <trigger name="waiter">
    <events><map_starts/></events>
    <actions>
      <wait_until that="open"/>
      <log text="waiter"/>
    </actions>
  </trigger>
  <trigger name="edge">
    <events><becomes_true that="open"/></events>
    <actions><log text="edge"/></actions>
  </trigger>
  <trigger name="change">
    <events><value_changes of="open"/></events>
    <actions><log text="change"/></actions>
  </trigger>
  <trigger name="shut">
    <events><raised event="ping"/></events>
    <actions><set variable="open" to="false"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="1s"/>
      <set variable="open" to="true"/>
      <raise event="ping(1)"/>
      <wait for="1s"/>
      <set variable="open" to="true"/>
    </actions>
  </trigger>
</map>
<!-- prints
2.000 edge
2.000 change
2.000 waiter
-->
