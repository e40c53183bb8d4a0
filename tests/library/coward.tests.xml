<?xml version="1.0" encoding="UTF-8"?>
<tests format="1" map="arena.xml">
  <setup>
    <attach unit="fang" as="coward"/>
    <teleport unit="hero" to="point(49, 50)"/>
  </setup>

  <test name="runs straight away from the blow that takes it below the mark, once">
    <damage unit="fang" amount="75" source="hero"/>
    <expect that="fang.position == den" during="1s"/>
    <damage unit="fang" amount="1" source="hero"/>
    <expect that="fang.position == point(60, 50)" within="5s"/>
    <damage unit="fang" amount="1" source="hero"/>
    <expect that="fang.position == point(60, 50)" during="10s"/>
  </test>
  <test name="stops when it is healed, and can be frightened again">
    <damage unit="fang" amount="80" source="hero"/>
    <heal unit="fang" amount="80"/>
    <expect that="order_count(fang) == 0"/>
    <damage unit="fang" amount="80" source="hero"/>
    <expect that="order_count(fang) == 2"/>
  </test>
  <test name="doesn't set out when it can't move">
    <set variable="fang.speed" to="0"/>
    <damage unit="fang" amount="80" source="hero"/>
    <expect that="order_count(fang) == 0"/>
  </test>
  <test name="stops running when it is carried far off">
    <damage unit="fang" amount="80" source="hero"/>
    <teleport unit="fang" to="far_away"/>
    <expect that="order_count(fang) == 0"/>
  </test>
</tests>
