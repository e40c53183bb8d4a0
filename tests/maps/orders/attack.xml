<!-- attack closes to range, strikes once for each cooldown, and is done when the target dies. -->
<map format="1" name="attack">
  <include file="../world.xml"/>
  <trigger>
    <events><unit_attacked/></events>
    <actions><log text="{event.source} attacks {event.unit}"/></actions>
  </trigger>
  <trigger>
    <events><unit_dies/></events>
    <actions><log text="{event.unit} killed by {event.source}"/></actions>
  </trigger>
  <trigger>
    <events><order_ends/></events>
    <actions><log text="{event.order} {event.outcome}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <teleport unit="fang" to="point(9, 0)"/>
      <set variable="fang.life" to="25"/>
      <order unit="ann"><attack target="fang"/></order>
    </actions>
  </trigger>
</map>
<!-- prints
~2.000 ann attacks fang
~3.000 ann attacks fang
~4.000 ann attacks fang
~4.000 fang killed by ann
~4.000 attack done
-->
