<!-- A variable without a value starts at its type's zero. -->
<map format="1" name="zero_values">
  <preset name="size"><option name="small"/><option name="large"/></preset>
  <variable name="b" type="bool"/>
  <variable name="n" type="int"/>
  <variable name="r" type="real"/>
  <variable name="d" type="duration"/>
  <variable name="t" type="text"/>
  <variable name="p" type="point"/>
  <variable name="s" type="size"/>
  <variable name="list" type="int[]"/>
  <variable name="g" type="group"/>
  <variable name="u" type="unit"/>
  <variable name="who" type="player"/>
  <variable name="area" type="region"/>
  <variable name="kind" type="unit_type"/>
  <variable name="clock" type="timer"/>
  <variable name="job" type="trigger"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{b} {n} {r} {d} '{t}' {p} {s} {list} {g}"/>
      <log text="{u} {who} {area} {kind} {clock} {job}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 false 0 0 0s '' (0, 0) small [] []
0.000 none none none none none none
-->
