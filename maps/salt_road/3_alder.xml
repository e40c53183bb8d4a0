<?xml version="1.0" encoding="UTF-8"?>
<!-- Chapter III is a choice: drive on, or leave the wagons and save the village. -->
<library format="1">
  <objective name="save_alder"/>
  <objective name="douse_the_barn"/>
  <objective name="shelter_villagers"/>

  <trigger name="start_alder">
    <events><raised event="chapter_starts"><filter param="which" preset="alder"/></raised></events>
    <actions><attach player="company" as="saving_alder"/></actions>
  </trigger>

  <behavior name="saving_alder" of="player">
    <variable name="folk" type="group"/>
    <timer name="barn_burns"/>

    <trigger name="move_off">
      <events><behavior_starts/></events>
      <actions><call action="drive(alder_road)"/></actions>
    </trigger>
    <trigger name="make_camp" doc="Whoever is still in Alder is left to their fate.">
      <events><becomes_true that="wagons_in(camp)"/></events>
      <actions>
        <if that="status(save_alder) == active"><fail_objective objective="save_alder"/></if>
        <if that="status(douse_the_barn) == active"><fail_objective objective="douse_the_barn"/></if>
        <remove_unit unit="folk"/>
        <remove_unit unit="units_of(bandits)"/>
        <raise event="chapter_ends(night)"/>
      </actions>
    </trigger>

    <phase name="approaching">
      <trigger name="smell_smoke">
        <events><after delay="1s"/></events>
        <actions><call action="say(pike, 'Is someone cooking?')"/></actions>
      </trigger>
      <trigger name="see_smoke">
        <events><unit_enters unit="wagon or soldiers" region="alder_lane"/></events>
        <actions><go phase="raid"/></actions>
      </trigger>
    </phase>

    <phase name="raid">
      <trigger name="raiders_strike">
        <events><phase_starts/></events>
        <actions>
          <create_unit type="villager" owner="traders" at="random_point(alder_green)" count="6" into="folk"/>
          <call action="ambush(cutthroat, 4, circle(offset(center(alder_green), 9, 60), 3))"/>
          <add_objective objective="save_alder" text="Optional: drive the raiders out of Alder" to="company"/>
          <exclusive name="talk">
            <call action="say(moss, 'Alder is burning. We are not paid for Alder, sir.')"/>
            <call action="say(hale, 'Then it comes free.')"/>
          </exclusive>
        </actions>
      </trigger>
      <trigger name="scatter">
        <events><unit_damaged unit="folk"/></events>
        <actions><order unit="event.unit"><move to="random_point(alder_green)"/></order></actions>
      </trigger>
      <trigger name="massacre">
        <events><unit_dies unit="folk"/></events>
        <conditions><check that="count(folk) == 0"/></conditions>
        <actions><fail_objective objective="save_alder"/><go phase="ashes"/></actions>
      </trigger>
      <trigger name="raiders_beaten">
        <events><becomes_true that="count(folk) gt 0 and count(units_of(bandits)) == 0"/></events>
        <actions><complete_objective objective="save_alder"/><go phase="fire"/></actions>
      </trigger>
    </phase>

    <phase name="fire">
      <trigger name="barn_alight">
        <events><phase_starts/></events>
        <actions>
          <order unit="wagons()" mode="insert" name="alder"><hold/></order>
          <create_unit type="marker" owner="scenery" at="point(104, 52)" into="errand"/>
          <start_timer timer="barn_burns" for="20s"/>
          <add_objective objective="douse_the_barn" text="Optional: get Hale to the well at {errand.position} in 20s"
                         to="company"/>
        </actions>
      </trigger>
      <trigger name="barn_saved">
        <events><unit_approaches unit="hale" near="marker" range="2"/></events>
        <actions>
          <stop_timer timer="barn_burns"/>
          <complete_objective objective="douse_the_barn"/>
          <increase variable="purse" by="25"/>
          <message text="The elder presses 25 crowns on you." to="company"/>
          <go phase="leaving"/>
        </actions>
      </trigger>
      <trigger name="barn_lost">
        <events><timer_expires timer="barn_burns"/></events>
        <actions><fail_objective objective="douse_the_barn"/><go phase="leaving"/></actions>
      </trigger>
    </phase>

    <phase name="leaving">
      <trigger name="villagers_join">
        <events><phase_starts/></events>
        <actions>
          <clear variable="errand"/>
          <append variable="refugees" value="folk"/>
          <clear variable="folk"/>
          <add_objective objective="shelter_villagers" text="Optional: bring a villager to Highmarket" to="company"/>
          <order unit="wagons()" mode="insert" name="alder"/>
          <call action="drive([center(camp)])"/>
          <call action="tell('Elder', 'They will be back. Take us with you.')"/>
        </actions>
      </trigger>
    </phase>

    <phase name="ashes">
      <trigger name="regret">
        <events><phase_starts/></events>
        <actions><call action="say(hale, 'Too late. See to the wagons.')"/></actions>
      </trigger>
    </phase>
  </behavior>
</library>
