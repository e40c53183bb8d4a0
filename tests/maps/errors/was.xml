<!-- An old name is a name, and only one declaration of a kind and place can have had it. -->
<map format="1">
  <variable name="coins" was="gold" type="int"/>
  <variable name="gems" was="gold" type="int"/> <!-- error: gold -->
  <variable name="ore" was="iron ore" type="int"/> <!-- error: space -->
  <timer name="clock" was="gold"/>
  <record name="pair"><field name="a" was="x" type="int"/></record>
  <record name="couple">
    <field name="a" was="x" type="int"/>
    <field name="b" was="x" type="int"/> <!-- error: two -->
  </record>
  <behavior name="pet" was="beast">
    <phase name="idle" was="lazy"><trigger name="doze" was="nap"/></phase>
    <phase name="busy"><trigger name="sleep" was="nap"/></phase> <!-- error: nap -->
  </behavior>
  <trigger name="count_up" was="nap">
    <locals>
      <variable name="i" was="n" type="int"/>
      <variable name="j" was="n" type="int"/> <!-- error: two -->
    </locals>
  </trigger>
</map>
