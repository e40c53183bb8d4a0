<!-- random_point stays inside the region, and reaches each of its shapes. -->
<map format="1" name="random_point">
  <region name="islands">
    <circle x="0" y="0" radius="2"/>
    <polygon><point x="900" y="0"/><point x="904" y="0"/><point x="900" y="4"/></polygon>
  </region>
  <variable name="spots" type="point[]"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <repeat times="300"><append variable="spots" value="random_point(islands)"/></repeat>
      <log text="{spots where not (it in islands)} {count(spots where it.x lt 0) gt 30} {count(spots where it.x gt 900) gt 30}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [] true true
-->
