<!-- min, max, abs and clamp work on ints, reals and durations, and keep an int an int. -->
<map format="1" name="min_max_abs_clamp">
  <variable name="n" type="int" value="-4"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{min(n, 2)} {max(n, 2)} {abs(n)} {clamp(n, 0, 9)} {clamp(-n, 0, 9)} {clamp(-n, 0, 3)}"/>
      <log text="{min(n, -4.5)} {max(n, 0.5)} {abs(n / 8)} {clamp(n, -1.5, 1.5)}"/>
      <log text="{min(1s, 900ms)} {max(1s, 1min)} {abs(1s * n)} {clamp(5s, 1s, 2s)}"/>
      <set variable="n" to="max(abs(n), 1)"/>
      <log text="{n}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 -4 2 4 0 4 3
0.000 -4.5 0.5 0.5 -1.5
0.000 0.9s 60s 4s 2s
0.000 4
-->
