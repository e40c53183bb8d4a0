<!-- An included file's declarations stand where the include stands. -->
<map format="1" name="include_in_place">
  <trigger name="before">
    <events><map_starts/></events>
    <actions><log text="before"/></actions>
  </trigger>
  <include file="parts/greeter.xml"/>
  <trigger name="behind">
    <events><map_starts/></events>
    <actions><log text="behind"/></actions>
  </trigger>
</map>
<!-- prints
0.000 before
0.000 greeter
0.000 behind
-->
