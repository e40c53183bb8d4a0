<!-- Needless work, beside work that only looks like it. -->
<map format="1" name="cost">
  <include file="../world.xml"/>
  <variable name="gold" type="int"/>
  <variable name="hero" type="unit" value="ann"/>
  <trigger once="true">
    <events><every period="5s"/></events> <!-- warning: needless-polling -->
    <conditions><check that="gold gt 9"/></conditions>
  </trigger>
  <trigger once="true">
    <events><every period="1s"/></events>
    <conditions><check that="count(units_near(gate, 5)) gt 0"/></conditions>
  </trigger>
  <trigger name="income">
    <events><every period="1s"/></events>
    <conditions><check that="ann.alive"/></conditions>
    <actions><increase variable="gold"/></actions>
  </trigger>
  <trigger name="rich">
    <events><every period="1s"/></events> <!-- warning: needless-polling -->
    <actions><if that="gold gt 99"><disable trigger="rich"/></if></actions>
  </trigger>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <while that="gold lt 5"><wait for="1s"/></while> <!-- warning: needless-polling -->
      <while that="gold lt 9"><wait for="1s"/><log text="still poor"/></while>
    </actions>
  </trigger>
  <trigger>
    <events><unit_dies/></events>
    <conditions><check that="hero == event.unit and gold gt 0"/></conditions> <!-- warning: unindexed-condition -->
  </trigger>
  <trigger>
    <events><unit_dies/></events>
    <conditions><check that="event.source == none"/></conditions>
  </trigger>
  <trigger>
    <events><unit_dies/></events>
    <conditions><check that="event.unit != hero"/></conditions>
  </trigger>
  <trigger>
    <events><unit_idle/></events>
    <conditions><check that="event.unit in infantry"/></conditions> <!-- warning: unindexed-condition -->
  </trigger>
  <trigger>
    <events><unit_created/></events>
    <conditions><check that="event.unit.type == wolf and gold gt 0"/></conditions>
  </trigger>
  <trigger>
    <events><chat/></events>
    <conditions><check that="event.text == '-help'"/></conditions> <!-- warning: unindexed-condition -->
  </trigger>
  <unit_type name="ogre"><behave as="guard"/></unit_type>
  <behavior name="guard">
    <variable name="foe" type="unit" value="ann"/>
    <trigger><events><unit_attacked/></events></trigger> <!-- warning: untied-event -->
    <trigger><events><unit_attacked unit="any"/></events></trigger>
    <trigger><events><unit_attacked source="self"/></events></trigger>
    <trigger><events><unit_attacked unit="foe"/></events></trigger>
    <trigger><events><unit_enters region="yard"/></events></trigger> <!-- warning: untied-event -->
    <trigger><events><every period="random(20s, 40s)"/></events></trigger>
    <trigger>
      <events><behavior_starts/></events>
      <actions><while that="true"><heal amount="1"/><wait for="500ms"/></while></actions> <!-- warning: behavior-heartbeat -->
    </trigger>
    <trigger>
      <events><behavior_starts/></events>
      <actions><while that="true"><wait_until that="self.life lt 9"/><heal amount="1"/><wait for="500ms"/></while></actions>
    </trigger>
    <phase name="resting">
      <trigger><events><every period="1s"/></events></trigger> <!-- warning: behavior-heartbeat -->
      <trigger><events><unit_approaches range="8"/></events><actions><go phase="fighting"/></actions></trigger>
    </phase>
    <phase name="fighting">
      <trigger><events><every period="1s"/></events></trigger>
    </phase>
  </behavior>
</map>
