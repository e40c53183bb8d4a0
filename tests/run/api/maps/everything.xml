<!-- One declaration of each category, and a variable of each type. -->
<map format="1" name="everything">
  <include file="world.xml"/>
  <terrain width="200" height="150"><circle x="70" y="70" radius="5"/></terrain>
  <region name="mixed">
    <circle x="-50" y="-50" radius="2"/>
    <polygon><point x="-20" y="-20"/><point x="-10" y="-20"/><point x="-20" y="-10"/></polygon>
  </region>
  <preset name="level"><option name="easy"/><option name="hard"/></preset>
  <record name="squad"><field name="kind" type="unit_type"/><field name="leader" type="unit"/></record>
  <constant name="lives" type="int[level]" value="[easy: 3, hard: 1]"/>
  <timer name="bomb"/>
  <event name="alarm"><param name="who" type="unit"/><param name="loudness" type="int" value="2"/></event>
  <function name="worth" type="int" value="gold * times"><param name="times" type="int" value="2"/></function>
  <action name="pay">
    <param name="amount" type="int" value="1"/>
    <actions><increase variable="gold" by="amount"/></actions>
  </action>
  <trigger name="spare" enabled="false"><events><chat/></events><actions><log text="spare"/></actions></trigger>
  <behavior name="guard">
    <param name="leash" type="real" value="15"/>
    <phase name="resting">
      <trigger name="wake"><events><after delay="1s"/></events><actions><go phase="alert"/></actions></trigger>
    </phase>
    <phase name="alert"/>
  </behavior>

  <variable name="a_bool" type="bool" value="true"/>
  <variable name="a_real" type="real" value="0.1 + 0.2"/>
  <variable name="a_duration" type="duration" value="1.5s"/>
  <variable name="a_text" type="text" value="你好"/>
  <variable name="a_point" type="point" value="gate"/>
  <variable name="a_region" type="region" value="yard"/>
  <variable name="a_made_region" type="region" value="circle(point(3, 4), 5)"/>
  <variable name="a_path" type="path" value="route"/>
  <variable name="a_group" type="group" value="units_of(red)"/>
  <variable name="a_unit_list" type="unit[]" value="[ann, none, bob]"/>
  <variable name="a_unit_type" type="unit_type" value="hydra"/>
  <variable name="a_tag" type="tag" value="infantry"/>
  <variable name="a_player" type="player" value="blue"/>
  <variable name="a_trigger" type="trigger" value="spare"/>
  <variable name="a_timer" type="timer" value="bomb"/>
  <variable name="an_objective" type="objective" value="survive"/>
  <variable name="a_button" type="button" value="ready"/>
  <variable name="a_behavior" type="behavior" value="guard"/>
  <variable name="a_spell" type="spell" value="cleave"/>
  <variable name="an_item" type="item" value="potion"/>
  <variable name="a_squad" type="squad" value="squad(kind: marine, leader: bob)"/>
  <variable name="a_table" type="int[level]" value="lives"/>
  <variable name="a_list" type="int[][]" value="[[1, 2], [3]]"/>
</map>
