<!-- wait_for_event ends once, at the first of its events. -->
<map format="1" name="for_event_several">
  <include file="../world.xml"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <repeat times="2">
        <wait_for_event name="news"><unit_dies/><unit_created/><unit_dies unit="ann"/></wait_for_event>
        <log text="{news.unit}"/>
        <wait for="500ms"/>
        <log text="rested"/>
      </repeat>
    </actions>
  </trigger>
  <trigger name="script">
    <events><after delay="1s"/></events>
    <actions>
      <kill unit="ann"/>
      <wait for="1s"/>
      <create_unit type="wolf" owner="blue" at="gate"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 ann
1.500 rested
2.000 wolf#4
2.500 rested
-->
