<map format="1" name="flock">
  <include file="hunters.xml"/>
  <player name="village" team="1"/>
  <player name="wild" team="2"/>
  <unit_type name="herder" max_life="50"/>
  <unit_type name="wolf" max_life="20"><behave as="hunter"/></unit_type>
  <unit name="shepherd" type="herder" owner="village" at="point(0, 0)"/>
  <constant name="bounty" type="int" value="5" doc="What a wolf is worth, if not more."/>
  <variable name="gold" type="int" doc="What the village has earned."/>
  <variable name="motto" type="text" value="now or never"/>

  <trigger name="raid">
    <events><every period="30s"/></events>
    <actions>
      <create_unit type="wolf" owner="wild" at="point(20, 0)"/>
      <increase variable="gold" by="1"/>
      <log text="It's {motto}: {count(units_of(wild) where it.life gt 0)} wolves"/>
    </actions>
  </trigger>
  <trigger name="reward">
    <events><unit_dies unit="wolf"/></events>
    <conditions><check that="shepherd.alive and gold lt 100"/></conditions>
    <actions><increase variable="gold" by="bounty"/></actions>
  </trigger>
</map>
