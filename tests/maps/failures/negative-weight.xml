<!-- A negative weight is a run error. -->
<map format="1" name="negative_weight">
  <variable name="weight" type="int" value="-1"/>
  <trigger name="chooser">
    <events><map_starts/></events>
    <actions>
      <choose><option weight="5"><log text="one"/></option><option weight="weight"><log text="two"/></option></choose>
      <log text="went on"/>
    </actions>
  </trigger>
  <trigger name="later">
    <events><after delay="1s"/></events>
    <actions><log text="later"/></actions>
  </trigger>
</map>
<!-- fails naming chooser -->
<!-- prints
1.000 later
-->
