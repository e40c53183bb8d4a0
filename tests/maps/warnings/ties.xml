<!-- Events in a player's behavior that all players hear, beside those that are tied or meant for all. -->
<map format="1" name="ties">
  <include file="../world.xml"/>
  <button name="buy"/>
  <variable name="raiders" type="group" value="[fang]"/>
  <variable name="boss" type="unit" value="fang"/>
  <property name="hero" of="player" type="unit"/>
  <player name="green"><behave as="shopper"/></player>
  <player name="pink"><behave as="shopper"/></player>
  <player name="solo"><behave as="prologue"/></player>
  <trigger><events><map_starts/></events><actions><show_button button="buy" text="Buy"/></actions></trigger>
  <behavior name="shopper" of="player">
    <param name="prey" type="unit_type" value="wolf"/>
    <param name="word" type="text" value="-buy"/>
    <variable name="pet" type="unit" value="ann"/>
    <variable name="home" type="region" value="yard"/>
    <function name="is_mine" type="bool" value="who == self"><param name="who" type="player"/></function>

    <trigger><events><chat/></events></trigger> <!-- warning: untied-event -->
    <trigger><events><chat text="-buy"/></events></trigger> <!-- warning: untied-event -->
    <trigger><events><chat><filter param="text" variable="word"/></chat></events></trigger> <!-- warning: untied-event -->
    <trigger><events><button_pressed button="buy"/></events></trigger> <!-- warning: untied-event -->
    <trigger><events><button_pressed button="any"/></events></trigger> <!-- warning: untied-event -->
    <trigger><events><player_leaves/></events></trigger> <!-- warning: untied-event -->
    <trigger><events><unit_dies/></events></trigger> <!-- warning: untied-event -->
    <trigger><events><unit_dies unit="wolf"/></events></trigger> <!-- warning: untied-event -->
    <trigger><events><unit_dies unit="prey"/></events></trigger> <!-- warning: untied-event -->
    <trigger><events><unit_dies unit="blue"/></events></trigger> <!-- warning: untied-event -->
    <trigger><events><unit_dies unit="raiders"/></events></trigger> <!-- warning: untied-event -->
    <trigger><events><unit_enters unit="infantry" region="yard"/></events></trigger> <!-- warning: untied-event -->
    <trigger>
      <events><unit_dies unit="wolf"/></events> <!-- warning: untied-event -->
      <conditions><check that="event.source != none and pet.alive"/></conditions>
      <actions><message text="{event.source} has made you rich" to="self"/></actions>
    </trigger>
    <trigger>
      <events><behavior_starts/></events>
      <actions>
        <wait_for_event><button_pressed button="buy"/></wait_for_event> <!-- warning: untied-event -->
        <wait_for_event><button_pressed button="buy" player="self"/></wait_for_event>
      </actions>
    </trigger>

    <trigger><events><chat player="self" text="-buy"/></events></trigger>
    <trigger><events><chat player="any" text="-buy"/></events></trigger>
    <trigger><events><chat player="ally"/></events></trigger>
    <trigger><events><chat player="red"/></events></trigger>
    <trigger><events><unit_dies unit="wolf" source="self"/></events></trigger>
    <trigger><events><unit_dies unit="wolf" source="any"/></events></trigger>
    <trigger><events><unit_dies unit="marine and self"/></events></trigger>
    <trigger><events><unit_enters unit="marine and any" region="yard"/></events></trigger>
    <trigger><events><unit_dies unit="enemy"/></events></trigger>
    <trigger><events><unit_dies unit="fang"/></events></trigger>
    <trigger><events><unit_dies unit="boss"/></events></trigger>
    <trigger><events><unit_dies unit="pet"/></events></trigger>
    <trigger><events><unit_dies><filter param="unit" function="self.hero"/></unit_dies></events></trigger>
    <trigger><events><unit_enters region="home"/></events></trigger>
    <trigger><events><raised event="ping"/><every period="1s"/></events></trigger>
    <trigger>
      <events><button_pressed button="buy"/></events>
      <conditions><check that="event.player == self"/></conditions>
    </trigger>
    <trigger>
      <events><button_pressed button="buy"/></events>
      <conditions><check that="is_mine(event.player)"/></conditions>
    </trigger>
    <trigger>
      <events><unit_dies unit="wolf"/></events>
      <actions><if that="event.source in self"><log text="mine"/></if></actions>
    </trigger>
  </behavior>

  <!-- Only one player has these two. -->
  <button name="go_on"/>
  <behavior name="prologue" of="player">
    <trigger>
      <events><unit_enters unit="marine" region="yard"/></events>
      <actions><show_button button="go_on" text="Go on" to="self"/><attach as="chapter"/></actions>
    </trigger>
  </behavior>
  <behavior name="chapter" of="player">
    <trigger><events><unit_dies unit="wolf"/><button_pressed button="go_on"/></events></trigger>
    <trigger><events><button_pressed button="buy"/></events></trigger> <!-- warning: untied-event -->
    <trigger><events><chat text="-buy"/></events></trigger> <!-- warning: untied-event -->
    <trigger><events><unit_dies/></events></trigger> <!-- warning: untied-event -->
  </behavior>
  <behavior name="quest" of="player">
    <trigger><events><unit_dies unit="wolf"/></events></trigger> <!-- warning: untied-event -->
  </behavior>
  <trigger><events><player_joins/></events><actions><attach player="event.player" as="quest"/></actions></trigger>
</map>
