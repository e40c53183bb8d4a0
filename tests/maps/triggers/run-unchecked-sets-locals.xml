<!-- run with check false skips the conditions, but not the locals. -->
<map format="1" name="run_unchecked_sets_locals">
  <trigger name="picky">
    <locals><variable name="n" type="int" value="7"/></locals>
    <conditions><check that="n == 0"/></conditions>
    <actions><log text="{n}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <run trigger="picky"/>
      <run trigger="picky" check="false"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 7
-->
