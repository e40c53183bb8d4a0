<!-- follow keeps a unit near its target, and doesn't end by itself. -->
<map format="1" name="follow">
  <include file="../world.xml"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="fang"><follow target="ann"/></order>
      <wait for="30s"/>
      <log text="{distance(fang, ann) lt 5}"/>
      <teleport unit="ann" to="tower"/>
      <wait for="30s"/>
      <log text="{distance(fang, ann) lt 5} {order_count(fang)} {ann.life}"/>
    </actions>
  </trigger>
</map>
<!-- until 1min -->
<!-- prints
30.000 true
60.000 true 1 40
-->
