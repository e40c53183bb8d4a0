<!-- An action on a group is one step for each unit. -->
<map format="1" name="budget_counts_units">
  <include file="../world.xml"/>
  <variable name="pack" type="group"/>
  <trigger name="grow">
    <events><after delay="1s"/></events>
    <actions>
      <repeat times="5"><create_unit type="wolf" owner="blue" at="gate" count="6" into="pack"/><wait for="1s"/></repeat>
      <log text="{count(pack)}"/>
    </actions>
  </trigger>
  <trigger name="healer">
    <events><after delay="10s"/></events>
    <actions>
      <heal unit="pack" amount="1"/>
      <log text="healed"/>
    </actions>
  </trigger>
</map>
<!-- budget 20 -->
<!-- fails naming healer -->
<!-- prints
6.000 30
-->
