<!-- A block that fails at once, an empty one, one for a unit that is gone, one that is replaced, and one whose unit
     dies. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <unit name="u" type="wolf" owner="blue" at="point(0, 0)"/>
  <unit name="v" type="wolf" owner="blue" at="point(9, 0)"/>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <kill unit="v"/>
      <order unit="u" wait="true">
        <attack target="v"/><hold for="1s"/>
        <on_failure><log text="failed"/></on_failure>
        <on_cancel><log text="cancelled"/></on_cancel>
      </order>
      <log text="on"/>
      <order unit="u" wait="true">
        
        <on_failure><log text="failed"/></on_failure>
        <on_cancel><log text="cancelled"/></on_cancel>
      </order>
      <log text="on"/>
      <order unit="v" wait="true">
        <hold/>
        <on_failure><log text="failed"/></on_failure>
        <on_cancel><log text="cancelled"/></on_cancel>
      </order>
      <log text="on"/>
      <order unit="u" wait="true">
        <hold/>
        <on_failure><log text="failed"/></on_failure>
        <on_cancel><log text="cancelled"/></on_cancel>
      </order>
      <log text="on"/>
      <order unit="u" wait="true">
        <hold/>
        <on_failure><log text="failed"/></on_failure>
        <on_cancel><log text="cancelled"/></on_cancel>
      </order>
      <log text="on"/>
    </actions>
  </trigger>
  <trigger>
    <events><after delay="1s"/></events>
    <actions><order unit="u"/><wait for="1s"/><kill unit="u"/></actions>
  </trigger>
</map>
<!-- prints
0.000 failed
0.000 on
0.000 on
0.000 cancelled
0.000 on
1.000 cancelled
1.000 on
2.000 cancelled
2.000 on
-->
