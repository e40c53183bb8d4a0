<!-- Each unit has its own variables, once flags, overlap and cooldown. -->
<map format="1" name="own_state">
  <include file="../world.xml"/>
  <behavior name="counter">
    <variable name="hits" type="int"/>
    <trigger name="first_blood" once="true">
      <events><unit_damaged unit="self"/></events>
      <actions><log text="{self} bleeds"/></actions>
    </trigger>
    <trigger name="count_hits">
      <events><unit_damaged unit="self"/></events>
      <actions><increase variable="hits"/></actions>
    </trigger>
    <trigger name="busy" overlap="ignore">
      <events><unit_damaged unit="self"/></events>
      <actions>
        <wait for="1s"/>
        <log text="{self} took {hits}"/>
      </actions>
    </trigger>
    <trigger name="groan" cooldown="5s">
      <events><unit_damaged unit="self"/></events>
      <actions><log text="{self} groans"/></actions>
    </trigger>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <attach unit="[ann, bob]" as="counter"/>
      <damage unit="ann" amount="1"/>
      <damage unit="[ann, bob]" amount="1"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 ann bleeds
0.000 ann groans
0.000 bob bleeds
0.000 bob groans
1.000 ann took 2
1.000 bob took 1
-->
