<!-- A game's order queues like any other, and is a kind that order events can be filtered by. -->
<map format="1" name="games_own">
  <include file="../world.xml"/>
  <use vocabulary="parts/magic.xml"/>
  <trigger>
    <events><order_ends order="cast"/></events>
    <actions><log text="{event.unit} {event.order} {event.outcome}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <remove_unit unit="fang"/>
      <order unit="ann"><cast target="fang"/><hold for="1h"/></order>
      <wait for="1s"/>
      <log text="{order_count(ann)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 ann cast failed
1.000 0
-->
