<!-- Calls without end are a run error, not a crash. -->
<map format="1" name="endless_call">
  <action name="deeper">
    <actions><call action="deeper()"/></actions>
  </action>
  <trigger name="diver">
    <events><map_starts/></events>
    <actions>
      <call action="deeper()"/>
      <log text="surfaced"/>
    </actions>
  </trigger>
  <trigger name="later">
    <events><after delay="1s"/></events>
    <actions><log text="later"/></actions>
  </trigger>
</map>
<!-- fails naming diver -->
<!-- prints
1.000 later
-->
