<!-- The map of player-1.save and bank-1.save. They were made 4s after eve got `quest` and a hero, with its units.
     In the world of journey-2.save and journey-2.rec, she came at the start, was removed and came again, and 1s passed. -->
<map format="1" name="journey">
  <unit_type name="hero" max_life="100"/>
  <objective name="hunt"/>
  <property name="fame" of="player" type="int"/>
  <variable name="wins" type="int" bank="true"/>
  <behavior name="quest" of="player">
    <param name="hero" type="unit"/>
    <timer name="limit"/>
    <trigger>
      <events><behavior_starts/></events>
      <actions>
        <increase variable="wins"/>
        <increase variable="self.fame" by="7"/>
        <add_objective objective="hunt" text="狩猎" to="self"/>
        <show_progress objective="hunt" done="2" total="5" to="self"/>
        <modify unit="hero" field="max_life" by="50" for="8s"/>
        <start_timer timer="limit" for="20s"/>
        <exclusive name="talk" per="self">
          <wait for="10s"/>
          <log text="{self} {self.fame} {hero.max_life} {wins}"/>
        </exclusive>
      </actions>
    </trigger>
    <trigger>
      <events><timer_expires timer="limit"/></events>
      <actions><fail_objective objective="hunt" to="self"/></actions>
    </trigger>
  </behavior>
</map>
