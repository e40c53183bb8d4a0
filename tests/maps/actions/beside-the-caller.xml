<!-- A call that does not wait has its own run, which overlap, is_running and <stop> know nothing of. -->
<map format="1" name="beside_the_caller">
  <include file="../world.xml"/>
  <action name="pause" type="text"><actions><wait for="2s"/><return value="later"/></actions></action>
  <action name="fuse" type="int[]">
    <param name="n" type="int"/>
    <actions>
      <log text="lit {n}"/>
      <variable name="word" type="text"/>
      <call action="pause()" into="word"/>
      <exclusive name="bang"><log text="{n} {word}"/><wait for="1s"/></exclusive>
      <return value="[n]"/>
    </actions>
  </action>
  <trigger name="light" overlap="ignore">
    <events><raised event="ping"/></events>
    <actions><call action="fuse(event.n)" wait="false"/><log text="away"/></actions>
  </trigger>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <raise event="ping(1)"/>
      <raise event="ping(2)"/>
      <wait for="1s"/>
      <log text="{is_running(light)}"/>
      <stop trigger="light"/>
      <wait_for_trigger trigger="light" until="ends" timeout="5s"><on_timeout><log text="no end"/></on_timeout></wait_for_trigger>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 lit 1
0.000 away
0.000 lit 2
0.000 away
1.000 false
2.000 1 later
3.000 2 later
6.000 no end
-->
