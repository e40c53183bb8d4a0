<!-- Tests and filters that contradict themselves, each beside the nearest one that doesn't. -->
<map format="1" name="never_matches">
  <include file="../world.xml"/>
  <constant name="testing" type="bool" value="false"/>
  <constant name="level" type="int" value="1"/>
  <tag name="flying"/>
  <trigger>
    <events><raised event="ping"/></events>
    <actions>
      <if that="1 == 2"/> <!-- warning: never-matches -->
      <if that="testing"/>
      <if that="level == 2"/>
      <if that="event.n gt 3 and event.n lt 4"/> <!-- warning: never-matches -->
      <if that="event.n ge 3 and event.n lt 4"/>
      <if that="3 lt event.n and event.n == 3"/> <!-- warning: never-matches -->
      <if that="event.n == 1 and event.n != 1"/> <!-- warning: never-matches -->
      <if that="event.n == 1 and not (event.n == 2)"/>
      <if that="event.n == 1 or event.n == 2"/>
      <if that="ann.life gt 3 and ann.life lt 4"/>
      <if that="ann.life gt 30 and bob.life lt 4"/>
      <if that="ann.alive and not ann.alive"/> <!-- warning: never-matches -->
      <if that="not ann.alive and ann.alive"/> <!-- warning: never-matches -->
      <if that="ann.life lt 0"/> <!-- warning: never-matches -->
      <if that="ann.life le 0"/>
      <if that="ann.life_percent gt 100"/> <!-- warning: never-matches -->
      <if that="count(all_units()) lt 0"/> <!-- warning: never-matches -->
      <if that="random(1, 2) == 1 and random(1, 2) == 2"/>
    </actions>
  </trigger>
  <trigger><events><map_starts/></events><actions><raise event="ping(1)"/></actions></trigger>
  <trigger><events><unit_dies unit="marine and wolf"/></events></trigger> <!-- warning: never-matches -->
  <trigger><events><unit_dies unit="marine or wolf"/></events></trigger>
  <trigger><events><unit_dies unit="ann and wolf"/></events></trigger> <!-- warning: never-matches -->
  <trigger><events><unit_dies unit="infantry and wolf"/></events></trigger> <!-- warning: never-matches -->
  <trigger><events><unit_dies unit="infantry and marine and red"/></events></trigger>
  <trigger><events><unit_dies unit="flying"/></events></trigger> <!-- warning: never-matches -->
  <trigger><events><unit_dies source="none"/></events></trigger> <!-- warning: never-matches -->
  <trigger><events><unit_created unit="ann"/></events></trigger> <!-- warning: never-matches -->
  <trigger><events><unit_created unit="marine"/></events></trigger>
  <trigger>
    <events><unit_damaged unit="marine"/></events>
    <conditions><check that="event.unit.type == wolf"/></conditions> <!-- warning: never-matches -->
  </trigger>
  <trigger>
    <events><unit_damaged unit="marine or wolf"/></events>
    <conditions><check that="event.unit.type == wolf"/></conditions>
  </trigger>
  <trigger>
    <events><unit_dies/></events>
    <conditions><check that="event.unit.alive"/></conditions> <!-- warning: never-matches -->
  </trigger>
  <trigger>
    <events><unit_dies/></events>
    <conditions><check that="event.source.alive"/></conditions>
  </trigger>
</map>
