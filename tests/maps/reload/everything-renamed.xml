<!-- Each kind of declaration keeps its state over a rename, also where two trade their names. -->
<map format="1">
  <player name="player1"/>
  <preset name="preset1"><option name="calm"/><option name="option1"/></preset>
  <record name="record1"><field name="field1" type="preset1"/></record>
  <property name="property1" type="int[]"/>
  <unit_type name="type1"><behave as="behavior1(4)"/></unit_type>
  <unit name="unit1" type="type1" owner="player1" at="point(0, 0)"/>
  <variable name="pairs" type="record1[]"/>
  <variable name="left" type="int"/>
  <variable name="right" type="int"/>
  <timer name="timer1"/>
  <behavior name="behavior1">
    <param name="param1" type="int"/>
    <variable name="variable1" type="int"/>
    <phase name="idle">
      <trigger>
        <events><after delay="1s"/></events>
        <actions><set variable="variable1" to="6"/><go phase="phase1"/></actions>
      </trigger>
    </phase>
    <phase name="phase1">
      <trigger name="trigger1">
        <events><phase_starts/></events>
        <actions><wait for="3s"/><log text="{self} {param1} {variable1}"/></actions>
      </trigger>
    </phase>
  </behavior>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <append variable="pairs" value="record1(option1)"/><append variable="unit1.property1" value="3"/>
      <set variable="left" to="1"/><set variable="right" to="2"/><start_timer timer="timer1" for="5s"/>
    </actions>
  </trigger>
  <trigger>
    <events><timer_expires timer="timer1"/></events>
    <actions><log text="{pairs[0].field1} {unit1.property1} {unit1.owner} {count(players())} {left} {right}"/></actions>
  </trigger>
</map>
<!-- edited at 2s
player1
player2
name="player2"
name="player2" was="player1"
preset1
preset2
name="preset2"
name="preset2" was="preset1"
option1
option2
name="option2"
name="option2" was="option1"
record1
record2
name="record2"
name="record2" was="record1"
field1
field2
name="field2"
name="field2" was="field1"
property1
property2
name="property2"
name="property2" was="property1"
type1
type2
name="type2"
name="type2" was="type1"
behavior1
behavior2
name="behavior2"
name="behavior2" was="behavior1"
unit1
unit2
name="unit2"
name="unit2" was="unit1"
timer1
timer2
name="timer2"
name="timer2" was="timer1"
param1
param2
name="param2"
name="param2" was="param1"
variable1
variable2
name="variable2"
name="variable2" was="variable1"
phase1
phase2
name="phase2"
name="phase2" was="phase1"
trigger1
trigger2
name="trigger2"
name="trigger2" was="trigger1"
type="int[]"
type="real[]"
name="left"
name="left" was="right"
name="right" 
name="right" was="left" 
-->
<!-- prints
4.000 unit2 4 6
5.000 option2 [3] player2 1 2 1
-->
