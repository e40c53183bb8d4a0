<!-- The attributes of <raised> are checked against its event. -->
<map format="1" name="raised_short_form">
  <event name="alarm"><param name="level" type="int"/></event>
  <trigger>
    <events>
      <raised event="alarm" levl="2"/> <!-- error: level -->
      <raised event="alarm" level="2s"/> <!-- error: duration -->
      <raised evnt="alarm" level="2"/> <!-- error: 'event' -->
      <raised event="alram" level="2"/> <!-- error: alarm -->
    </events>
  </trigger>
</map>
