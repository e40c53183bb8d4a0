<map format="1" name="watches" doc="A watch on every unit.">
  <unit_type name="soldier"><behave as="temper"/></unit_type>
  <property name="rage" type="int" doc="The host sets it."/>
  <variable name="result" type="int"/>

  <behavior name="temper">
    <trigger name="boil_over">
      <events><becomes_true that="self.rage gt 5"/></events>
      <actions><increase variable="result"/></actions>
    </trigger>
  </behavior>
</map>
