<!-- A group filter follows append, discard and assignment. -->
<map format="1" name="group_membership">
  <include file="../world.xml"/>
  <variable name="team" type="group"/>
  <trigger name="hurt">
    <events><unit_damaged unit="team"/></events>
    <actions><log text="{event.unit}"/></actions>
  </trigger>
  <action name="hit_all">
    <actions>
      <damage unit="all_units()" amount="1"/>
      <wait for="1s"/>
    </actions>
  </action>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <call action="hit_all()"/>
      <append variable="team" value="[bob, ann]"/>
      <call action="hit_all()"/>
      <discard variable="team" value="ann"/>
      <call action="hit_all()"/>
      <set variable="team" to="units_of(blue)"/>
      <call action="hit_all()"/>
      <clear variable="team"/>
      <call action="hit_all()"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 ann
1.000 bob
2.000 bob
3.000 fang
-->
