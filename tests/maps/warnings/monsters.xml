<!-- Waiting orders, modifiers, stances, held rounds and changed types: their right uses, and the wrong ones. -->
<map format="1" name="monsters">
  <include file="../world.xml"/>
  <variable name="alarm" type="bool"/>
  <variable name="never" type="bool"/> <!-- warning: never-set -->
  <property name="armor" type="int"/>
  <behavior name="brute">
    <trigger>
      <events><unit_approaches unit="enemy" range="5"/><unit_dies unit="ally"/><unit_dies unit="enemy"/></events>
      <actions><modify field="armor" by="1" name="wary"/><modify field="speed" by="1" for="1s"/></actions>
    </trigger>
    <trigger>
      <events><every period="500ms" while="alarm"/></events>
      <actions><modify field="armor" by="1" lasts="behavior"/></actions>
    </trigger>
    <trigger overlap="ignore">
      <events><unit_attacked unit="self"/></events>
      <actions><order mode="insert" priority="1" wait="true"><attack target="event.source"/></order></actions>
    </trigger>
    <trigger>
      <events><unit_damaged unit="self"/></events>
      <actions>
        <modify field="speed" times="0.5"/> <!-- warning: stacking-modifiers -->
        <if that="self.armor lt 3"><modify field="armor" by="1"/></if>
      </actions>
    </trigger>
  </behavior>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <attach unit="fang" as="brute"/>
      <order unit="ann" wait="true"><move to="gate"/></order>
      <order unit="ann"><move to="tower"/></order>
      <order unit="ann" wait="true"><move to="gate"/></order> <!-- warning: replaced-order -->
      <repeat times="2"><order unit="bob" wait="true"><move to="gate"/></order></repeat>
      <set variable="alarm" to="true"/>
      <set variable="ann.type" to="wolf"/>
      <reset trigger="later"/>
    </actions>
  </trigger>
  <trigger name="later" enabled="false">
    <events><unit_dies unit="ann"/></events>
    <conditions><check that="event.unit.type == wolf"/></conditions>
    <actions><log text="she died a wolf"/></actions>
  </trigger>
  <trigger>
    <events><every period="500ms" while="alarm"/></events>
    <conditions><check that="bob.life lt 5"/></conditions>
    <actions><log text="help"/></actions>
  </trigger>
  <trigger>
    <events><every period="5s" while="never"/></events> <!-- warning: never-starts -->
    <actions><log text="unheard"/></actions>
  </trigger>
</map>
