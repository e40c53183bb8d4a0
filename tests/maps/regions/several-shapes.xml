<!-- A region of several shapes is one place: moving between them neither leaves nor enters. -->
<map format="1" name="several_shapes">
  <include file="../world.xml"/>
  <region name="islands">
    <circle x="20" y="0" radius="2"/>
    <circle x="21" y="0" radius="2"/>
    <rect x="30" y="0" width="1" height="1"/>
  </region>
  <trigger>
    <events><unit_enters region="islands"/></events>
    <actions><log text="enters"/></actions>
  </trigger>
  <trigger>
    <events><unit_leaves region="islands"/></events>
    <actions><log text="leaves"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <for_each name="x" in="[20.5, 30, 23, 25]">
        <teleport unit="ann" to="point(x, 0)"/>
        <log text="{units_in(islands)}"/>
        <wait for="1s"/>
      </for_each>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 [ann]
0.000 enters
1.000 [ann]
2.000 [ann]
3.000 []
3.000 leaves
-->
