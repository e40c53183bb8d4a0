<!-- A run waits for its own block alone: not for a stun that fails meanwhile, nor for what comes after. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <unit name="u" type="wolf" owner="blue" at="point(0, 0)"/>
  <unit name="v" type="wolf" owner="blue" at="point(9, 0)"/>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <order unit="u" wait="true">
        <hold for="2s"/><hold for="1s"/>
        <on_failure><log text="failed"/></on_failure>
        <on_cancel><log text="cancelled"/></on_cancel>
      </order>
      <log text="on"/>
    </actions>
  </trigger>
  <trigger>
    <events><after delay="1s"/></events>
    <actions>
      <kill unit="v"/>
      <order unit="u" mode="insert"><attack target="v"/></order>
      <order unit="u" mode="append"><hold/></order>
    </actions>
  </trigger>
</map>
<!-- until 5s -->
<!-- prints
3.000 on
-->
