<!-- Names and docs that must not break a generated header, schema or page. -->
<vocabulary format="1" name="1st game: */ &quot;x&quot;">
  <preset name="bind">
    <option name="fire"/>
    <option name="Fire"/>
    <option name="火"/>
  </preset>
  <preset name="wide"><option name="far" id="5000000000"/><option name="below" id="-1"/></preset>
  <record name="outer"><field name="struct" type="inner"/><field name="many" type="bind[]"/></record>
  <record name="inner"><field name="int64_t" type="int"/><field name="class" type="wide"/></record>
  <action name="switch" doc="*/ #error injected /* ??/ \">
    <param name="default" type="text" doc="&lt;script&gt;alert(1)&lt;/script&gt; | [link](x) `a|b`"/>
    <param name="Default" type="outer"/>
    <param name="__LINE__" type="region"/>
    <param name="NULL" type="point"/>
    <param name="trigmap_unit" type="unit"/>
    <param name="errno" type="unit"/>
  </action>
  <action name="施放"><param name="目标" type="unit"/><doc lang="zh">]]&gt; --&gt; &amp;</doc></action>
  <action name="nothing"/>
  <order name="idle"/>
  <event name="delete">
    <param name="world" type="outer"/>
    <param name="values" type="duration"/>
    <param name="ids" type="ability"/>
    <param name="this" type="stance"/>
  </event>
  <event name="tick"/>
  <function name="answer" type="outer"/>
  <function name="call" type="text"><param name="context" type="player"/></function>
</vocabulary>
