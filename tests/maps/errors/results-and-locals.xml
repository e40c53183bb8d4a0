<!-- What is wrong with values of actions, with locals among actions and with steps. -->
<map format="1" name="results_and_locals">
  <variable name="n" type="int"/>
  <variable name="b" type="bool"/>
  <action name="plain"><actions><return value="1"/></actions></action> <!-- error: 'type' -->
  <action name="bare" type="int"><actions><return/></actions></action> <!-- error: 'value' -->
  <action name="wrong" type="int"><actions><return value="1s"/></actions></action> <!-- error: duration -->
  <action name="open" type="int"> <!-- error: without -->
    <actions><if that="b"><return value="1"/></if><else_if that="n == 1"><return value="2"/></else_if></actions>
  </action>
  <action name="broken_off" type="int"> <!-- error: without -->
    <actions><while that="true"><if that="b"><break/></if><return value="1"/></while></actions>
  </action>
  <action name="one" type="int">
    <actions>
      <if that="b"><return value="1"/></if>
      <else><choose><option><return value="2"/></option><option weight="n"><return value="3"/></option></choose></else>
    </actions>
  </action>
  <trigger name="play">
    <locals><variable name="mine" type="int"/></locals>
    <actions>
      <call action="plain()" into="n"/> <!-- error: 'into' -->
      <call action="one()" into="b"/> <!-- error: int -->
      <call action="one()" into="3"/> <!-- error: changed -->
      <call action="one()" into="n" wait="false"/> <!-- error: wait -->
      <call action="one()" wait="b"/> <!-- error: constant -->
      <log text="{one()}"/> <!-- error: action -->
      <variable name="mine" type="int"/> <!-- error: mine -->
      <variable name="own" type="int" value="own"/> <!-- error: own -->
      <variable name="odd" type="integer"/> <!-- error: integer -->
      <if that="b"><variable name="inner" type="int"/></if>
      <log text="{inner}"/> <!-- error: inner -->
      <for name="i" from="1" to="2" step="0"/> <!-- error: never -->
      <for name="i" from="1" to="2" step="n"/> <!-- error: constant -->
      <return value="1"/> <!-- error: trigger -->
    </actions>
  </trigger>
</map>
