<!-- Actions with results, calls that don't wait, locals among the actions, and loops with a step. -->
<map format="1" name="results">
  <include file="../world.xml"/>
  <variable name="gold" type="int"/>
  <variable name="prize" type="int"/>
  <variable name="pack" type="group" value="[fang]"/>
  <action name="roll" type="int"><actions><wait for="1s"/><return value="random(1, 6)"/></actions></action>
  <action name="nap"><actions><wait for="1s"/></actions></action>
  <action name="start_nap"><actions><call action="nap" wait="false"/></actions></action>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <variable name="spare" type="int" value="1"/> <!-- warning: never-used -->
      <variable name="unread" type="int"/> <!-- warning: never-used -->
      <variable name="unset" type="int"/> <!-- warning: never-set -->
      <variable name="given" type="int" value="2"/>
      <variable name="title" type="text" value="title"/>
      <call action="roll()" into="unread"/>
      <call action="roll()" into="prize"/>
      <log text="{unset} {given} {prize} {title}"/>
      <log text="title"/> <!-- warning: unbraced-expression -->
      <log text="{pick(['{given}'])}"/> <!-- warning: quoted-placeholder -->
      <set variable="pack.speed" to="it.speed + 1"/>

      <for name="i" from="3" to="1"><log text="{i}"/></for> <!-- warning: unreachable-action -->
      <for name="i" from="-1" to="3" step="-1"><log text="{i}"/></for> <!-- warning: unreachable-action -->
      <for name="i" from="3" to="-1" step="-2"><log text="{i}"/></for>

      <while that="gold lt 3"><call action="roll()" into="gold"/></while>
      <while that="given lt 3"><call action="nap" wait="false"/></while> <!-- warning: endless-loop -->
      <while that="given lt 4"><call action="start_nap"/></while> <!-- warning: endless-loop -->
      <end_game/>
      <call action="nap" wait="false"/>
      <log text="The caller goes on"/>
    </actions>
  </trigger>
</map>
