<map format="1" name="players" doc="Many players, each with a hero and a quest of its own.">
  <player name="wild"/>
  <unit_type name="hero"/>
  <unit_type name="wolf"/>
  <objective name="hunt"/>
  <variable name="result" type="int"/>

  <behavior name="players" of="player">
    <variable name="kills" type="int"/>
    <trigger>
      <events><unit_dies unit="wolf" source="self"/></events>
      <actions><increase variable="kills"/><increase variable="result"/></actions>
    </trigger>
  </behavior>
  <behavior name="units">
    <variable name="kills" type="int"/>
    <trigger>
      <events><unit_dies unit="wolf" source="self"/></events>
      <actions><increase variable="kills"/><increase variable="result"/></actions>
    </trigger>
  </behavior>

  <behavior name="quest" of="player" extends="players">
    <timer name="limit"/>
    <trigger>
      <events><behavior_starts/></events>
      <actions>
        <add_objective objective="hunt" text="Kill ten wolves" to="self"/>
        <start_timer timer="limit" for="1h"/>
        <exclusive name="talk" per="self"><wait_until that="kills ge 10"/></exclusive>
        <complete_objective objective="hunt" to="self"/>
      </actions>
    </trigger>
  </behavior>

  <trigger name="enemies">
    <actions><increase variable="result" by="count(enemies(wild))"/></actions>
  </trigger>
  <trigger name="broadcast">
    <actions><message text="Hear ye."/></actions>
  </trigger>
</map>
