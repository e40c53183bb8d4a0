<map format="1" name="toll"> <!-- map-lint allow: never-used, never-starts (the server attaches and raises) -->
  <constant name="toll" type="int" value="10"/>
  <property name="gold" of="player" type="int"/>
  <event name="sells_pelt"><param name="player" type="player"/></event>
  <event name="rings_bell"><param name="player" type="player"/></event>

  <behavior name="traveller" of="player">
    <variable name="crossings" type="int"/>
    <trigger name="sell">
      <events><raised event="sells_pelt" player="self"/></events>
      <actions><increase variable="self.gold" by="10"/></actions>
    </trigger>
    <trigger name="cross">
      <events><raised event="rings_bell" player="self"/></events>
      <conditions><check that="self.gold ge toll"/></conditions>
      <actions>
        <message to="self" text="The ferry is on its way."/>
        <wait for="2s"/>
        <increase variable="self.gold" by="-toll"/>
        <increase variable="crossings"/>
      </actions>
    </trigger>
  </behavior>
</map>
