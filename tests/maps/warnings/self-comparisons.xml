<!-- Tests whose sides are about the same thing, and tests that only look so. -->
<map format="1" name="self-comparisons">
  <include file="../world.xml"/>
  <constant name="level" type="int" value="1"/>
  <trigger>
    <events><unit_damaged/></events>
    <actions>
      <log text="{players() where count(all_units() where it in it.owner) gt 0}"/> <!-- warning: self-comparison -->
      <log text="{all_units() where it in it.type}"/> <!-- warning: self-comparison -->
      <log text="{all_units() where it.owner != it.owner}"/> <!-- warning: self-comparison -->
      <log text="{all_units() where distance(it, it) lt 5}"/> <!-- warning: self-comparison -->
      <log text="{event.unit.life ge event.unit.life}"/> <!-- warning: self-comparison -->
      <log text="{u in all_units() where count(all_units() where it in u.owner and distance(it, u) lt 5) gt 1}"/>
      <log text="{all_units() where it.life == it.max_life or it.owner == event.unit.owner}"/>
      <log text="{event.source in event.unit.owner} {event.unit.position.x == event.unit.position.y}"/>
      <log text="{random(1, 6) == random(1, 6)} {level == level}"/>
    </actions>
  </trigger>
</map>
