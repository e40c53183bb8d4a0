<!-- A patrol goes from its last point to its first. A lap here is 12 long. -->
<map format="1" name="patrol_loops">
  <include file="../world.xml"/>
  <path name="beat"><point x="0" y="0"/><point x="4" y="0"/><point x="4" y="3"/></path>
  <region name="top"><circle x="4" y="3" radius="0.001"/></region>
  <trigger>
    <events><unit_enters region="top"/></events>
    <actions><log text="top"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><patrol path="beat"/></order>
    </actions>
  </trigger>
</map>
<!-- until 16s -->
<!-- prints
3.500 top
9.500 top
15.500 top
-->
