<!-- A trigger that is cooling down doesn't evaluate its locals. -->
<map format="1" name="cooldown_before_locals">
  <include file="../world.xml"/>
  <trigger name="share" cooldown="1s">
    <events><raised event="ping"/></events>
    <locals><variable name="part" type="real" value="6 / event.n"/></locals>
    <actions><log text="{part}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="ping(2)"/>
      <raise event="ping(0)"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 3
-->
