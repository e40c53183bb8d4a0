<!-- A run that leaves a block and comes straight back stands behind those who were waiting. -->
<map format="1" name="exclusive_no_barging">
  <trigger name="greedy">
    <events><map_starts/></events>
    <actions>
      <repeat times="2">
        <exclusive name="talk"><log text="greedy"/><wait for="1s"/></exclusive>
        <log text="greedy left"/>
      </repeat>
    </actions>
  </trigger>
  <trigger name="patient">
    <events><map_starts/></events>
    <actions><exclusive name="talk"><log text="patient"/><wait for="1s"/></exclusive></actions>
  </trigger>
</map>
<!-- prints
0.000 greedy
1.000 greedy left
1.000 patient
2.000 greedy
3.000 greedy left
-->
