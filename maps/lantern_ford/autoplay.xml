<?xml version="1.0" encoding="UTF-8"?>
<!-- The computer at a player's controls. 由电脑代替玩家操作。 -->
<library format="1">
  <button name="take_command"/>

  <behavior name="autoplay" of="player">
    <function name="prey" type="unit" value="nearest_unit(self.story.hero, units_of(wolf))"/>

    <trigger name="offer_controls">
      <events><behavior_starts/></events>
      <actions><show_button button="take_command" text="{take_command_text}" to="self"/></actions>
    </trigger>
    <trigger name="hand_over">
      <events><button_pressed player="self" button="take_command"/></events>
      <actions><hide_button button="take_command" to="self"/><detach player="self" behavior="autoplay"/></actions>
    </trigger>

    <trigger name="think">
      <events><every period="1s" while="self.present and status(bounty, self) != completed"/></events>
      <locals><variable name="hero" type="unit" value="self.story.hero"/></locals>
      <conditions><check that="self.story.hero.alive"/></conditions>
      <actions>
        <if that="in_phase(self, story.talking)"><raise event="answered(self, if(self.party == 0, for_pay, for_free))"/></if>
        <else_if that="in_phase(self, story.stranger) or in_phase(self, story.returning)">
          <order unit="hero" lasts="behavior"><move to="center(porch)"/></order>
        </else_if>
        <else_if that="in_phase(self, story.escorting)">
          <order unit="hero" lasts="behavior"><follow target="self.story.pedlar"/></order>
        </else_if>
        <else_if that="prey() != none"><order unit="hero" lasts="behavior"><attack target="prey()"/></order></else_if>
      </actions>
    </trigger>
  </behavior>
</library>
