<!-- Loops, waits and calls, for the graphs. -->
<map format="1">
  <player name="host"/>
  <event name="bell"/>
  <trigger name="loops">
    <actions>
      <while that="true">
        <for name="i" from="1" to="3">
          <if that="i == 2"><continue/></if>
          <log text="{i}"/>
        </for>
        <choose><option weight="1"><return/></option><option weight="3"/></choose>
      </while>
    </actions>
  </trigger>
  <trigger name="waits">
    <actions>
      <wait_for_event timeout="2min">
        <raised event="bell"/>
        <on_timeout><call action="chatter()"/></on_timeout>
      </wait_for_event>
      <wait_for_trigger trigger="loops"/>
      <call action="summon(2)"/>
    </actions>
  </trigger>
  <trigger name="gates" cooldown="5s" overlap="ignore">
    <events><every period="1s"/></events>
    <actions>
      <exclusive name="stage">
        <choose><option weight="count(players())"><stop trigger="gates"/></option></choose>
      </exclusive>
    </actions>
  </trigger>
  <trigger name="exits">
    <actions>
      <repeat times="3">
        <log text="turn"/>
        <wait_for_orders unit="all_units()" timeout="1s">
          <on_failure><log text="failed"/><break/></on_failure>
          <on_timeout><log text="late"/><continue/></on_timeout>
        </wait_for_orders>
        <if that="not (now gt 1s or now lt 0.5s)"><log text="between"/><return/></if>
        <log text="next"/>
      </repeat>
      <log text="after"/>
    </actions>
  </trigger>
  <action name="chatter"><actions><call action="mutter()"/></actions></action>
  <action name="mutter"><actions><log text="Hm."/></actions></action>
  <action name="summon">
    <param name="times" type="int"/>
    <actions><attach player="host" as="idler"/></actions>
  </action>
  <behavior name="idler" of="player">
    <action name="lie_down"><actions><go phase="asleep"/></actions></action>
    <trigger name="doze"><events><every period="1s"/></events><actions><call action="lie_down()"/></actions></trigger>
    <phase name="awake"/>
    <phase name="asleep"/>
  </behavior>
</map>
