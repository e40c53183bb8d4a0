<!-- Loops that can end and loops that can't, and actions after a block that never goes on. -->
<map format="1" name="flow">
  <include file="../world.xml"/>
  <variable name="n" type="int"/>
  <variable name="pack" type="group" value="[fang]"/>
  <action name="step"><actions><increase variable="n"/></actions></action>
  <action name="nap"><actions><wait for="1s"/></actions></action>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <while that="n lt 3"><log text="{n}"/></while> <!-- warning: endless-loop -->
      <while that="n lt 3"><increase variable="n"/></while>
      <while that="n lt 3"><call action="step()"/></while>
      <while that="now lt 3s"><increase variable="n"/></while> <!-- warning: endless-loop -->
      <while that="fang.alive"><order unit="ann"><attack target="fang"/></order></while> <!-- warning: endless-loop -->
      <while that="count(pack) gt 0"><kill unit="pack[0]"/></while>
      <while that="percent_chance(50)"><log text="again"/></while>
      <while that="true"><if that="n gt 0"><break/></if></while>
      <while that="true"><repeat times="2"><break/></repeat></while> <!-- warning: endless-loop -->
    </actions>
  </trigger>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <while that="true"><call action="nap()"/></while>
      <log text="after"/> <!-- warning: unreachable-action -->
    </actions>
  </trigger>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <for name="i" from="5" to="1"><log text="{i}"/></for> <!-- warning: unreachable-action -->
      <for name="i" from="5" to="5"><log text="{i}"/></for>
      <order unit="ann"><patrol path="[gate, tower]"/><move to="gate"/></order> <!-- warning: unreachable-action -->
      <order unit="bob"><hold/><move to="gate"/></order> <!-- warning: unreachable-action -->
      <order unit="fang"><hold for="1s"/><move to="gate"/><hold/></order>
      <if that="n == 1"><return/></if>
      <else_if that="n == 2"><return/></else_if>
      <else_if that="n == 1"><return/></else_if> <!-- warning: unreachable-action -->
      <if that="n == 3"><return/></if>
      <else><return/></else>
      <log text="after"/> <!-- warning: unreachable-action -->
      <log text="said only once"/>
    </actions>
  </trigger>
</map>
