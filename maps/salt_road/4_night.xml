<?xml version="1.0" encoding="UTF-8"?>
<!-- Chapter IV: the convoy stands still, and the enemy comes to it from two sides. -->
<library format="1">
  <include library="wave_spawner"/>
  <objective name="hold_until_dawn"/>

  <trigger name="start_night">
    <events><raised event="chapter_starts"><filter param="which" preset="night"/></raised></events>
    <actions><attach player="company" as="holding_the_camp"/></actions>
  </trigger>

  <behavior name="holding_the_camp" of="player">
    <variable name="north_horn" type="unit"/>
    <variable name="lairs" type="group" doc="Those that still have waves to send."/>

    <action name="open_lair">
      <param name="where_from" type="point"/>
      <param name="waves" type="wave_of[]"/>
      <param name="lull" type="duration"/>
      <locals><variable name="lair" type="unit"/></locals>
      <actions>
        <create_unit type="marker" owner="scenery" at="where_from" into="lair"/>
        <attach unit="lair" as="wave_spawner(waves, [center(camp)], rest: lull, gap: 0.5s, side: bandits)"/>
        <append variable="lairs" value="lair"/>
      </actions>
    </action>

    <phase name="dusk">
      <trigger name="fireside">
        <events><phase_starts/></events>
        <actions>
          <add_objective objective="hold_until_dawn" text="Hold the camp until dawn" to="company"/>
          <exclusive name="talk">
            <call action="say(pike, 'Why is he called the Red Baron?')"/>
            <call action="say(moss, 'Go to sleep, Pike.')"/>
          </exclusive>
          <go phase="dark"/>
        </actions>
      </trigger>
      <trigger name="supper" doc="Kindness is repaid.">
        <events><phase_starts/></events>
        <conditions><check that="count(refugees) gt 0"/></conditions>
        <actions>
          <heal unit="wagons()" amount="30 * count(refugees)"/>
          <message text="The villagers patch up the wagons." to="company"/>
        </actions>
      </trigger>
    </phase>

    <phase name="dark">
      <trigger name="horns">
        <events><phase_starts/></events>
        <actions>
          <call action="open_lair(pine_wood, [wave_of(prowler, 3), wave_of(prowler, 4), wave_of(prowler, 5)], 5s)"/>
          <call action="open_lair(scree, [wave_of(prowler, 2), wave_of(prowler, 4)], 14s)"/>
          <set variable="north_horn" to="first(lairs)"/>
        </actions>
      </trigger>
      <trigger name="run_wild">
        <events><unit_idle unit="prowler"/></events>
        <conditions><check that="not has_behavior(event.unit, raider)"/></conditions>
        <actions><attach unit="event.unit" as="raider"/></actions>
      </trigger>
      <trigger name="lookout">
        <events><raised event="wave_starts"/></events>
        <actions>
          <call action="say(tansy, if(event.spawner == north_horn, 'Torches in the pines!', 'On the scree, south!'))"/>
        </actions>
      </trigger>
      <trigger name="breather" once="true">
        <events><raised event="wave_cleared"><filter param="number" value="2"/></raised></events>
        <actions><call action="say(moss, 'The sky is greying. One more push.')"/></actions>
      </trigger>
      <trigger name="lair_spent">
        <events><raised event="waves_done"/></events>
        <actions>
          <discard variable="lairs" value="event.spawner"/>
          <if that="count(lairs) == 0"><go phase="dawn"/></if>
        </actions>
      </trigger>
    </phase>

    <phase name="dawn">
      <trigger name="break_camp">
        <events><phase_starts/></events>
        <actions>
          <complete_objective objective="hold_until_dawn"/>
          <call action="say(hale, 'They knew where we would camp. Harness up.')"/>
          <raise event="chapter_ends(gorge)"/>
        </actions>
      </trigger>
    </phase>
  </behavior>
</library>
