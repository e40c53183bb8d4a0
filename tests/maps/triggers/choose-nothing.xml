<!-- choose does nothing if every weight is 0. -->
<map format="1" name="choose_nothing">
  <variable name="weight" type="real"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <choose>
        <option weight="weight"><log text="one"/></option>
        <option weight="weight"><log text="two"/></option>
      </choose>
      <log text="went on"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 went on
-->
