<!-- A game's actions are printed, its functions give their value, and its orders, even a move, end at once. -->
<map format="1" name="unknown_vocabulary">
  <include file="../world.xml"/>
  <use vocabulary="parts/game.xml"/>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.unit} {event.order} {event.outcome} at {event.unit.position}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <yell unit="ann" text="Threat {threat(fang)}"/>
      <order unit="ann"><cast spell="spark"/><move steps="3"/></order>
    </actions>
  </trigger>
</map>
<!-- prints
[0.000] action yell(unit: ann, text: Threat 42, about: frost)
0.050 ann cast done at (0, 0)
0.100 ann move done at (0, 0)
-->
