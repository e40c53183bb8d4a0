<?xml version="1.0" encoding="UTF-8"?>
<tests format="1" map="arena.xml">
  <unit name="vixen" type="fox" owner="beasts" at="point(20, 80)"><behave as="kiter"/></unit>
  <setup><teleport unit="hero" to="point(28, 80)"/></setup>

  <test name="charges, stuns, falls back to its range, shoots, and charges again">
    <expect that="in_phase(vixen, kiter.charging) and vixen.speed == 4"/>
    <expect ordered="hold(2s)" unit="hero" within="2s"/>
    <expect that="in_phase(vixen, kiter.shooting)" within="3s"/>
    <expect that="vixen.position == point(22, 80) and vixen.speed == 2 and hero.life == 1000"/>
    <expect that="in_phase(vixen, kiter.charging)" within="6.1s"/>
    <expect that="hero.life == 940"/>
  </test>
  <test name="lets go of a foe that is far away">
    <teleport unit="hero" to="far_away"/>
    <expect that="in_phase(vixen, kiter.watching) and order_count(vixen) == 0 and vixen.speed == 2"/>
  </test>
  <test name="is no faster for having died in a charge">
    <kill unit="vixen"/>
    <revive unit="vixen" at="den"/>
    <expect that="vixen.speed == 2"/>
  </test>
  <test name="doesn't cut a longer stun short">
    <order unit="hero" mode="insert" name="stun"><hold for="6s"/></order>
    <order unit="hero" mode="append"><move to="far_away"/></order>
    <expect that="hero.position == point(28, 80)" during="6s"/>
  </test>
  <test name="shoots though it can't move">
    <set variable="vixen.speed" to="0"/>
    <teleport unit="hero" to="point(21, 80)"/>
    <expect that="hero.life lt 1000" within="1s"/>
  </test>
</tests>
