<?xml version="1.0" encoding="UTF-8"?>
<tests format="1" map="arena.xml">
  <setup><attach unit="fang" as="guard"/></setup>

  <test name="attacks an enemy at the edge of its sight, and none beyond">
    <teleport unit="hero" to="point(58.5, 50)"/>
    <expect that="in_phase(fang, guard.resting)" during="5s"/>
    <teleport unit="hero" to="point(58, 50)"/>
    <expect that="fang.guard.foe == hero"/>
    <expect that="hero.life lt 1000" within="4s"/>
  </test>
  <test name="lets a friend pass">
    <create_unit type="fox" owner="beasts" at="den"/>
    <expect that="in_phase(fang, guard.resting)" during="5s"/>
  </test>
  <test name="strikes back at a foe out of sight, gives up at its leash, and heals at home">
    <damage unit="fang" amount="30" source="hero"/>
    <expect that="in_phase(fang, guard.returning)" within="8s"/>
    <expect that="distance(fang, den) gt 15 and distance(fang, den) lt 15.2 and fang.life == 70"/>
    <damage unit="fang" amount="30" source="hero"/>
    <expect that="in_phase(fang, guard.returning)"/>
    <expect that="in_phase(fang, guard.resting)" within="8s"/>
    <expect that="fang.position == den and fang.life == 100"/>
  </test>
  <test name="keeps its wounds if told to">
    <attach unit="fang" as="guard(leash: 2, heals: false)"/>
    <damage unit="fang" amount="30" source="hero"/>
    <wait for="5s"/>
    <expect that="in_phase(fang, guard.resting) and fang.life == 70"/>
  </test>
  <test name="turns to the next enemy when its foe dies or hides">
    <teleport unit="[hero, squire]" to="point(53, 50)"/>
    <kill unit="hero"/>
    <expect that="fang.guard.foe == squire"/>
    <hide_unit unit="squire"/>
    <expect that="in_phase(fang, guard.resting)" within="1s"/>
  </test>
  <test name="fights on after orders that replace its attack">
    <teleport unit="hero" to="point(51, 50)"/>
    <order unit="fang"><hold for="2s"/></order>
    <expect that="hero.life == 1000" during="2s"/>
    <expect that="hero.life == 990" within="0.2s"/>
  </test>
  <test name="takes up its march again after a fight">
    <order unit="fang"><move_along path="road"/></order>
    <teleport unit="hero" to="point(61, 50)"/>
    <expect that="hero.life lt 1000" within="10s"/>
    <kill unit="hero"/>
    <expect that="fang.position == point(60, 60)" within="20s"/>
  </test>
  <test name="can be killed by an archer that it can't reach">
    <block_ground region="circle(point(55, 50), 2)"/>
    <create_unit type="fox" owner="people" at="point(55, 50)"/>
    <order unit="units_of(fox)"><attack target="fang"/></order>
    <expect that="not fang.alive" within="11s"/>
  </test>
  <test name="heals only after a calm when its foe has hidden">
    <teleport unit="hero" to="point(51, 50)"/>
    <damage unit="fang" amount="30" source="hero"/>
    <hide_unit unit="hero"/>
    <expect that="fang.life == 70" during="10s"/>
    <expect that="fang.life == 100" within="1s"/>
  </test>
  <test name="gets no life from being charmed">
    <teleport unit="hero" to="point(51, 50)"/>
    <damage unit="fang" amount="30" source="hero"/>
    <set variable="fang.owner" to="people"/>
    <expect that="fang.life == 70" during="30s"/>
  </test>
  <test name="keeps its foe through a root">
    <damage unit="fang" amount="30" source="hero"/>
    <modify unit="fang" field="speed" times="0" for="3s"/>
    <expect that="fang.guard.foe == hero and fang.life == 70" during="8s"/>
  </test>
  <test name="turns to an attacker beyond its sight when its foe dies">
    <teleport unit="hero" to="point(51, 50)"/>
    <damage unit="fang" amount="30" source="squire"/>
    <kill unit="hero"/>
    <expect that="fang.guard.foe == squire"/>
  </test>
  <test name="fights on when its attack is replaced by orders that never end">
    <teleport unit="hero" to="point(51, 50)"/>
    <order unit="fang"><hold/></order>
    <expect that="hero.life lt 1000" within="10.1s"/>
  </test>
</tests>
