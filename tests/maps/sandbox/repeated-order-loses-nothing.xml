<!-- A unit that is given its order anew at every step walks as fast as any other. -->
<map format="1" name="repeated_order_loses_nothing">
  <include file="../world.xml"/>
  <region name="line"><rect x="4" y="-1" width="1" height="2"/></region>
  <trigger>
    <events><every period="50ms"/></events>
    <actions><order unit="ann"><move to="gate"/></order></actions>
  </trigger>
  <trigger>
    <events><unit_enters region="line"/></events>
    <actions><log text="{ann.position}"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><move to="gate"/></order>
    </actions>
  </trigger>
</map>
<!-- until 3s -->
<!-- prints
2.000 (4, 0)
-->
