<map format="1" name="strollers" doc="Wolves that look out for enemies wherever they go.">
  <player name="heroes"/>
  <player name="wild"/>
  <unit_type name="hero"/>
  <unit_type name="wolf"><behave as="lookout"/></unit_type>
  <variable name="result" type="int"/>

  <behavior name="lookout">
    <trigger>
      <events><unit_approaches unit="enemy" range="8"/></events>
      <actions><increase variable="result"/></actions>
    </trigger>
  </behavior>
</map>
