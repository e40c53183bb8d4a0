<?xml version="1.0" encoding="UTF-8"?>
<tests format="1" map="arena.xml">
  <setup><attach unit="fang" as="escort(road, guards: heroes)"/></setup>

  <test name="moves only in company, and tells when it arrives">
    <expect that="fang.position == den" during="5s"/>
    <teleport unit="hero" to="point(45, 50)"/>
    <expect that="in_phase(fang, escort.waiting)" within="3s"/>
    <expect that="fang.position.x gt 55 and fang.position.x lt 55.2" during="5s"/>
    <teleport unit="hero" to="point(58, 55)"/>
    <expect raised="escort_arrives(fang)" times="1" within="8s"/>
    <expect that="fang.position == road[1]"/>
  </test>
  <test name="stands still after a blow">
    <teleport unit="hero" to="point(55, 55)"/>
    <damage unit="fang" amount="1"/>
    <expect that="fang.position == den" during="3s"/>
    <expect that="fang.position != den" within="0.2s"/>
  </test>
  <test name="halts when its last guard dies">
    <teleport unit="[hero, squire]" to="point(55, 55)"/>
    <kill unit="hero"/>
    <expect that="in_phase(fang, escort.moving)"/>
    <kill unit="squire"/>
    <expect that="in_phase(fang, escort.waiting)"/>
  </test>
  <test name="tells when there is no way on">
    <block_ground region="circle(road[1], 2)"/>
    <teleport unit="hero" to="point(55, 55)"/>
    <expect raised="escort_blocked(fang)" within="6s"/>
    <expect raised="escort_arrives" times="0"/>
  </test>
  <test name="takes a unit as its company">
    <attach unit="fang" as="escort(road, leader: hero)"/>
    <create_unit type="knight" owner="beasts" at="point(55, 55)"/>
    <expect that="fang.position == den" during="2s"/>
    <teleport unit="hero" to="point(55, 55)"/>
    <expect raised="escort_arrives(fang)" within="11s"/>
  </test>
  <test name="takes a group as its company">
    <attach unit="fang" as="escort(road, party: [squire, hero])"/>
    <create_unit type="knight" owner="beasts" at="point(55, 55)"/>
    <expect that="fang.position == den" during="2s"/>
    <teleport unit="hero" to="point(55, 55)"/>
    <expect raised="escort_arrives(fang)" within="11s"/>
  </test>
  <test name="takes a player as its company">
    <attach unit="fang" as="escort(road, side: people)"/>
    <create_unit type="knight" owner="beasts" at="point(55, 55)"/>
    <expect that="fang.position == den" during="2s"/>
    <teleport unit="hero" to="point(55, 55)"/>
    <expect raised="escort_arrives(fang)" within="11s"/>
  </test>
  <test name="goes on from where it was after an errand, and is never idle on the way">
    <teleport unit="hero" to="point(55, 55)"/>
    <expect that="fang.position.y gt 55" within="8s"/>
    <expect raised="unit_idle(fang)" times="0"/>
    <order unit="fang"><hold for="1s"/></order>
    <expect raised="escort_arrives(fang)" within="4s"/>
  </test>
  <test name="drops the orders that it had, but sits out a stun">
    <teleport unit="hero" to="point(55, 55)"/>
    <order unit="fang"><move to="far_away"/></order>
    <order unit="fang" mode="insert"><hold for="20s"/></order>
    <attach unit="fang" as="escort(road, heroes)"/>
    <expect that="fang.position == den" during="20s"/>
    <expect raised="escort_arrives(fang)" within="11s"/>
    <expect that="order_count(fang) == 0"/>
  </test>
  <test name="gives up a halt from before the journey that never ends">
    <teleport unit="hero" to="point(55, 55)"/>
    <order unit="fang" mode="insert"><hold/></order>
    <attach unit="fang" as="escort(road, heroes)"/>
    <expect raised="escort_arrives(fang)" within="41s"/>
  </test>
</tests>
