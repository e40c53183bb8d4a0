<!-- A run error ends its run; other triggers, queued events and later runs of it go on. -->
<map format="1" name="error_ends_that_run_alone">
  <include file="../world.xml"/>
  <trigger name="sharer">
    <events><raised event="ping"/></events>
    <actions>
      <log text="sharing"/>
      <log text="{6 / event.n}"/>
      <log text="shared"/>
    </actions>
  </trigger>
  <trigger name="bystander">
    <events><raised event="ping"/></events>
    <actions><log text="bystander"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <raise event="ping(0)"/>
      <raise event="ping(2)"/>
    </actions>
  </trigger>
</map>
<!-- fails naming sharer -->
<!-- prints
0.000 sharing
0.000 bystander
0.000 sharing
0.000 3
0.000 shared
0.000 bystander
-->
