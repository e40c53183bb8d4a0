<!-- Approaches come before map_starts; a trigger of another phase is enabled; a dead unit hears each queued blow. -->
<map format="1" name="what_the_manual_promises">
  <include file="../world.xml"/>
  <behavior name="b">
    <trigger>
      <events><unit_damaged unit="self"/></events>
      <actions><log text="blow of {event.amount}, alive: {self.alive}, other: {is_enabled(other)}"/></actions>
    </trigger>
    <phase name="first"/>
    <phase name="second">
      <trigger name="other"><events><after delay="1s"/></events></trigger>
    </phase>
  </behavior>
  <trigger>
    <events><map_starts/></events>
    <actions><log text="start"/><attach unit="ann" as="b"/><damage unit="ann" amount="10"/><damage unit="ann" amount="30"/></actions>
  </trigger>
  <trigger>
    <events><unit_approaches unit="bob" near="ann" range="50"/></events>
    <actions><log text="approach"/></actions>
  </trigger>
</map>
<!-- prints
0.000 approach
0.000 start
0.000 blow of 10, alive: false, other: true
0.000 blow of 30, alive: false, other: true
-->
