<!-- Runs beside, results, locals among actions and tables of unit types all follow an edit. -->
<map format="1" name="results_and_declared_locals">
  <unit_type name="wolf"/>
  <unit_type name="bat"/>
  <variable name="kills" type="int[unit_type]" value="[wolf: 1, bat: 2]"/>
  <timer name="bomb"/>
  <action name="double" type="int">
    <param name="n" type="int"/>
    <actions><wait for="2s"/><log text="{n}"/><return value="n * 2"/></actions>
  </action>
  <action name="doomed"><actions><wait for="2s"/><log text="never"/></actions></action>
  <trigger name="main">
    <events><map_starts/></events>
    <actions>
      <call action="double(1)" wait="false"/><call action="doomed()" wait="false"/>
      <start_timer timer="bomb" for="10s"/>
      <variable name="old" type="int" value="5"/>
      <variable name="result" type="int"/>
      <call action="double(old)" into="result"/>
      <log text="{old} {result} {kills}"/>
      <wait_until that="remaining(bomb) le 7s"/>
      <log text="done"/>
    </actions>
  </trigger>
  <trigger name="alarm">
    <events><becomes_true that="remaining(bomb) le 6s"/></events>
    <actions><log text="six"/></actions>
  </trigger>
</map>
<!-- edited at 1s
<unit_type name="wolf"/>
<unit_type name="rat"/><unit_type name="dog" was="wolf"/>
[wolf: 1, bat: 2]
[dog: 1, bat: 2]
<action name="doomed"><actions><wait for="2s"/><log text="never"/></actions></action>
<tag name="unused"/>
<call action="double(1)" wait="false"/><call action="doomed()" wait="false"/>
<log text="new"/>
<variable name="old" type="int" value="5"/>
<variable name="two" type="int" value="2"/><variable name="old" type="int" value="6"/><variable name="more" type="int" value="old + two"/>
n * 2
n * 3
{old} {result}
{old} {more} {result}
-->
<!-- reports dropped a run of the action 'doomed', which is gone -->
<!-- prints
2.000 1
2.000 5
2.000 5 7 15 [rat: 0, dog: 1, bat: 2]
3.000 done
4.000 six
-->
