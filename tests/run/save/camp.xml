<?xml version="1.0" encoding="UTF-8"?>
<!-- Half a second in, a guard fights, a kiter charges, a dead unit waits to respawn, and a wave is on its way. -->
<map format="1" name="camp">
  <include library="pack"/>
  <include library="kiter"/>
  <include library="patroller"/>
  <include library="respawner"/>
  <include library="wave_spawner"/>
  <player name="camp"/>
  <player name="raiders"/>
  <unit_type name="wolf" speed="2" damage="1" max_life="1000"/>
  <unit_type name="rat" speed="1"/>
  <unit name="sentry" type="wolf" owner="camp" at="point(0, 0)"><behave as="guard(leash: 30)"/></unit>
  <unit name="thief" type="wolf" owner="raiders" at="point(6, 0)"/>
  <unit name="archer" type="wolf" owner="camp" at="point(0, 100)"><behave as="kiter"/></unit>
  <unit name="scout" type="wolf" owner="raiders" at="point(9, 100)"/>
  <unit name="ghost" type="wolf" owner="camp" at="point(0, 200)"><behave as="respawner(5s)"/></unit>
  <unit name="nest" type="wolf" owner="camp" at="point(0, 300)">
    <behave as="wave_spawner([wave_of(rat, 3)], [point(50, 300)], rest: 100ms)"/>
  </unit>
  <unit name="walker" type="wolf" owner="camp" at="point(0, 400)">
    <behave as="patroller([point(4, 400), point(0, 400)])"/>
  </unit>

  <trigger>
    <events><after delay="100ms"/></events>
    <actions>
      <kill unit="ghost"/>
      <wait_until that="ghost.alive"/>
      <log text="back at {now}"/>
    </actions>
  </trigger>
  <trigger>
    <events><after delay="600ms"/></events>
    <actions>
      <log text="{sentry.guard.phase} {sentry.guard.foe} {sentry.guard.sight} {sentry.guard.leash}"/>
      <log text="{order_count(sentry)} order, speed {archer.speed}"/>
    </actions>
  </trigger>
  <trigger>
    <events><after delay="5.8s"/></events>
    <actions>
      <log text="wave {nest.wave_spawner.number} of {count(units_of(rat))}"/>
      <log text="on the way back: {walker.patroller.next == 1 and walker.position.x lt 2}"/>
    </actions>
  </trigger>
</map>
