<!-- Arguments go by position or by name, and a parameter's value is its default. -->
<map format="1" name="named_arguments">
  <function name="cost" type="int" value="base * 10 + extra">
    <param name="base" type="int"/>
    <param name="extra" type="int" value="7"/>
  </function>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <log text="{cost(1)} {cost(1, 2)} {cost(extra: 3, base: 2)} {cost(3, extra: 0)} {clamp(high: 5, low: 1, x: 9)}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 17 12 23 30 5
-->
