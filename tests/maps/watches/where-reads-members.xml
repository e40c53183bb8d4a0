<!-- A watch over a where follows the fields of every member. -->
<map format="1" name="where_reads_members">
  <include file="../world.xml"/>
  <trigger name="wounded">
    <events><becomes_true that="count(units_of(red) where it.life lt 40) == 2"/></events>
    <actions><log text="both hurt"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="1s"/>
      <damage unit="ann" amount="1"/>
      <wait for="1s"/>
      <damage unit="bob" amount="1"/>
    </actions>
  </trigger>
</map>
<!-- prints
2.000 both hurt
-->
