<!-- A wait ends at its exact millisecond, short or long. -->
<map format="1" name="exact_at_any_length">
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <for_each name="time" in="[1ms, 63ms, 192ms, 3841ms, 61440ms, 5h, 1000h]">
        <wait for="time"/>
        <log text="{now}"/>
      </for_each>
    </actions>
  </trigger>
</map>
<!-- until 2000h -->
<!-- prints
0.001 0.001s
0.064 0.064s
0.256 0.256s
4.097 4.097s
65.537 65.537s
18065.537 18065.537s
3618065.537 3618065.537s
-->
