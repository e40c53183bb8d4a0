<!-- repeat counts its turns once, and takes none for zero or less. -->
<map format="1" name="repeat">
  <variable name="n" type="int" value="2"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <repeat times="n"><increase variable="n"/></repeat>
      <repeat times="4 - n"><log text="zero"/></repeat>
      <repeat times="-n"><log text="negative"/></repeat>
      <log text="{n}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 4
-->
