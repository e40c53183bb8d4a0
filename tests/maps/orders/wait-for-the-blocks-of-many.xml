<!-- The wait is for the last of the blocks. A failure counts before a cancellation, and a timeout leaves the block in
     place. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <unit name="u" type="wolf" owner="blue" at="point(0, 0)"/>
  <unit name="v" type="wolf" owner="blue" at="point(9, 0)"/>
  <unit name="w" type="wolf" owner="blue" at="point(20, 0)"/>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <order unit="[u, v]" wait="true">
        <hold for="2s"/>
        <on_failure><log text="failed"/></on_failure>
        <on_cancel><log text="cancelled"/></on_cancel>
      </order>
      <log text="on"/>
      <order unit="[u, v]" wait="true">
        <hold for="2s"/><attack target="w"/>
        <on_failure><log text="failed"/></on_failure>
        <on_cancel><log text="cancelled"/></on_cancel>
      </order>
      <log text="on"/>
      <order unit="u" wait="true" timeout="1s"><hold/><on_timeout><log text="{order_count(u)} left"/></on_timeout></order>
    </actions>
  </trigger>
  <trigger>
    <events><after delay="1s"/></events>
    <actions><order unit="v" mode="insert"><hold for="1s"/></order><wait for="3s"/><order unit="v"/><kill unit="w"/></actions>
  </trigger>
</map>
<!-- until 7s -->
<!-- prints
3.000 on
5.000 failed
5.000 on
6.000 1 left
-->
