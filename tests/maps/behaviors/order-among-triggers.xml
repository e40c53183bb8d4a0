<!-- A behavior's triggers stand where it stands in the file, unit after unit in order of attachment. -->
<map format="1" name="order_among_triggers">
  <include file="../world.xml"/>
  <trigger name="before">
    <events><raised event="ping"/></events>
    <actions><log text="before"/></actions>
  </trigger>
  <behavior name="listener">
    <trigger name="one">
      <events><raised event="ping"/></events>
      <actions><log text="{self} one"/></actions>
    </trigger>
    <trigger name="two">
      <events><raised event="ping"/></events>
      <actions><log text="{self} two"/></actions>
    </trigger>
  </behavior>
  <trigger name="behind">
    <events><raised event="ping"/></events>
    <actions><log text="behind"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <attach unit="bob" as="listener"/>
      <attach unit="ann" as="listener"/>
      <raise event="ping(1)"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 before
0.000 bob one
0.000 bob two
0.000 ann one
0.000 ann two
0.000 behind
-->
