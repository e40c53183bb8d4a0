<?xml version="1.0" encoding="UTF-8"?>
<tests format="1" map="arena.xml">
  <setup><attach unit="fang" as="wave_spawner([wave_of(fox, 3), wave_of(fox, 1)], road, rest: 5s)"/></setup>

  <test name="sends each wave when the one before is gone, and tells when all are">
    <expect that="count(units_of(fox)) == 0" during="4.9s"/>
    <wait for="2.2s"/>
    <expect that="count(units_of(fox)) == 3 and first(units_of(fox)).owner == beasts"/>
    <expect raised="wave_starts" times="1" during="1min"/>
    <expect that="count(units_of(fox) where it.position == road[1]) == 3"/>
    <kill unit="units_of(fox)"/>
    <expect raised="wave_cleared(fang, 1)"/>
    <expect raised="wave_starts(fang, 2)" within="5.1s"/>
    <expect raised="waves_done" times="0"/>
    <kill unit="units_of(fox)"/>
    <expect raised="waves_done(fang)" times="1" during="1min"/>
  </test>
  <test name="can be hurried">
    <raise event="hurry_wave(fang)"/>
    <expect that="count(units_of(fox)) == 1"/>
  </test>
  <test name="stops when the spawner dies">
    <wait for="5.5s"/>
    <kill unit="fang"/>
    <expect that="count(units_of(fox)) == 1" during="20s"/>
  </test>
  <test name="sends a unit on that other orders have left standing">
    <wait for="11s"/>
    <order unit="units_of(fox)"/>
    <expect that="count(units_of(fox) where it.position == road[1]) == 3" within="10s"/>
  </test>
  <test name="sends nothing while it is paused">
    <pause_unit unit="fang"/>
    <expect raised="wave_starts" times="0" during="20s"/>
    <resume_unit unit="fang"/>
    <pause_unit unit="fang"/>
    <expect that="count(units_of(fox)) == 1" during="20s"/>
  </test>
</tests>
