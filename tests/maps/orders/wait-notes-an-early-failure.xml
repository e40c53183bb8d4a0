<!-- An order that fails as it is given counts for the run's next wait, if that is for its unit. -->
<map format="1" name="wait_notes_an_early_failure">
  <include file="../world.xml"/>
  <action name="await">
    <param name="who" type="unit[]"/>
    <param name="what" type="text"/>
    <actions>
      <wait_for_orders unit="who">
        <on_failure><log text="{what}: failed"/><return/></on_failure>
      </wait_for_orders>
      <log text="{what}: fine"/>
    </actions>
  </action>
  <trigger name="charge">
    <actions><order unit="ann"><attack target="fang"/></order></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <kill unit="fang"/>
      <order unit="ann"><attack target="fang"/></order>
      <call action="await([ann], 'at once')"/>
      <call action="await([ann], 'only once')"/>

      <order unit="ann"><attack target="fang"/></order>
      <call action="await([bob], 'another unit')"/>

      <run trigger="charge"/>
      <order unit="bob"><hold for="1s"/></order>
      <call action="await([bob, ann], 'one of a group')"/>

      <order unit="ann"><attack target="fang"/></order>
      <order unit="ann" mode="append"><hold for="1s"/></order>
      <call action="await([ann], 'appended to')"/>

      <order unit="ann"><attack target="fang"/></order>
      <order unit="ann"><hold for="1s"/></order>
      <call action="await([ann], 'replaced')"/>

      <order unit="ann"><attack target="fang"/></order>
      <order unit="ann"><attack target="fang"/></order>
      <call action="await([ann], 'replaced in vain')"/>

      <order unit="ann"><attack target="fang"/></order>
      <wait for="1s"/>
      <call action="await([ann], 'before another wait')"/>

      <order unit="ann"><attack target="fang"/></order>
      <run trigger="onlooker"/>
    </actions>
  </trigger>
  <trigger name="onlooker">
    <actions><call action="await([ann], 'another run')"/></actions>
  </trigger>
</map>
<!-- prints
0.000 at once: failed
0.000 only once: fine
0.000 another unit: fine
1.000 one of a group: failed
2.000 appended to: failed
3.000 replaced: fine
3.000 replaced in vain: failed
4.000 before another wait: fine
4.000 another run: fine
-->
