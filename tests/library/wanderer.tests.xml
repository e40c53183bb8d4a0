<?xml version="1.0" encoding="UTF-8"?>
<tests format="1" map="arena.xml">
  <test name="strolls, and stays within its radius">
    <attach unit="fang" as="wanderer(radius: 3, pause: 2s)"/>
    <expect that="fang.position != den" within="3.1s"/>
    <expect that="distance(fang, den) le 3" during="1min"/>
  </test>
  <test name="strolls only for its audience">
    <attach unit="fang" as="wanderer(pause: 2s, audience: heroes)"/>
    <expect that="fang.position == den" during="1min"/>
    <teleport unit="hero" to="point(25, 50)"/>
    <expect ordered="move" unit="fang" times="3" within="30s"/>
    <teleport unit="hero" to="far_away"/>
    <wait for="10s"/>
    <expect that="in_phase(fang, wanderer.dozing) and order_count(fang) == 0" during="1min"/>
  </test>
  <test name="leaves other orders alone">
    <attach unit="fang" as="wanderer(pause: 2s)"/>
    <order unit="fang"><hold for="20s"/></order>
    <expect that="fang.position == den" during="20s"/>
  </test>
</tests>
