<!-- A trigger for each way of not starting. ann walks from x = 2 at 2 a second, and enters the river at 4s. -->
<map format="1" name="misses">
  <use vocabulary="spells.xml"/>
  <player name="settlers"/>
  <player name="wild"/>
  <property name="gold" of="player" type="int" value="7"/>
  <property name="mana" of="unit" type="int" value="30"/>
  <variable name="price" type="int" value="10"/>
  <unit_type name="scout" speed="2"/>
  <unit_type name="ogre" max_life="1560"/>
  <region name="river"><rect x="10" y="0" width="4" height="10"/><circle x="12" y="12" radius="2.5"/></region>
  <unit name="ann" type="scout" owner="settlers" at="point(2, 5)"/>
  <unit name="grum" type="ogre" owner="wild" at="point(30, 15)"><behave as="sentry(patience: 3)"/></unit>

  <trigger name="opening">
    <events><map_starts/></events>
    <actions><order unit="ann"><move to="point(20, 5)"/></order><disable trigger="shut"/></actions>
  </trigger>
  <trigger name="toll">
    <events><unit_enters region="river"/></events>
    <conditions><check that="event.unit.owner.gold ge price"/></conditions>
  </trigger>
  <trigger name="splash"><events><unit_enters region="river" unit="ogre"/></events></trigger>
  <trigger name="asleep" enabled="false"><events><unit_enters region="river"/></events></trigger>
  <trigger name="shut"><events><unit_enters region="river"/></events></trigger>
  <trigger name="weak"><events><becomes_true that="grum.life lt 100"/></events></trigger>
  <trigger name="mourn"><events><unit_dies/></events></trigger>
  <trigger name="throw">
    <events><after delay="5s"/></events>
    <conditions><check that="count(all_units() where it.hidden) == 0"/></conditions>
    <actions>
      <damage unit="grum" amount="60" source="ann"/>
      <set variable="grum.mana" to="5"/>
      <yell unit="ann" words="Ha"/>
    </actions>
  </trigger>

  <behavior name="sentry">
    <param name="patience" type="int"/>
    <variable name="foe" type="unit"/>
    <timer name="sulk"/>
    <phase name="calm">
      <trigger name="look"><events><every period="2s"/></events></trigger>
      <trigger name="hurt">
        <events><unit_damaged unit="self"/></events>
        <actions>
          <set variable="foe" to="event.source"/><start_timer timer="sulk" for="20s"/><go phase="cross"/>
        </actions>
      </trigger>
    </phase>
    <phase name="cross">
      <trigger name="roar"><events><unit_damaged unit="self"/></events></trigger>
    </phase>
  </behavior>
  <behavior name="spare"><trigger name="idle"><events><every period="1s"/></events></trigger></behavior>
</map>
