<?xml version="1.0" encoding="UTF-8"?>
<!-- One player's story. All of it is in this behavior, so it goes wherever its player is exported to.
     一名玩家的故事。全部状态都在这个行为里，所以导出玩家时会一并带走。 -->
<library format="1">
  <objective name="meet_elder"/>
  <objective name="cull_wolves"/>
  <objective name="guard_pedlar"/>
  <objective name="bounty"/>
  <button name="for_free"/>
  <button name="for_pay"/>
  <button name="not_now"/>
  <event name="answered" doc="A player has chosen an answer to the elder, with a button or by autoplay.">
    <param name="player" type="player"/>
    <param name="button" type="button"/>
  </event>
  <constant name="wolves_to_cull" type="int" value="5"/>
  <constant name="wolves_a_day" type="int" value="3"/>

  <behavior name="story" of="player">
    <variable name="hero" type="unit"/>
    <variable name="pedlar" type="unit" doc="This player's own, while it is on the road."/>
    <variable name="kills" type="int"/>
    <variable name="fee" type="int" doc="What the elder has promised."/>

    <action name="offer">
      <actions>
        <show_button button="for_free" text="{for_free_text}" to="self"/>
        <show_button button="for_pay" text="{for_pay_text}" to="self"/>
        <show_button button="not_now" text="{not_now_text}" to="self"/>
      </actions>
    </action>
    <action name="withdraw_offer">
      <actions>
        <for_each name="choice" in="[for_free, for_pay, not_now]"><hide_button button="choice" to="self"/></for_each>
      </actions>
    </action>

    <trigger name="appear">
      <events><behavior_starts/><player_joins player="self"/></events>
      <actions>
        <if that="hero.alive"><show_unit unit="hero"/></if>
        <else><create_unit type="adventurer" owner="self" at="inn" into="hero"/></else>
      </actions>
    </trigger>
    <trigger name="log_out">
      <events><player_leaves player="self"/></events>
      <conditions><check that="hero.alive"/></conditions>
      <actions><order unit="hero"/><hide_unit unit="hero"/></actions>
    </trigger>
    <trigger name="recover">
      <events><unit_dies unit="hero"/></events>
      <actions>
        <wait for="10s"/>
        <if that="self.present and not hero.alive"><revive unit="hero" at="inn"/></if>
      </actions>
    </trigger>

    <phase name="stranger">
      <trigger name="seek_elder">
        <events><phase_starts/></events>
        <actions><add_objective objective="meet_elder" text="{meet_elder_text}" to="self"/></actions>
      </trigger>
      <trigger name="greet">
        <events><unit_enters unit="hero" region="porch"/></events>
        <actions><go phase="talking"/></actions>
      </trigger>
    </phase>

    <phase name="talking">
      <trigger name="ask">
        <events><phase_starts/></events>
        <actions>
          <message text="{plea}" to="self"/>
          <wait for="2s"/>
          <call action="offer"/>
          <wait_for_event name="answer">
            <button_pressed player="self" button="for_free or for_pay or not_now"/>
            <raised event="answered"><filter param="player" preset="self"/></raised>
          </wait_for_event>
          <call action="withdraw_offer"/>
          <if that="answer.button == not_now"><go phase="stranger"/></if>
          <set variable="fee" to="if(answer.button == for_pay, 20, 0)"/>
          <complete_objective objective="meet_elder" to="self"/>
          <go phase="hunting"/>
        </actions>
      </trigger>
      <trigger name="walk_off">
        <events><unit_leaves unit="hero" region="porch"/><player_leaves player="self"/></events>
        <actions><call action="withdraw_offer"/><go phase="stranger"/></actions>
      </trigger>
    </phase>

    <phase name="hunting">
      <trigger name="set_out">
        <events><phase_starts/></events>
        <actions>
          <add_objective objective="cull_wolves" text="{cull_text(wolves_to_cull)}" to="self"/>
          <message text="{if(fee gt 0, bargain, blessing)}" to="self"/>
        </actions>
      </trigger>
      <trigger name="count_kill">
        <events><raised event="wolf_credited"><filter param="player" preset="self"/></raised></events>
        <actions>
          <increase variable="kills"/>
          <show_progress objective="cull_wolves" done="kills" total="wolves_to_cull" to="self"/>
          <if that="kills == wolves_to_cull">
            <complete_objective objective="cull_wolves" to="self"/>
            <increase variable="self.gold" by="fee"/>
            <go phase="returning"/>
          </if>
        </actions>
      </trigger>
    </phase>

    <phase name="returning">
      <trigger name="seek_pedlar">
        <events><phase_starts/></events>
        <actions><add_objective objective="guard_pedlar" text="{guard_text}" to="self"/></actions>
      </trigger>
      <trigger name="meet_pedlar">
        <events><becomes_true that="self.present and hero in porch"/></events>
        <actions><go phase="escorting"/></actions>
      </trigger>
    </phase>

    <phase name="escorting">
      <trigger name="set_off">
        <events><phase_starts/></events>
        <actions>
          <create_unit type="villager" owner="village" at="center(porch)" into="pedlar"/>
          <attach unit="pedlar" as="escort(road, leader: hero)"/>
          <message text="{stay_close}" to="self"/>
        </actions>
      </trigger>
      <trigger name="arrive">
        <events><raised event="escort_arrives"><filter param="unit" variable="pedlar"/></raised></events>
        <actions>
          <remove_unit unit="pedlar"/>
          <complete_objective objective="guard_pedlar" to="self"/>
          <increase variable="self.gold" by="if(fee gt 0, 10, 50)"/>
          <message text="{if(fee gt 0, thanks, gift)}" to="self"/>
          <go phase="veteran"/>
        </actions>
      </trigger>
      <trigger name="lose_pedlar">
        <events><unit_dies unit="pedlar"/></events>
        <actions>
          <fail_objective objective="guard_pedlar" to="self"/>
          <wait for="10s"/>
          <go phase="returning"/>
        </actions>
      </trigger>
      <trigger name="abandon" doc="The pedlar is the village's, and wouldn't travel with the player. It goes home.">
        <events><player_leaves player="self"/></events>
        <actions><remove_unit unit="pedlar"/><go phase="returning"/></actions>
      </trigger>
    </phase>

    <phase name="veteran">
      <trigger name="new_day" doc="For a player who was away, it happens once on coming back.">
        <events><phase_starts/><daily at="05:00"/></events>
        <actions>
          <clear variable="kills"/>
          <add_objective objective="bounty" text="{bounty_text(wolves_a_day)}" to="self"/>
        </actions>
      </trigger>
      <trigger name="count_bounty">
        <events><raised event="wolf_credited"><filter param="player" preset="self"/></raised></events>
        <conditions><check that="status(bounty, self) == active"/></conditions>
        <actions>
          <increase variable="kills"/>
          <show_progress objective="bounty" done="kills" total="wolves_a_day" to="self"/>
          <if that="kills == wolves_a_day">
            <complete_objective objective="bounty" to="self"/>
            <increase variable="self.gold" by="5"/>
          </if>
        </actions>
      </trigger>
    </phase>
  </behavior>
</library>
