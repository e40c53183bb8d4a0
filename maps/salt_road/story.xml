<?xml version="1.0" encoding="UTF-8"?>
<!-- The thread through the chapters: checkpoints, the clock, victory and defeat. -->
<library format="1">
  <preset name="chapter">
    <option name="brinewell"/><option name="ford"/><option name="alder"/>
    <option name="night"/><option name="gorge"/><option name="highmarket"/>
  </preset>
  <record name="chapter_plan">
    <field name="heading" type="text"/>
    <field name="start" type="region"/>
    <field name="script" type="behavior"/>
  </record>
  <constant name="plans" type="chapter_plan[chapter]" value="[
    brinewell:  chapter_plan('I. Brinewell', salt_pans, leaving_brinewell),
    ford:       chapter_plan('II. The Ford', town_gate, crossing_the_ford),
    alder:      chapter_plan('III. Smoke over Alder', far_bank, saving_alder),
    night:      chapter_plan('IV. The Long Night', camp, holding_the_camp),
    gorge:      chapter_plan('V. The Gorge', camp, passing_the_gorge),
    highmarket: chapter_plan('VI. Highmarket', east_bank, reaching_highmarket)]"/>

  <variable name="current" type="chapter" value="brinewell" doc="The host can set it, to resume a campaign."/>
  <variable name="purse" type="int" value="30" doc="The company's crowns."/>
  <variable name="errand" type="unit" doc="What the captain should walk up to just now, if anything."/>
  <event name="chapter_starts"><param name="which" type="chapter"/></event>
  <event name="chapter_ends"><param name="next" type="chapter"/></event>
  <event name="salt_delivered"/>
  <objective name="deliver_salt"/>
  <timer name="fair_closes"/>

  <record name="checkpoint">
    <field name="living" type="unit[]"/>
    <field name="refugees" type="unit[]"/>
    <field name="purse" type="int"/>
  </record>
  <variable name="saved" type="checkpoint"/>
  <variable name="retries" type="int" value="2"/>
  <button name="surrender"/>

  <action name="open_chapter">
    <actions>
      <set variable="saved"
           to="checkpoint(all_units() where it in soldiers or it in wagon or it in refugees, refugees, purse)"/>
      <message text="{plans[current].heading}" to="company"/>
      <raise event="chapter_starts(current)"/>
    </actions>
  </action>

  <trigger name="opening">
    <events><map_starts/></events>
    <actions>
      <add_objective objective="deliver_salt" text="Bring a wagon to Highmarket before the fair closes" to="company"/>
      <show_button button="surrender" text="Surrender" to="company"/>
      <start_timer timer="fair_closes" for="9min"/>
      <teleport unit="all_units() where not (it in plans[current].start)" to="random_point(plans[current].start)"/>
      <call action="open_chapter"/>
    </actions>
  </trigger>

  <trigger name="turn_the_page">
    <events><raised event="chapter_ends"/></events>
    <actions>
      <detach player="company" behavior="plans[current].script"/>
      <remove_unit unit="units_of(marker)"/>
      <heal unit="wagons()" amount="60"/>
      <set variable="current" to="event.next"/>
      <call action="open_chapter"/>
    </actions>
  </trigger>

  <trigger name="setback" overlap="ignore" doc="Back to the start of the chapter. The clock is not put back.">
    <events><unit_dies unit="hale"/><becomes_true that="count(wagons()) == 0"/></events>
    <actions>
      <if that="retries == 0"><call action="lose(if(hale.alive, 'the salt is lost', 'the captain is dead'))"/></if>
      <else>
        <increase variable="retries" by="-1"/>
        <message text="That is not how the story goes. Retries left: {retries}." to="company"/>
        <detach player="company" behavior="plans[current].script"/>
        <remove_unit unit="all_units()"/>
        <wait for="3s"/>
        <revive unit="saved.living" at="random_point(plans[current].start)"/>
        <detach unit="saved.living" behavior="escort"/>
        <set variable="refugees" to="saved.refugees"/>
        <set variable="purse" to="saved.purse"/>
        <call action="open_chapter"/>
      </else>
    </actions>
  </trigger>

  <trigger name="hurry_up">
    <events><after delay="8min"/></events>
    <actions><call action="tell('Carter', 'They strike the tents in a minute!')"/></actions>
  </trigger>
  <trigger name="too_late">
    <events><timer_expires timer="fair_closes"/></events>
    <actions><call action="lose('the fair has closed')"/></actions>
  </trigger>
  <trigger name="give_in">
    <events><button_pressed button="surrender"/></events>
    <actions><call action="lose('the company has surrendered')"/></actions>
  </trigger>

  <action name="lose">
    <param name="reason" type="text"/>
    <actions>
      <fail_objective objective="deliver_salt"/>
      <log text="Defeat: {reason}"/>
      <end_game winner="bandits"/>
    </actions>
  </action>

  <trigger name="victory">
    <events><raised event="salt_delivered"/></events>
    <actions>
      <stop_timer timer="fair_closes"/>
      <complete_objective objective="deliver_salt"/>
      <increase variable="purse" by="100 * count(wagons())"/>
      <call action="tell('Guild master', if(count(wagons()) == 3, 'Every last grain!', 'It will do.'))"/>
      <log text="Victory: {count(wagons())} wagons, {count(refugees)} villagers, {purse} crowns"/>
      <end_game winner="company"/>
    </actions>
  </trigger>
</library>
