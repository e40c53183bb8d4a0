<map format="1" name="walks">
  <player name="town"/>
  <unit_type name="courier" speed="2"/>
  <unit name="ada" type="courier" owner="town" at="point(0, 0)"/>
  <region name="ford"><circle x="5" y="0" radius="1"/></region>

  <trigger name="errand">
    <events><map_starts/></events>
    <actions>
      <order unit="ada" wait="true"><move to="point(10, 0)"/><move to="point(10, 4)"/></order>
      <log text="Ada arrives at {now}"/>
    </actions>
  </trigger>
  <trigger name="wading">
    <events><unit_enters unit="ada" region="ford"/></events>
    <actions><log text="Ada wades"/></actions>
  </trigger>
</map>
