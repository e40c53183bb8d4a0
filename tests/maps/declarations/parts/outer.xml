<!-- A library that includes its neighbor, and reads a constant of the map that includes it. -->
<library format="1">
  <include file="greeter.xml"/>
  <trigger name="outer">
    <events><map_starts/></events>
    <actions><log text="outer {level}"/></actions>
  </trigger>
</library>
