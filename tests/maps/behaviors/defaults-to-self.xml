<!-- An action's unit and a missing near default to self; an event's unit doesn't. -->
<map format="1" name="defaults_to_self">
  <include file="../world.xml"/>
  <behavior name="empath">
    <trigger>
      <events><unit_damaged/></events>
      <actions>
        <log text="{self} feels for {event.unit}"/>
        <heal amount="5"/>
        <teleport to="gate"/>
      </actions>
    </trigger>
    <trigger>
      <events><unit_approaches unit="fang" range="1"/></events>
      <actions><log text="{event.unit} is near {event.near}"/></actions>
    </trigger>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <set variable="ann.life" to="10"/>
      <attach unit="ann" as="empath"/>
      <damage unit="bob" amount="1"/>
      <wait for="1s"/>
      <log text="{ann.life} {bob.life}"/>
      <teleport unit="fang" to="gate"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 ann feels for bob
1.000 15 39
1.000 fang is near ann
-->
