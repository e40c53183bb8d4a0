<?xml version="1.0" encoding="UTF-8"?>
<tests format="1" map="arena.xml">
  <include library="sleeper"/>
  <setup>
    <attach unit="fang" as="sleeper(heroes)"/>
    <attach unit="fang" as="wanderer(pause: 2s)"/>
    <expect that="fang.dormant"/>
  </setup>

  <test name="stops the unit's clocks until its audience comes, and again when that has left">
    <expect that="fang.position == den" during="1min"/>
    <teleport unit="hero" to="point(30, 50)"/>
    <expect never="fang.dormant" during="1min"/>
    <expect that="fang.position != den"/>
    <teleport unit="hero" to="far_away"/>
    <expect that="fang.dormant" within="15s"/>
  </test>
  <test name="stays awake in a fight that no audience sees">
    <attach unit="fang" as="guard"/>
    <create_unit type="fox" owner="people" at="point(53, 50)"/>
    <expect never="fang.dormant" during="15s"/>
    <expect that="count(units_of(fox)) == 0 and fang.dormant" within="20s"/>
  </test>
  <test name="a blow wakes it">
    <damage unit="fang" amount="1"/>
    <expect never="fang.dormant" during="9.9s"/>
  </test>
  <test name="leaves the unit awake when it is detached">
    <detach unit="fang" behavior="sleeper"/>
    <expect that="not fang.dormant and not has_behavior(fang, sleeper_alarm)"/>
  </test>
  <test name="sleeps again after a revival">
    <kill unit="fang"/>
    <revive unit="fang"/>
    <expect that="fang.dormant"/>
    <detach unit="fang" behavior="sleeper"/>
    <expect that="not fang.dormant"/>
  </test>
</tests>
