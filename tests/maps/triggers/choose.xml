<!-- choose takes one option, as often as its weight says, and never one of weight 0. -->
<map format="1" name="choose">
  <variable name="counts" type="int[]" value="[0, 0, 0]"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <repeat times="2000">
        <choose>
          <option><increase variable="counts[0]"/></option>
          <option weight="0"><increase variable="counts[1]"/></option>
          <option weight="3"><increase variable="counts[2]"/></option>
        </choose>
      </repeat>
      <log text="{counts[0] + counts[2]} {counts[1]} {counts[0] gt 400 and counts[0] lt 600}"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 2000 0 true
-->
