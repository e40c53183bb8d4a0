<!-- A remainder by a constant is worked out without dividing, and is exact at both ends of the range. -->
<!-- prints
0.000 0 0 0 0 0
0.000 0 6 6 6 6
0.000 0 0 7 7 7
0.000 0 1 0 8 8
0.000 0 0 7 4611686018427387902 0
0.000 0 6 6 4611686018427387901 9223372036854775806
0.000 0 6 7 4611686018427387904 9223372036854775806
0.000 0 5 7 4611686018427387896 9223372036854775798
0.000 0 0 1 3 0
-->
<map format="1" name="remainder_by_a_constant">
  <trigger>
    <events><map_starts/></events>
    <actions>
      <for_each name="n" in="[0, 6, 7, 8, 9223372036854775807, 9223372036854775806, -1, -9, -9223372036854775807]">
        <log text="{n % 1} {n % 7} {n % 8} {n % 4611686018427387905} {n % 9223372036854775807}"/>
      </for_each>
    </actions>
  </trigger>
</map>
