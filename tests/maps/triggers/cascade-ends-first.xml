<!-- A cascade ends before the next thing that is due at the same instant begins. -->
<map format="1" name="cascade_ends_first">
  <include file="../world.xml"/>
  <trigger name="first">
    <events><after delay="1s"/></events>
    <actions><raise event="ping(1)"/></actions>
  </trigger>
  <trigger name="second">
    <events><after delay="1s"/></events>
    <actions><log text="second"/></actions>
  </trigger>
  <trigger name="chain">
    <events><raised event="ping"/></events>
    <actions>
      <log text="ping {event.n}"/>
      <if that="event.n lt 3"><raise event="ping(event.n + 1)"/></if>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 ping 1
1.000 ping 2
1.000 ping 3
1.000 second
-->
