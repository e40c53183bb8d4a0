<map format="1" name="ffi">
  <event name="coin_found" doc="The host raises it."><param name="worth" type="int"/></event>
  <variable name="gold" type="int"/>

  <trigger name="collect">
    <events><raised event="coin_found"/></events>
    <actions>
      <increase variable="gold" by="event.worth"/>
      <if that="gold % 10000 == 0"><log text="{gold} gold at {now}"/></if>
    </actions>
  </trigger>
</map>
