<?xml version="1.0" encoding="UTF-8"?>
<tests format="1" map="arena.xml">
  <include library="threat"/>
  <setup>
    <attach unit="fang" as="threat"/>
    <teleport unit="hero" to="point(51, 50)"/>
    <teleport unit="squire" to="point(50, 55)"/>
    <damage unit="fang" amount="10" source="hero"/>
  </setup>

  <test name="turns to a far enemy only past 130 percent">
    <damage unit="fang" amount="13" source="squire"/>
    <expect that="fang.guard.foe == hero"/>
    <damage unit="fang" amount="0.1" source="squire"/>
    <expect that="fang.guard.foe == squire"/>
    <expect that="squire.life lt 1000" within="3s"/>
  </test>
  <test name="turns to a near enemy past 110 percent">
    <teleport unit="squire" to="point(50, 51)"/>
    <raise event="add_threat(fang, squire, 11)"/>
    <expect that="fang.guard.foe == hero"/>
    <raise event="add_threat(fang, squire, 0.1)"/>
    <expect that="fang.guard.foe == squire"/>
  </test>
  <test name="a taunt holds it for a while, and leaves the taunter level with the highest">
    <raise event="taunt(fang, squire)"/>
    <damage unit="fang" amount="50" source="hero"/>
    <expect that="fang.guard.foe == squire" during="2.9s"/>
    <expect that="fang.guard.foe == hero" within="0.2s"/>
    <expect that="first(fang.threat.table where it.foe == squire).amount == 10"/>
  </test>
  <test name="turns from a foe that it has forgotten">
    <damage unit="fang" amount="1" source="squire"/>
    <raise event="forget_threat(fang, hero)"/>
    <expect that="fang.guard.foe == squire"/>
  </test>
  <test name="takes the next by threat and not by distance">
    <create_unit type="knight" owner="people" at="point(50, 49)"/>
    <damage unit="fang" amount="1" source="squire"/>
    <kill unit="hero"/>
    <expect that="fang.guard.foe == squire and count(fang.threat.table) == 1"/>
  </test>
  <test name="counts the blow that starts the fight, and forgets all when it ends">
    <hide_unit unit="[hero, squire]"/>
    <expect that="in_phase(fang, guard.resting) and count(fang.threat.table) == 0" within="1s"/>
    <teleport unit="hero" to="far_away"/>
    <show_unit unit="hero"/>
    <damage unit="fang" amount="7" source="hero"/>
    <expect that="count(fang.threat.table) == 1 and fang.threat.table[0].amount == 7"/>
  </test>
</tests>
