<!-- A map with a little of all that a test can drive and look at. -->
<map format="1" name="keep">
  <use vocabulary="game.xml"/>
  <player name="red" team="1"/>
  <player name="pink" team="1"/>
  <player name="blue" team="2"/>
  <unit_type name="soldier" max_life="100" speed="2" tags="armed"/><unit_type name="mule"/><tag name="armed"/>
  <region name="yard"><circle x="20" y="0" radius="2"/></region>
  <unit name="hero" type="soldier" owner="red" at="point(0, 0)"/>
  <unit name="boss" type="soldier" owner="blue" at="point(50, 0)"><behave as="brute"/></unit>
  <unit name="minion" type="soldier" owner="blue" at="point(60, 0)"><behave as="brute"/></unit>
  <button name="buy" doc="The host shows it."/>
  <constant name="price" type="int" value="5"/>
  <variable name="purse" type="int" value="10"/>
  <variable name="gold" type="int"/>
  <variable name="waves" type="int"/>
  <variable name="rich" type="bool"/>
  <variable name="roll" type="int" value="random(1, 6)"/>
  <event name="alarm"><param name="level" type="int"/></event>

  <action name="pay">
    <param name="amount" type="int"/>
    <actions><increase variable="gold" by="amount"/></actions>
  </action>

  <trigger name="open">
    <events><map_starts/></events>
    <actions><set variable="gold" to="purse + tribute()"/></actions>
  </trigger>
  <trigger name="wave">
    <events><every period="10s"/></events>
    <actions>
      <increase variable="waves"/>
      <create_unit type="soldier" owner="blue" at="point(70, 0)" count="2"/>
      <raise event="alarm(waves)"/>
    </actions>
  </trigger>
  <trigger name="loot">
    <events><looted/></events>
    <actions><call action="pay(event.coins)"/></actions>
  </trigger>
  <trigger name="shop">
    <events><button_pressed button="buy"/></events>
    <actions><call action="pay(-price)"/></actions>
  </trigger>
  <trigger name="riches">
    <events><becomes_true that="gold >= 100"/></events>
    <actions><set variable="rich" to="true"/></actions>
  </trigger>
  <trigger name="help">
    <events><chat text="-help"/></events>
    <actions><message text="Hold the keep" to="event.player"/></actions>
  </trigger>
  <trigger name="greet">
    <events><player_joins/></events>
    <actions><message text="Welcome, {event.player}"/></actions>
  </trigger>
  <trigger name="give_up">
    <events><player_leaves player="red"/></events>
    <actions><end_game/></actions>
  </trigger>
  <trigger name="win">
    <events><unit_dies unit="boss"/></events>
    <actions><wait for="2s"/><end_game winner="red"/></actions>
  </trigger>

  <behavior name="brute">
    <phase name="calm">
      <trigger name="wake">
        <events><unit_damaged unit="self"/></events>
        <actions><yell unit="self" text="Who dares?"/><wait for="1s"/><go phase="angry"/></actions>
      </trigger>
    </phase>
    <phase name="angry">
      <trigger>
        <events><every period="3s"/></events>
        <actions><order><cast spell="fireball" target="top_threat(self)"/><cast spell="cleave"/></order></actions>
      </trigger>
    </phase>
  </behavior>
</map>
