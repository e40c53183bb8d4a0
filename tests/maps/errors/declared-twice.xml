<!-- The uses of a name that is declared twice are still checked, unless it is in doubt what they mean. -->
<map format="1" name="declared_twice">
  <variable name="gold" type="int"/>
  <variable name="gold" type="int" value="5"/> <!-- error: 'gold' -->
  <function name="twice" type="int" value="2 * n"><param name="n" type="int"/></function>
  <function name="twice" type="int" value="n + n"><param name="n" type="int"/></function> <!-- error: 'twice' -->
  <action name="pay"><param name="sum" type="int"/></action>
  <variable name="pay" type="duration"/> <!-- error: 'pay' -->
  <constant name="gate" type="int" value="2"/>
  <point name="gate" x="1" y="2"/> <!-- error: 'gate' -->
  <action name="greet"><param name="who" type="unit"/></action>
  <action name="greet"/> <!-- error: 'greet' -->
  <trigger name="play">
    <locals>
      <variable name="left" type="int"/>
      <variable name="left" type="int"/> <!-- error: 'left' -->
      <variable name="right" type="int"/>
      <variable name="right" type="bool"/> <!-- error: 'right' -->
    </locals>
    <actions>
      <set variable="gold" to="gold + twice(left)"/>
      <set variable="gold" to="nothing"/> <!-- error: 'nothing' -->
      <set variable="gold" to="2s"/> <!-- error: duration -->
      <set variable="left" to="true"/> <!-- error: bool -->
      <log text="{twice(1, 2)}"/> <!-- error: takes -->
      <call action="pay(3)"/>
      <call action="pay(pay)"/> <!-- error: duration -->
      <wait for="pay"/>
      <log text="{gate + 1} {gate.x} {right + 1} {not right}"/>
      <log text="{gate + missing}"/> <!-- error: 'missing' -->
      <call action="greet"/>
      <call action="greet(none)"/>
    </actions>
  </trigger>
</map>
