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
</tests>
