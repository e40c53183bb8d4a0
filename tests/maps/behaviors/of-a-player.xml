<!-- In a player's behavior self is the player, and as a filter it matches that player's units. -->
<map format="1" name="of_a_player">
  <include file="../world.xml"/>
  <behavior name="general" of="player">
    <variable name="losses" type="int"/>
    <phase name="bold">
      <trigger>
        <events><unit_dies unit="self"/></events>
        <actions>
          <increase variable="losses"/>
          <log text="{self} lost {event.unit}"/>
          <if that="losses == 2"><go phase="beaten"/></if>
        </actions>
      </trigger>
    </phase>
    <phase name="beaten">
      <trigger>
        <events><phase_starts/></events>
        <actions><log text="{self} gives up"/></actions>
      </trigger>
    </phase>
  </behavior>
  <player name="green"><behave as="general"/></player>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <attach player="red" as="general"/>
      <kill unit="all_units()"/>
      <wait for="1s"/>
      <log text="{in_phase(red, beaten)} {in_phase(green, bold)} {has_behavior(blue, general)} {red.general.losses}"/>
      <detach player="red" behavior="general"/>
      <log text="{has_behavior(red, general)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 red lost ann
0.000 red lost bob
0.000 red gives up
1.000 true true false 2
1.000 false
-->
