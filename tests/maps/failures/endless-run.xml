<!-- A trigger that runs itself without end is a run error, not a crash. -->
<map format="1" name="endless_run">
  <trigger name="mirror">
    <events><map_starts/></events>
    <actions><run trigger="mirror"/></actions>
  </trigger>
  <trigger name="later">
    <events><after delay="1s"/></events>
    <actions><log text="later"/></actions>
  </trigger>
</map>
<!-- fails naming mirror -->
<!-- prints
1.000 later
-->
