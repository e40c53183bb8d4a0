<?xml version="1.0" encoding="UTF-8"?>
<tests format="1" map="arena.xml">
  <setup><attach unit="fang" as="patroller(road, pause: 2s)"/></setup>

  <test name="goes round, and stands at each point">
    <wait for="5s"/>
    <expect that="fang.position == road[0]" during="2s"/>
    <wait for="5s"/>
    <expect that="fang.position == road[1]" during="2s"/>
    <wait for="5s"/>
    <expect that="fang.position == road[0]"/>
  </test>
  <test name="goes on after an errand">
    <order unit="fang"><move to="point(40, 50)"/></order>
    <expect that="fang.position == point(40, 50)" within="6s"/>
    <expect that="fang.position == road[1]" within="30s"/>
  </test>
  <test name="passes over a point that it can't reach">
    <block_ground region="circle(road[0], 2)"/>
    <expect that="fang.position == road[1]" within="15s"/>
  </test>
  <test name="misses no point for an errand, and stops when it is detached">
    <order unit="fang"><hold for="1s"/></order>
    <expect that="fang.position == road[0]" within="6.1s"/>
    <detach unit="fang" behavior="patroller"/>
    <expect that="order_count(fang) == 0"/>
  </test>
</tests>
