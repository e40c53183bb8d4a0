<?xml version="1.0" encoding="UTF-8"?>
<!-- Chapter V: a rockslide, a traitor, and a toll to pay or to refuse. -->
<library format="1">
  <objective name="find_a_way"/>
  <objective name="pass_the_bridge"/>
  <constant name="toll" type="int" value="60"/>
  <button name="pay_toll"/>
  <button name="refuse_toll"/>
  <event name="toll_demanded"/>

  <trigger name="start_gorge">
    <events><raised event="chapter_starts"><filter param="which" preset="gorge"/></raised></events>
    <actions><attach player="company" as="passing_the_gorge"/></actions>
  </trigger>

  <behavior name="passing_the_gorge" of="player">
    <variable name="traitor" type="unit"/>
    <action name="hide_the_offer">
      <actions><hide_button button="pay_toll" to="company"/><hide_button button="refuse_toll" to="company"/></actions>
    </action>

    <phase name="in_the_gorge">
      <trigger name="set_the_scene" doc="Undoes whatever an earlier try has left.">
        <events><phase_starts/></events>
        <actions>
          <call action="hide_the_offer"/>
          <clear_ground region="gorge_floor"/>
          <block_ground region="toll_bridge"/>
          <set_alliance player="company" with="toll_keepers" stance="neutral"/>
          <create_unit type="toll_man" owner="toll_keepers" at="point(162, random(27, 33))" count="4"/>
          <call action="drive(gorge_road)"/>
          <call action="tell('Lennick, the guide', 'The gorge is quickest. Trust me.')"/>
        </actions>
      </trigger>
      <trigger name="rockslide" once="true">
        <events><unit_enters unit="wagon" region="gorge_mouth"/></events>
        <actions>
          <damage unit="units_in(gorge_floor)" amount="60"/>
          <block_ground region="gorge_floor"/>
          <message text="The cliff comes down across the road." to="company"/>
        </actions>
      </trigger>
      <trigger name="no_way_on">
        <events><raised event="escort_blocked"><filter param="unit" value="wagon"/></raised></events>
        <actions><go phase="on_the_track"/></actions>
      </trigger>
    </phase>

    <phase name="on_the_track">
      <trigger name="detour">
        <events><phase_starts/></events>
        <actions>
          <add_objective objective="find_a_way" text="Take the goat track, to the south" to="company"/>
          <call action="drive(goat_track)"/>
          <call action="say(rook, 'That was powder. And where is our guide?')"/>
        </actions>
      </trigger>
      <trigger name="betrayal" once="true">
        <events><unit_enters unit="wagon" region="track_top"/></events>
        <actions>
          <create_unit type="duellist" owner="bandits" at="point(148, 11)" into="traitor">
            <with property="title" value="Lennick"/>
          </create_unit>
          <attach unit="traitor" as="kiter(sight: 14)"/>
          <call action="ambush(slinger, 3, circle(traitor, 2))"/>
          <call action="say(traitor, 'The Baron pays better, Captain. Sorry about the wheel.')"/>
        </actions>
      </trigger>
      <trigger name="plea" once="true">
        <events><unit_damaged unit="traitor"/></events>
        <conditions><check that="traitor.life_percent lt 40"/></conditions>
        <actions><call action="say(traitor, 'Wait! We could split it!')"/></actions>
      </trigger>
      <trigger name="blood_money">
        <events><unit_dies unit="traitor"/></events>
        <actions>
          <increase variable="purse" by="10"/>
          <call action="say(moss, 'Ten crowns. He sold us for ten crowns.')"/>
        </actions>
      </trigger>
      <trigger name="down_again">
        <events><becomes_true that="wagons_in(bridgehead) and count(units_of(bandits)) == 0"/></events>
        <actions><complete_objective objective="find_a_way"/><go phase="at_the_toll"/></actions>
      </trigger>
    </phase>

    <phase name="at_the_toll">
      <trigger name="demand">
        <events><phase_starts/></events>
        <actions>
          <add_objective objective="pass_the_bridge" text="Get over the toll bridge" to="company"/>
          <show_button button="pay_toll" text="Pay {toll} of your {purse} crowns" to="company"/>
          <show_button button="refuse_toll" text="Fight" to="company"/>
          <raise event="toll_demanded()"/>
          <call action="tell('Toll keeper', 'Sixty crowns, or learn to fly.')"/>
        </actions>
      </trigger>
      <trigger name="pay">
        <events><button_pressed button="pay_toll"/></events>
        <actions>
          <if that="purse ge toll"><increase variable="purse" by="-toll"/><go phase="crossing"/></if>
          <call action="tell('Toll keeper', 'Count it again.')"/>
        </actions>
      </trigger>
      <trigger name="refuse" doc="Their patience has an end too.">
        <events>
          <button_pressed button="refuse_toll"/>
          <unit_attacked unit="toll_keepers"/>
          <after delay="45s"/>
        </events>
        <actions><go phase="brawl"/></actions>
      </trigger>
      <trigger name="close_the_offer">
        <events><phase_ends/></events>
        <actions><call action="hide_the_offer"/></actions>
      </trigger>
    </phase>

    <phase name="brawl">
      <trigger name="draw_swords">
        <events><phase_starts/></events>
        <actions>
          <set_alliance player="company" with="toll_keepers" stance="enemy"/>
          <attach unit="units_of(toll_keepers)" as="raider"/>
          <call action="say(hale, 'We will take the lesson.')"/>
        </actions>
      </trigger>
      <trigger name="strongbox">
        <events><becomes_true that="count(units_of(toll_keepers)) == 0"/></events>
        <actions>
          <increase variable="purse" by="40"/>
          <message text="There are 40 crowns in the strongbox." to="company"/>
          <go phase="crossing"/>
        </actions>
      </trigger>
    </phase>

    <phase name="crossing">
      <trigger name="lift_the_bar">
        <events><phase_starts/></events>
        <actions>
          <clear_ground region="toll_bridge"/>
          <call action="drive([center(east_bank)])"/>
        </actions>
      </trigger>
      <trigger name="over">
        <events><becomes_true that="wagons_in(east_bank)"/></events>
        <actions>
          <complete_objective objective="pass_the_bridge"/>
          <raise event="chapter_ends(highmarket)"/>
        </actions>
      </trigger>
    </phase>
  </behavior>
</library>
