<!-- A type's behavior is on its placed and created units, and a unit's own behave overrides it. -->
<map format="1" name="on_a_type">
  <include file="../world.xml"/>
  <behavior name="crier">
    <param name="word" type="text" value="hello"/>
    <trigger>
      <events><after delay="1s"/></events>
      <actions><log text="{self}: {word}"/></actions>
    </trigger>
  </behavior>
  <unit_type name="herald"><behave as="crier"/></unit_type>
  <unit name="plain" type="herald" owner="red" at="gate"/>
  <unit name="loud" type="herald" owner="red" at="gate"><behave as="crier(word: 'HEY')"/></unit>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="500ms"/>
      <create_unit type="herald" owner="red" at="gate"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 plain: hello
1.000 loud: HEY
1.500 herald#6: hello
-->
