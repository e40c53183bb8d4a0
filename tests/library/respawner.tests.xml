<?xml version="1.0" encoding="UTF-8"?>
<tests format="1" map="arena.xml">
  <test name="comes back at home, every time">
    <attach unit="fang" as="respawner(10s)"/>
    <repeat times="2">
      <teleport unit="fang" to="far_away"/>
      <kill unit="fang"/>
      <expect never="fang.alive" during="9.9s"/>
      <expect that="fang.alive and fang.position == den and fang.life == 100" within="0.2s"/>
    </repeat>
  </test>
  <test name="stays away if it was removed">
    <attach unit="fang" as="respawner(10s)"/>
    <remove_unit unit="fang"/>
    <expect never="fang.alive" during="1min"/>
  </test>
  <test name="comes back shown, and paused only if it began so">
    <pause_unit unit="fang"/>
    <attach unit="fang" as="respawner(1s)"/>
    <hide_unit unit="fang"/>
    <kill unit="fang"/>
    <expect that="fang.alive and fang.paused and not fang.hidden" within="1s"/>
  </test>
</tests>
