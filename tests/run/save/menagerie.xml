<?xml version="1.0" encoding="UTF-8"?>
<!-- Each of the first release's behaviors at work, in a lane of its own. By 70s all is over, wherever a save was made. -->
<map format="1" name="menagerie">
  <include library="coward"/>
  <include library="escort"/>
  <include library="kiter"/>
  <include library="pack"/>
  <include library="patroller"/>
  <include library="respawner"/>
  <include library="wanderer"/>
  <include library="wave_spawner"/>
  <player name="wild"/>
  <player name="people"/>
  <player name="folk" neutral="true"/>
  <tag name="heroes"/>
  <unit_type name="wolf" speed="2" damage="10" range="4"/>
  <unit_type name="hero" speed="4" tags="heroes"/>
  <unit_type name="rat" speed="2"/>

  <unit name="sentry" type="wolf" owner="wild" at="point(0, 0)">
    <behave as="guard"/><behave as="coward(flight: 4)"/><behave as="pack"/>
  </unit>
  <unit name="thief" type="hero" owner="people" at="point(7, 0)"/>
  <unit name="archer" type="wolf" owner="wild" at="point(0, 100)"><behave as="kiter(volley: 3s)"/></unit>
  <unit name="scout" type="hero" owner="people" at="point(9, 100)"/>
  <unit name="ghost" type="wolf" owner="wild" at="point(0, 200)"><behave as="respawner(5s)"/></unit>
  <unit name="nest" type="wolf" owner="wild" at="point(0, 300)">
    <behave as="wave_spawner([wave_of(rat, 3), wave_of(rat, 2)], [point(4, 300), point(4, 306)], rest: 2s)"/>
  </unit>
  <region name="granary"><circle x="4" y="306" radius="0.5"/></region>
  <unit name="walker" type="wolf" owner="wild" at="point(0, 400)">
    <behave as="patroller([point(4, 400), point(0, 400)])"/>
  </unit>
  <unit name="hare" type="wolf" owner="wild" at="point(0, 500)"><behave as="wanderer(pause: 2s)"/></unit>
  <unit name="cart" type="wolf" owner="folk" at="point(0, 600)">
    <behave as="escort([point(8, 600), point(8, 608), point(0, 608)], heroes, within: 20, fright: 2s, delay: 1s)"/>
  </unit>
  <unit name="carter" type="hero" owner="folk" at="point(4, 604)"/>

  <variable name="eaten" type="int"/>
  <variable name="rounds" type="int"/>
  <variable name="strolls" type="int"/>
  <variable name="arrivals" type="point[]"/>
  <variable name="travelled" type="real"/>
  <variable name="stunned_at" type="point"/>
  <variable name="stun_held" type="bool"/>

  <trigger name="scene">
    <events><after delay="1s"/></events>
    <actions>
      <kill unit="ghost"/>
      <wait for="2s"/>
      <damage unit="sentry" amount="80" source="thief"/>
      <damage unit="cart" amount="1"/>
      <wait for="1s"/>
      <order unit="sentry" mode="insert"><hold for="2s"/></order>
      <set variable="stunned_at" to="sentry.position"/>
      <wait for="1.9s"/>
      <set variable="stun_held" to="sentry.position == stunned_at"/>
      <wait for="3s"/>
      <hide_unit unit="carter"/>
      <wait for="3s"/>
      <show_unit unit="carter"/>
    </actions>
  </trigger>
  <trigger name="trap">
    <events><unit_enters unit="rat" region="granary"/></events>
    <actions><increase variable="eaten"/><kill unit="event.unit"/></actions>
  </trigger>
  <trigger name="arrival">
    <events><raised event="escort_arrives"/></events>
    <actions><append variable="arrivals" value="cart.position"/></actions>
  </trigger>
  <trigger name="odometer">
    <events><value_changes of="cart.position"/></events>
    <actions><increase variable="travelled" by="distance(event.old, event.new)"/></actions>
  </trigger>
  <trigger name="count_walks">
    <events><order_starts unit="walker or hare" order="move"/></events>
    <conditions><check that="now gt 60s"/></conditions>
    <actions>
      <if that="event.unit == walker"><increase variable="rounds"/></if>
      <else><increase variable="strolls"/></else>
    </actions>
  </trigger>
  <trigger name="report">
    <events><after delay="70s"/></events>
    <actions>
      <log text="{sentry.guard.phase} at {sentry.position} with {sentry.life}, {order_count(sentry)} orders; stun held: {stun_held}"/>
      <log text="{archer.kiter.phase} at speed {archer.speed}, {order_count(archer)} orders; foes live: {thief.alive or scout.alive}"/>
      <log text="risen: {ghost.alive} for {ghost.owner}; {nest.wave_spawner.phase} after {eaten}; walking: {rounds gt 1 and strolls gt 0}"/>
      <log text="arrived at {arrivals} after {round(travelled)}, {order_count(cart)} orders"/>
    </actions>
  </trigger>
</map>
