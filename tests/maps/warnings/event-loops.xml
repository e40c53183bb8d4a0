<!-- A loop counts only if each of its steps is certain. -->
<map format="1" name="event_loops">
  <include file="../world.xml"/>
  <event name="serve"/>
  <event name="volley"/>
  <event name="single"/>
  <event name="slow"/>
  <event name="cooled"/>
  <event name="tested"/>
  <event name="closed"/>
  <action name="rest"><actions><call action="nap()"/></actions></action>
  <action name="nap"><actions><wait for="1s"/></actions></action>
  <trigger>
    <events><raised event="serve"/></events>
    <actions><raise event="volley()"/></actions> <!-- warning: event-loop -->
  </trigger>
  <trigger>
    <events><raised event="volley"/></events>
    <actions><raise event="serve()"/></actions>
  </trigger>
  <trigger once="true">
    <events><raised event="single"/></events>
    <actions><raise event="single()"/></actions>
  </trigger>
  <trigger>
    <events><raised event="slow"/></events>
    <actions><call action="rest()"/><raise event="slow()"/></actions>
  </trigger>
  <trigger cooldown="1s">
    <events><raised event="cooled"/></events>
    <actions><raise event="cooled()"/></actions>
  </trigger>
  <trigger>
    <events><raised event="tested"/></events>
    <actions><if that="not ann.alive"><return/></if><raise event="tested()"/></actions>
  </trigger>
  <trigger name="closer">
    <events><raised event="closed"/></events>
    <actions><raise event="closed()"/><disable trigger="closer"/></actions>
  </trigger>
  <trigger>
    <events><raised event="ping"><filter param="n" value="1"/></raised></events>
    <actions><raise event="ping(2)"/></actions>
  </trigger>
  <trigger>
    <events><raised event="ping"><filter param="n" value="3"/></raised></events>
    <actions><raise event="ping(3)"/></actions> <!-- warning: event-loop -->
  </trigger>
  <trigger>
    <events><unit_damaged unit="infantry"/></events>
    <actions><damage unit="event.unit" amount="1"/></actions> <!-- warning: event-loop -->
  </trigger>
  <trigger>
    <events><unit_damaged unit="fang"/></events>
    <actions><damage unit="event.source" amount="1"/></actions>
  </trigger>
  <trigger>
    <events><unit_created unit="wolf"/></events>
    <actions><create_unit type="wolf" owner="blue" at="gate"/></actions> <!-- warning: event-loop -->
  </trigger>
  <trigger>
    <events><unit_created unit="marine"/></events>
    <actions><create_unit type="wolf" owner="blue" at="gate"/></actions>
  </trigger>
</map>
