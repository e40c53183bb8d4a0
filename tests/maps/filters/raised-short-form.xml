<!-- An attribute of <raised> that is named after a parameter of its event filters that parameter. -->
<map format="1" name="raised_short_form">
  <event name="alarm"><param name="level" type="int"/><param name="word" type="text"/></event>
  <variable name="wanted" type="int" value="3"/>
  <trigger><events><raised event="alarm" level="2" word="fire"/></events><actions><log text="both"/></actions></trigger>
  <trigger><events><raised level="wanted" event="alarm"/></events><actions><log text="variable"/></actions></trigger>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <raise event="alarm(2, 'flood')"/>
      <raise event="alarm(3, 'fire')"/>
      <raise event="alarm(2, 'fire')"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 variable
0.000 both
-->
