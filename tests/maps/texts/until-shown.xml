<!-- A text keeps its languages in variables, lists, records, events, constants, results and templates. -->
<map format="1" name="until_shown">
  <player name="eve" language="en"/>
  <player name="ida" language="de-AT"/>
  <player name="lin" language="zh-CN"/>

  <text name="halt"><in lang="en">Stop</in><in lang="de">Halt</in><in lang="zh">站住</in></text>
  <text name="shout">
    <param name="line" type="text"/>
    <param name="times" type="int"/>
    <in lang="en">{line}, {times} times!</in>
    <in lang="de">Nein</in>
    <in lang="DE-at">{times}-mal {line}!</in>
  </text>
  <text name="polite"><in lang="en"></in><in lang="zh">请</in></text>
  <record name="speech"><field name="line" type="text"/></record>
  <constant name="script" type="speech[]" value="[speech(halt), speech(shout(halt, 2))]"/>
  <variable name="n" type="int" value="3"/>
  <variable name="lines" type="text[]"/>
  <event name="said"><param name="line" type="text"/></event>
  <objective name="obey"/>
  <action name="think" type="text"><actions><wait for="1s"/><return value="{shout(halt, n)}"/></actions></action>
  <trigger>
    <events><raised event="said" line="Stop"/></events>
    <actions><wait for="1s"/><add_objective objective="obey" text="{polite}{event.line}"/></actions>
  </trigger>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <append variable="lines" value="{polite}"/>
      <append variable="lines" value=""/>
      <call action="think()" into="lines[1]"/>
      <set variable="n" to="4"/>
      <wait for="1s"/>
      <message text="{lines[0]}{lines[1]}"/>
      <message text="{script.line}"/>
      <log text="{lines[1]} {lines[0] == ''}"/>
      <raise event="said(halt)"/>
    </actions>
  </trigger>
</map>
<!-- prints
[2.000] message to eve: Stop, 3 times!
[2.000] message to ida: 3-mal Halt!
[2.000] message to lin: 请站住, 3 times!
[2.000] message to eve: [Stop, Stop, 2 times!]
[2.000] message to ida: [Halt, 2-mal Halt!]
[2.000] message to lin: [站住, 站住, 2 times!]
2.000 Stop, 3 times! true
[3.000] objective obey for eve: Stop
[3.000] objective obey for ida: Halt
[3.000] objective obey for lin: 请站住
-->
