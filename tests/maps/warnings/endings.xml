<!-- Actions that follow the game's end and a wait, beside those that do happen. -->
<map format="1" name="endings">
  <include file="../world.xml"/>
  <action name="win"><actions><end_game winner="red"/></actions></action>
  <action name="pause"><actions><wait for="1s"/></actions></action>
  <action name="credits"><actions><log text="By us"/><wait for="1s"/><log text="For you"/></actions></action>
  <action name="win_slowly">
    <actions>
      <call action="win"/>
      <wait for="1s"/>
      <log text="Won"/> <!-- warning: unreachable-action -->
    </actions>
  </action>
  <action name="win_perhaps"><actions><if that="fang.alive"><return/></if><end_game/></actions></action>
  <trigger>
    <events><unit_dies/></events>
    <actions>
      <end_game winner="red"/>
      <message text="Victory"/>
      <wait for="3s"/>
      <message text="Thanks for playing"/> <!-- warning: unreachable-action -->
      <log text="Only the first is reported"/>
    </actions>
  </trigger>
  <trigger>
    <events><unit_dies/></events>
    <actions>
      <if that="ann.alive"><end_game winner="red"/></if>
      <else><call action="win"/></else>
      <call action="pause"/>
      <log text="Over"/> <!-- warning: unreachable-action -->
    </actions>
  </trigger>
  <trigger>
    <events><unit_dies/></events>
    <actions>
      <if that="ann.alive">
        <end_game/>
        <call action="credits"/> <!-- warning: unreachable-action -->
      </if>
      <else_if that="bob.alive"><call action="win_slowly"/></else_if>
      <else_if that="fang.alive">
        <end_game/>
        <repeat times="3"><wait for="1s"/><log text="Bang"/></repeat> <!-- warning: unreachable-action -->
      </else_if>
      <wait for="1s"/>
      <log text="The game may go on"/>
    </actions>
  </trigger>
  <trigger>
    <events><unit_dies/></events>
    <actions>
      <call action="win_perhaps"/>
      <wait for="1s"/>
      <call action="credits"/>
      <end_game/>
      <wait_until that="ann.alive"/>
      <if that="bob.alive"><wait for="1s"/></if>
      <log text="In the same instant"/>
    </actions>
  </trigger>
</map>
