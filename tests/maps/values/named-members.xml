<!-- A member that has a name can be read inside another where, and list functions can be watched. -->
<map format="1" name="named_members">
  <include file="../world.xml"/>
  <variable name="queue" type="int[]" value="[1, 2, 1]"/>
  <trigger>
    <events><value_changes of="p in players() where sum(all_units() where it.owner == p, it.life) ge 80"/></events>
    <actions><log text="strong: {event.new}"/></actions>
  </trigger>
  <trigger>
    <events><value_changes of="index_of(queue, 1)"/></events>
    <actions><log text="at {event.new}"/></actions>
  </trigger>
  <trigger><events><raised event="ping" n="queue"/></events><actions><log text="heard {event.n}"/></actions></trigger>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <log text="{players() where count(u in all_units() where u.owner == it) == 2}"/>
      <log text="{highest(p in players(), count(all_units() where it in p))} {each(a in [1, 2], sum([10, 20], it * a))}"/>
      <wait for="1s"/>
      <damage unit="bob" amount="1"/>
      <discard variable="queue" index="0"/>
      <raise event="ping(1)"/>
      <wait for="1s"/>
      <discard variable="queue" index="1"/>
      <raise event="ping(1)"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [red]
0.000 red [30, 60]
1.000 heard 1
1.000 strong: [blue]
1.000 at 1
2.000 at -1
-->
