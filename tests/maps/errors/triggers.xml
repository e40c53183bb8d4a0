<!-- Events, filters, watches and what can be set. -->
<map format="1" name="triggers">
  <include file="../world.xml"/>
  <constant name="most" type="int" value="3"/>
  <variable name="hero" type="unit"/>
  <variable name="patience" type="duration"/>
  <function name="is_late" type="bool" value="if(hero.alive, is_later(), false)"/>
  <function name="is_later" type="bool" value="now gt 1min or is_late()"/>
  <action name="greet"><actions><log text="{event.unit}"/></actions></action> <!-- error: trigger -->
  <trigger name="mourn">
    <events>
      <unit_dies unit="pick(all_units())"/> <!-- error: random -->
      <unit_dies unit="3"/> <!-- error: match -->
      <unit_dies unit="not wolf"/> <!-- error: event.unit -->
      <unit_dies unit="(ann or bob) and red"/> <!-- error: list -->
      <unit_dies unit="friend"/> <!-- error: local -->
      <unit_dies><filter param="unit" value="hero"/></unit_dies> <!-- error: variable="hero" -->
      <unit_dies><filter param="unit" variable="ann"/></unit_dies> <!-- error: value="ann" -->
      <unit_dies><filter param="unit"/></unit_dies> <!-- error: 'preset' -->
      <unit_dies><filter param="unti" value="ann"/></unit_dies> <!-- error: 'unit' -->
      <unit_approaches range="5"/> <!-- error: near -->
      <unit_departs range="5" near="any"/> <!-- error: near -->
    </events>
    <locals><variable name="friend" type="unit" value="event.unit"/></locals>
    <actions>
      <log text="{event.source}"/> <!-- error: unit_approaches -->
      <set variable="event.unit" to="ann"/> <!-- error: parameter -->
      <set variable="most" to="4"/> <!-- error: constant -->
      <set variable="hero.position" to="gate"/> <!-- error: teleport -->
      <for name="i" from="1" to="3"><increase variable="i"/></for> <!-- error: counter -->
      <log text="{i}"/> <!-- error: 'i' -->
      <increase variable="patience"/> <!-- error: by -->
      <append variable="hero" value="ann"/> <!-- error: list -->
      <wait_for_event><every period="1s"/></wait_for_event> <!-- error: <wait> -->
      <raise event="unit_dies(ann, bob)"/> <!-- error: engine -->
    </actions>
  </trigger>
  <trigger name="watch">
    <events>
      <becomes_true that="is_late()"/> <!-- error: poll -->
      <value_changes of="nearest_unit(gate)"/> <!-- error: poll -->
      <becomes_true that="is_late()" poll="1s"/>
    </events>
    <actions><run trigger="mourn"/></actions> <!-- error: event -->
  </trigger>
</map>
