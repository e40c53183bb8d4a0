<!-- clear gives the type's zero, not the declared value. -->
<map format="1" name="clear">
  <include file="../world.xml"/>
  <preset name="size"><option name="small"/><option name="large"/></preset>
  <variable name="n" type="int" value="5"/>
  <variable name="d" type="duration" value="1s"/>
  <variable name="words" type="text" value="hello"/>
  <variable name="who" type="unit" value="ann"/>
  <variable name="list" type="int[]" value="[1]"/>
  <variable name="s" type="size" value="large"/>
  <variable name="team" type="group" value="[ann]"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <clear variable="n"/>
      <clear variable="d"/>
      <clear variable="words"/>
      <clear variable="who"/>
      <clear variable="list"/>
      <clear variable="s"/>
      <clear variable="team"/>
      <log text="{n} {d} '{words}' {who} {list} {s} {team}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 0 0s '' none [] small []
-->
