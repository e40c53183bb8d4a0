<!-- What a behavior gives another unit ends with its reset and its death. One that is gone or detached gives nothing
     that lasts. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <behavior name="witch">
    <trigger>
      <events><behavior_starts/></events>
      <actions>
        <wait for="1s"/>
        <order unit="v" mode="insert" lasts="behavior"><hold/><hold/></order>
        <modify unit="v" field="speed" times="0.5" lasts="phase"/>
      </actions>
    </trigger>
    <trigger>
      <events><unit_damaged unit="self"/></events>
      <actions><reset/></actions>
    </trigger>
    <trigger>
      <events><unit_dies unit="self"/></events>
      <actions><order unit="v" lasts="behavior"><hold/></order><modify unit="v" field="speed" by="9" lasts="behavior"/></actions>
    </trigger>
  </behavior>
  <unit name="u" type="wolf" owner="blue" at="point(0, 0)"><behave as="witch"/></unit>
  <unit name="v" type="wolf" owner="blue" at="point(9, 0)"/>
  <trigger>
    <events><every period="1s" first="1.5s"/></events>
    <actions><log text="{order_count(v)} {v.speed}"/></actions>
  </trigger>
  <trigger>
    <events><after delay="2s"/></events>
    <actions><damage unit="u" amount="1"/><wait for="2s"/><kill unit="u"/></actions>
  </trigger>
</map>
<!-- until 5s -->
<!-- prints
1.500 2 2
2.500 0 4
3.500 2 2
4.500 0 4
-->
