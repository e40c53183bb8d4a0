<!-- Each of these needs something that it lacks. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <unit name="u" type="wolf" owner="blue" at="point(0, 0)"/>
  <trigger outside="pause"> <!-- error: always -->
    <events>
      <unit_dies unit="enemy"/> <!-- error: behavior -->
      <every period="1s" poll="1s"/> <!-- error: while -->
      <every period="1s" while="now gt 5s"/> <!-- error: poll -->
    </events>
    <actions>
      <order unit="u" priority="1"><hold/></order> <!-- error: insert -->
      <order unit="u" lasts="phase"><hold/></order> <!-- error: behavior -->
      <order unit="u"><hold/><on_cancel/></order> <!-- error: wait -->
      <order unit="u" wait="u.alive"><hold/></order> <!-- error: constant -->
      <modify unit="u" field="life" by="1"/> <!-- error: life -->
      <modify unit="u" field="hidden" by="1"/> <!-- error: real -->
      <modify unit="u" field="speed" for="1s"/> <!-- error: by -->
      <create_unit type="wolf" owner="red" at="u"><with property="type" value="wolf"/></create_unit> <!-- error: with -->
    </actions>
  </trigger>
  <behavior name="b">
    <trigger>
      <events>
        <unit_approaches unit="enemy or wolf" range="5"/> <!-- error: alternatives -->
        <unit_departs near="ally" range="5"/> <!-- error: unit -->
      </events>
    </trigger>
  </behavior>
</map>
