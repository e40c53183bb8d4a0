<!-- A guard notices an intruder, gives up the chase at its leash, walks home and starts again. -->
<map format="1" name="guard_with_a_leash">
  <include file="../world.xml"/>
  <behavior name="guard">
    <param name="leash" type="real"/>
    <variable name="home" type="point" value="self.position"/>
    <variable name="foe" type="unit"/>
    <trigger>
      <events><phase_starts/></events>
      <actions><log text="{event.phase}"/></actions>
    </trigger>
    <phase name="resting">
      <trigger>
        <events><unit_approaches unit="red" range="8"/></events>
        <actions>
          <set variable="foe" to="event.unit"/>
          <go phase="chasing"/>
        </actions>
      </trigger>
    </phase>
    <phase name="chasing">
      <trigger>
        <events><phase_starts/></events>
        <actions><order><attack target="foe"/></order></actions>
      </trigger>
      <trigger>
        <events><becomes_true that="distance(self, home) gt leash"/></events>
        <actions><go phase="returning"/></actions>
      </trigger>
    </phase>
    <phase name="returning">
      <trigger>
        <events><phase_starts/></events>
        <actions>
          <order><move to="home"/></order>
          <wait_for_orders/>
          <reset/>
        </actions>
      </trigger>
    </phase>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <attach unit="fang" as="guard(leash: 11.9)"/>
      <wait for="1s"/>
      <teleport unit="ann" to="point(52, 0)"/>
      <wait for="1s"/>
      <teleport unit="ann" to="point(0, 0)"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 resting
1.000 chasing
~4.000 returning
~7.000 resting
-->
