<!-- An unchanged event keeps its timer or watch, also if its constant is tuned. An edited one starts afresh. -->
<map format="1">
  <constant name="gap" type="duration" value="5s"/>
  <constant name="goal" type="int" value="3"/>
  <variable name="gold" type="int" value="4"/>
  <trigger>
    <events><every period="gap"/></events>
    <actions><log text="tuned"/></actions>
  </trigger>
  <trigger>
    <events><becomes_true that="gold ge goal"/></events>
    <actions><log text="rich"/></actions>
  </trigger>
  <trigger name="both">
    <events><after delay="6s"/><after delay="20s"/></events>
    <actions><log text="two"/></actions>
  </trigger>
  <trigger>
    <events><value_changes of="gold"/></events>
    <actions><log text="changed"/></actions>
  </trigger>
  <trigger enabled="false">
    <events><every period="7.5s"/></events>
    <actions><log text="on"/></actions>
  </trigger>
</map>
<!-- edited at 2s
value="5s"
value="3s"
value="3"
value="2"
<after delay="6s"/><after delay="20s"/>
<after delay="1s"/><after delay="6s"/>
name="gold" type="int"
name="coins" was="gold" type="real"
"gold ge
"coins ge
of="gold"
of="coins"
 enabled="false"

-->
<!-- until 10s -->
<!-- prints
0.000 rich
3.000 two
5.000 tuned
6.000 two
8.000 tuned
9.500 on
-->
