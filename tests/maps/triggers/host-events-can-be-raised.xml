<!-- A map can raise the events that a host raises, and their defaults apply. -->
<map format="1" name="host_events_can_be_raised">
  <include file="../world.xml"/>
  <button name="build"/>
  <trigger name="said">
    <events><chat/></events>
    <actions><log text="{event.player}: {event.text}"/></actions>
  </trigger>
  <trigger name="pressed">
    <events><button_pressed button="build"/></events>
    <actions><log text="{event.player} pressed {event.button}"/></actions>
  </trigger>
  <trigger name="used">
    <events><ability_used ability="7"/></events>
    <actions><log text="{event.unit} {event.ability} {event.target} {event.at}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="chat(red, 'hi')"/>
      <raise event="button_pressed(blue, build)"/>
      <raise event="ability_used(ann, 6)"/>
      <raise event="ability_used(ann, 7)"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 red: hi
0.000 blue pressed build
0.000 ann 7 none (0, 0)
-->
