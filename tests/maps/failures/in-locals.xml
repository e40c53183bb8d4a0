<!-- An error in a local's value starts no run. -->
<map format="1" name="in_locals">
  <include file="../world.xml"/>
  <trigger name="sharer">
    <events><raised event="ping"/></events>
    <locals><variable name="share" type="real" value="1 / event.n"/></locals>
    <actions><log text="{share}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="ping(0)"/>
      <raise event="ping(4)"/>
    </actions>
  </trigger>
</map>
<!-- fails naming sharer -->
<!-- prints
0.000 0.25
-->
