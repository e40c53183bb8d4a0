<!-- Polls and loops that wake every unit of a behavior, beside those that only busy units get to. -->
<map format="1" name="heartbeats">
  <include file="../world.xml"/>
  <variable name="night" type="bool" doc="The host sets it."/>
  <unit_type name="ogre"><behave as="guard"/></unit_type>
  <action name="watch_out">
    <param name="who" type="unit"/>
    <actions><wait_until that="nearest_unit(who) == ann" poll="1s"/></actions> <!-- warning: behavior-heartbeat -->
  </action>
  <behavior name="guard">
    <variable name="stunned" type="bool"/>
    <function name="sees" type="bool" value="nearest_unit(self) == ann"/>
    <trigger><events><unit_attacked unit="self"/></events><actions><set variable="stunned" to="not stunned"/></actions></trigger>
    <trigger>
      <events><behavior_starts/></events>
      <actions><wait_until that="sees()" poll="500ms"/></actions> <!-- warning: behavior-heartbeat -->
    </trigger>
    <trigger><events><behavior_starts/></events><actions><call action="watch_out(self)"/></actions></trigger>
    <trigger><events><after delay="5s"/></events><actions><call action="watch_out(self)"/></actions></trigger>
    <trigger>
      <events><behavior_starts/></events>
      <actions>
        <wait_for_event><value_changes of="sees()" poll="500ms"/></wait_for_event> <!-- warning: behavior-heartbeat -->
      </actions>
    </trigger>
    <trigger>
      <events><behavior_starts/></events>
      <actions>
        <while that="true">
          <wait_until that="sees()" poll="500ms" timeout="10s"/> <!-- warning: behavior-heartbeat -->
          <wait for="5s"/>
        </while>
      </actions>
    </trigger>
    <trigger>
      <events><behavior_starts/></events>
      <actions>
        <while that="true">
          <if that="sees()"><order><attack target="ann"/></order><wait_until that="not ann.alive"/></if>
          <wait for="500ms"/> <!-- warning: behavior-heartbeat -->
        </while>
      </actions>
    </trigger>
    <trigger>
      <events><behavior_starts/></events>
      <actions>
        <while that="self.alive">
          <wait for="500ms"/> <!-- warning: behavior-heartbeat -->
          <wait_until that="not stunned and self.life gt 0 and order_count(self) == 0"/>
          <heal amount="1"/>
        </while>
      </actions>
    </trigger>
    <trigger>
      <events><behavior_starts/></events>
      <actions>
        <while that="true"><wait_until that="night"/><heal amount="1"/><wait for="500ms"/></while> <!-- warning: behavior-heartbeat -->
      </actions>
    </trigger>
    <trigger>
      <events><behavior_starts/></events>
      <actions>
        <while that="true"><wait_until that="stunned" timeout="500ms"/><wait for="500ms"/></while> <!-- warning: behavior-heartbeat -->
      </actions>
    </trigger>
    <trigger>
      <events><behavior_starts/></events>
      <actions>
        <while that="true">
          <if that="stunned"><wait for="5s"/></if>
          <else><wait for="1s"/></else> <!-- warning: behavior-heartbeat -->
        </while>
      </actions>
    </trigger>
    <trigger>
      <events><unit_damaged unit="self"/></events>
      <actions>
        <wait_until that="sees()" poll="500ms"/>
        <wait_until that="not sees()" poll="100ms"/> <!-- warning: behavior-heartbeat -->
      </actions>
    </trigger>

    <trigger>
      <events><behavior_starts/></events>
      <actions>
        <wait_until that="sees()" poll="500ms" timeout="10s"/>
        <wait_until that="sees()" poll="5s"/>
        <wait_until that="not sees()" poll="500ms"/>
      </actions>
    </trigger>
    <trigger>
      <events><behavior_starts/></events>
      <actions><while that="true"><wait_until that="stunned"/><heal amount="1"/><wait for="500ms"/></while></actions>
    </trigger>
    <trigger>
      <events><behavior_starts/></events>
      <actions>
        <while that="true"><wait_until that="self.life lt self.max_life"/><heal amount="1"/><wait for="500ms"/></while>
      </actions>
    </trigger>
    <trigger>
      <events><behavior_starts/></events>
      <actions><while that="true"><wait for="1500ms"/><heal amount="1"/><wait for="1500ms"/></while></actions>
    </trigger>
    <trigger>
      <events><behavior_starts/></events>
      <actions><while that="true"><order wait="true"><move to="gate"/></order><wait for="500ms"/></while></actions>
    </trigger>
    <trigger>
      <events><behavior_starts/></events>
      <actions><if that="stunned"><wait_until that="sees()" poll="500ms"/></if></actions>
    </trigger>
  </behavior>
</map>
