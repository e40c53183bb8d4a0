<map format="1" name="shuffle" doc="Corpses that only one place refers to are swapped among every kind of place.">
  <player name="red"/>
  <unit_type name="corpse"/>
  <unit_type name="bearer"><behave as="keeper"/></unit_type>
  <property name="number" type="int"/>
  <property name="label" type="text"/>
  <property name="load" type="unit"/>
  <property name="trophy" type="unit" of="player"/>
  <event name="ask_keeper"><param name="who" type="unit"/></event>
  <event name="ask_run"><param name="which" type="int"/></event>
  <variable name="hand" type="unit"/>
  <variable name="shelf" type="unit[]"/>
  <variable name="bearers" type="unit[]"/>
  <variable name="made" type="int"/>
  <variable name="sum" type="int"/>
  <variable name="n" type="int" doc="The rounds at whose end every corpse was there."/>

  <text name="label_of"><param name="u" type="unit"/><in lang="en">no. {u.number}</in></text>
  <function name="worth" type="int" value="if(u.label == label_of(u), u.number, 0)"><param name="u" type="unit"/></function>
  <action name="make">
    <actions>
      <create_unit type="corpse" owner="red" at="point(0, 0)" into="hand"/>
      <increase variable="made"/>
      <set variable="hand.number" to="made"/>
      <set variable="hand.label" to="no. {made}"/>
      <remove_unit unit="hand"/>
    </actions>
  </action>

  <behavior name="keeper">
    <variable name="kept" type="unit"/>
    <trigger>
      <events><raised event="ask_keeper"><filter param="who" value="self"/></raised></events>
      <locals><variable name="old" type="unit" value="kept"/></locals>
      <actions><set variable="kept" to="hand"/><set variable="hand" to="old"/></actions>
    </trigger>
  </behavior>

  <trigger name="holder">
    <locals>
      <variable name="which" type="int" value="made"/>
      <variable name="held" type="unit" value="hand"/>
      <variable name="old" type="unit"/>
    </locals>
    <actions>
      <while that="true">
        <wait_for_event name="ask">
          <raised event="ask_run"><filter param="which" value="0"/><filter param="which" variable="which"/></raised>
        </wait_for_event>
        <if that="ask.which == 0"><increase variable="sum" by="worth(held)"/><continue/></if>
        <set variable="old" to="held"/>
        <set variable="held" to="hand"/>
        <set variable="hand" to="old"/>
        <set variable="old" to="none"/>
      </while>
    </actions>
  </trigger>

  <trigger name="play">
    <events><map_starts/></events>
    <locals><variable name="b" type="unit"/><variable name="old" type="unit"/><variable name="i" type="int"/></locals>
    <actions>
      <repeat times="10"><call action="make()"/><run trigger="holder"/></repeat>
      <repeat times="10">
        <create_unit type="bearer" owner="red" at="point(0, 0)" into="b"/>
        <append variable="bearers" value="b"/>
        <call action="make()"/>
        <set variable="b.load" to="hand"/>
        <call action="make()"/>
        <append variable="shelf" value="hand"/>
        <call action="make()"/>
        <raise event="ask_keeper(b)"/>
        <wait for="1ms"/>
      </repeat>
      <call action="make()"/>
      <set variable="red.trophy" to="hand"/>
      <call action="make()"/>
      <repeat times="100">
        <repeat times="50">
          <set variable="b" to="pick(bearers)"/>
          <set variable="i" to="random(0, 9)"/>
          <set variable="old" to="hand"/>
          <choose>
            <option><set variable="hand" to="b.load"/><set variable="b.load" to="old"/></option>
            <option><set variable="hand" to="shelf[i]"/><set variable="shelf[i]" to="old"/></option>
            <option>
              <set variable="hand" to="shelf[i]"/><discard variable="shelf" value="hand"/><append variable="shelf" value="old"/>
            </option>
            <option><set variable="hand" to="red.trophy"/><set variable="red.trophy" to="old"/></option>
            <option><raise event="ask_keeper(b)"/></option>
            <option><raise event="ask_run(i + 1)"/></option>
          </choose>
          <set variable="old" to="none"/>
          <wait for="1ms"/>
        </repeat>
        <set variable="sum" to="worth(hand) + worth(red.trophy)"/>
        <for_each name="u" in="shelf"><increase variable="sum" by="worth(u)"/></for_each>
        <for_each name="u" in="bearers"><increase variable="sum" by="worth(u.load) + worth(u.keeper.kept)"/></for_each>
        <raise event="ask_run(0)"/>
        <wait for="1ms"/>
        <if that="sum * 2 == made * (made + 1)"><increase variable="n"/></if>
      </repeat>
    </actions>
  </trigger>
</map>
