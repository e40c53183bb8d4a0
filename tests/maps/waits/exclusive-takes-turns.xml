<!-- One run at a time is in the blocks of a label, first come first served, across triggers. -->
<map format="1" name="exclusive_takes_turns">
  <include file="../world.xml"/>
  <trigger name="late">
    <events><after delay="1s"/></events>
    <actions><exclusive name="talk"><log text="late"/><wait for="2s"/></exclusive></actions>
  </trigger>
  <trigger name="speaker">
    <events><raised event="ping"/></events>
    <actions><exclusive name="talk"><log text="speaker {event.n}"/><wait for="2s"/></exclusive></actions>
  </trigger>
  <trigger name="other">
    <events><after delay="1s"/></events>
    <actions><exclusive name="play"><log text="another label"/></exclusive></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="ping(1)"/>
      <raise event="ping(2)"/>
      <wait for="1.5s"/>
      <raise event="ping(3)"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 speaker 1
1.000 another label
2.000 speaker 2
4.000 late
6.000 speaker 3
-->
