<map format="1" name="monsters">
  <use vocabulary="bank.xml"/>
  <player name="red"/>
  <unit_type name="man"/>
  <unit_type name="wolf"/>
  <unit name="ann" type="man" owner="red" at="point(0, 0)"><behave as="werewolf"/></unit>
  <behavior name="fighter">
    <doc lang="en">Fights back.</doc>
    <doc lang="zh">会还击。</doc>
    <param name="sight" type="real" value="5" doc="How far it sees."><doc lang="zh">视野。</doc></param>
    <phase name="idle">
      <trigger name="notice">
        <events><unit_approaches unit="enemy" range="sight"/></events>
        <actions>
          <modify field="speed" times="2" lasts="phase"/>
          <modify field="speed" name="slow"/>
          <order mode="insert" priority="2" wait="true" timeout="9s">
            <attack target="event.unit"/>
            <on_failure><reset/></on_failure>
            <on_cancel><reset trigger="notice"/><return/></on_cancel>
            <on_timeout><log text="too long"/></on_timeout>
          </order>
          <log text="won"/>
        </actions>
      </trigger>
    </phase>
  </behavior>
  <behavior name="werewolf" extends="fighter">
    <variable name="purse" type="int"/>
    <trigger name="turn" phases="idle" outside="pause">
      <events><after delay="1s"/></events>
      <actions>
        <withdraw amount="3" into="purse" timeout="2s"><on_failure><return/></on_failure></withdraw>
        <set variable="self.type" to="wolf"/>
      </actions>
    </trigger>
  </behavior>
</map>
