<!-- What server.c plays: whoever joins is to hit the ogre three times. -->
<map format="1" name="zone">
  <player name="wild"/>
  <property name="gold" of="player" type="int"/>
  <unit_type name="hero"/>
  <unit_type name="ogre"/>
  <unit name="grum" type="ogre" owner="wild" at="point(20, 0)"/>
  <region name="lair"><rect x="16" y="-5" width="10" height="10"/></region>
  <objective name="thrash"/>

  <trigger name="dawn"><events><map_starts/></events><actions><log text="dawn"/></actions></trigger>
  <trigger name="welcome">
    <events><player_joins/></events>
    <actions><attach player="event.player" as="quest"/></actions>
  </trigger>
  <trigger name="growl">
    <events><unit_enters region="lair" unit="hero"/></events>
    <actions><log text="who comes?"/></actions>
  </trigger>

  <behavior name="quest" of="player">
    <variable name="hits" type="int"/>
    <phase name="hunting">
      <trigger name="begin">
        <events><behavior_starts/></events>
        <actions><add_objective objective="thrash" text="Thrash the ogre" to="self"/></actions>
      </trigger>
      <trigger name="hit">
        <events><unit_damaged unit="grum" source="self"/></events>
        <actions>
          <increase variable="hits"/>
          <increase variable="self.gold" by="5"/>
          <show_progress objective="thrash" done="hits" total="3" to="self"/>
        </actions>
      </trigger>
    </phase>
  </behavior>
</map>
