<!-- A run doesn't hear the occurrence that started or woke it. -->
<map format="1" name="for_event_not_the_current_one">
  <include file="../world.xml"/>
  <trigger name="listener" once="true">
    <events><raised event="ping"/></events>
    <actions>
      <repeat times="2">
        <wait_for_event name="heard"><raised event="ping"/></wait_for_event>
        <log text="{heard.n}"/>
      </repeat>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><for name="n" from="1" to="4"><raise event="ping(n)"/><wait for="1s"/></for></actions>
  </trigger>
</map>
<!-- prints
1.000 2
2.000 3
-->
