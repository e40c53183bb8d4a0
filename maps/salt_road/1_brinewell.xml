<?xml version="1.0" encoding="UTF-8"?>
<!-- Chapter I teaches the game: walk up to a thing, stay by the wagons, win an easy fight. -->
<library format="1">
  <objective name="sign_contract"/>

  <trigger name="start_brinewell">
    <events><raised event="chapter_starts"><filter param="which" preset="brinewell"/></raised></events>
    <actions><attach player="company" as="leaving_brinewell"/></actions>
  </trigger>

  <behavior name="leaving_brinewell" of="player">
    <phase name="signing">
      <trigger name="briefing">
        <events><phase_starts/></events>
        <actions>
          <exclusive name="talk">
            <call action="tell('Salt reeve', 'Three wagons, Captain, and the fair closes tomorrow night.')"/>
            <call action="say(hale, 'And the Red Baron?')"/>
            <call action="tell('Salt reeve', 'A tale for children. Come and sign.')"/>
          </exclusive>
          <create_unit type="marker" owner="scenery" at="point(16, 38)" into="errand"/>
          <add_objective objective="sign_contract" text="Walk Hale to the reeve's table at {errand.position}"
                         to="company"/>
        </actions>
      </trigger>
      <trigger name="dawdling">
        <events><every period="40s"/></events>
        <actions><call action="tell('Salt reeve', 'The ink is drying, Captain.')"/></actions>
      </trigger>
      <trigger name="sign">
        <events><unit_approaches unit="hale" near="marker" range="2"/></events>
        <actions>
          <complete_objective objective="sign_contract"/>
          <clear variable="errand"/>
          <go phase="setting_out"/>
        </actions>
      </trigger>
    </phase>

    <phase name="setting_out">
      <trigger name="move_off">
        <events><phase_starts/></events>
        <actions>
          <call action="drive(high_street)"/>
          <call action="say(moss, 'Stay close. The carters stop if they lose sight of us.')"/>
        </actions>
      </trigger>
      <trigger name="jackals" once="true">
        <events><unit_enters unit="wagon" region="town_gate"/></events>
        <actions>
          <call action="ambush(jackal, 4, circle(dunes, 3))"/>
          <go phase="first_fight"/>
        </actions>
      </trigger>
    </phase>

    <phase name="first_fight">
      <trigger name="alarm">
        <events><phase_starts/></events>
        <actions><call action="say(tansy, 'Jackals, from the dunes. They smell the mules.')"/></actions>
      </trigger>
      <trigger name="out_of_town">
        <events><becomes_true that="count(units_of(bandits)) == 0 and wagons_in(town_gate)"/></events>
        <actions><raise event="chapter_ends(ford)"/></actions>
      </trigger>
    </phase>
  </behavior>
</library>
