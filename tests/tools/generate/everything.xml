<!-- A map with every structural element, and its children in unusual orders. -->
<map format="1" name="everything">
  <use vocabulary="dungeon.xml"/>
  <include file="sides.xml"/>
  <terrain width="40" height="40">
    <row>..##</row>
    <circle x="30" y="30" radius="1"/>
  </terrain>
  <tag name="infantry"/>
  <property name="kills" type="int" of="unit"/>
  <unit_type name="marine" tags="infantry">
    <behave as="guard"/>
    <with property="kills" value="1"/>
  </unit_type>
  <point name="gate" x="1" y="2" z="3"/>
  <path name="road"><point x="0" y="0"/><point x="5" y="0"/></path>
  <region name="yard">
    <rect x="0" y="0" width="2" height="2"/>
    <polygon><point x="0" y="0"/><point x="4" y="0"/><point x="0" y="4"/></polygon>
  </region>
  <unit name="ann" type="marine" owner="red" at="gate"/>
  <variable name="wave" type="int"/>
  <constant name="waves" type="int" value="3"/>
  <preset name="level"><option name="easy"/><option name="hard"/></preset>
  <record name="squad"><field name="size" type="int"/></record>
  <timer name="clock"> </timer>
  <objective name="survive"/>
  <button name="ready"/>
  <text name="welcome"><in lang="en">Hello {who}</in><param name="who" type="unit"/></text>
  <event name="alarm"><param name="n" type="int"/></event>
  <function name="twice" type="int" value="2 * n"><param name="n" type="int"/></function>
  <action name="report">
    <actions><log text="{n + more}"/></actions>
    <param name="n" type="int"/>
    <locals><variable name="more" type="int"/></locals>
  </action>
  <trigger name="play" overlap=" queue ">
    <actions>
      <if that="wave == 1"><return/></if>
      <else_if that="wave == 2"/>
      <else_if that="wave == 3"/>
      <else><increase variable="wave"/></else>
      <while that="wave lt 3"><break>
      </break></while>
      <repeat times="2"><continue/></repeat>
      <for name="i" from="1" to="2"><call action="report(i)"/></for>
      <for_each name="u" in="units_in(yard)"><yell unit="u" text="Hi"/></for_each>
      <choose><option weight="2"><raise event="alarm(1)"/></option><option/></choose>
      <wait_until that="wave gt 1" timeout="1s"><on_timeout><return/></on_timeout></wait_until>
      <wait_for_orders unit="ann" timeout="1s"><on_failure/><on_timeout/></wait_for_orders>
      <wait_for_event timeout="1s"><unit_dies/><on_timeout/><looted unit="ann"/></wait_for_event>
      <exclusive name="stage"><wait for="1s"/></exclusive>
      <create_unit type="ghoul" owner="red" at="gate"><with property="mana" value="2"/></create_unit>
      <order unit="ann" mode="append"><move to="gate"/><cast spell="fireball"/><hold/></order>
    </actions>
    <conditions>
      <not><check that="false"/></not>
      <any><all><check that="true"/></all><check that="seen"/></any>
    </conditions>
    <events>
      <raised event="alarm"><filter param="n" value="1"/></raised>
      <unit_enters region="yard">
        <all><filter param="unit" value="red"/><filter param="unit" preset="infantry"/></all>
      </unit_enters>
    </events>
    <locals><variable name="seen" type="bool"/></locals>
  </trigger>
  <behavior name="guard" of="unit">
    <param name="leash" type="real" value="5"/>
    <variable name="foe" type="unit"/>
    <timer name="rest"/>
    <trigger phases="calm"><events><every period="1s"/></events><actions><heal amount="1"/></actions></trigger>
    <phase name="calm">
      <trigger><events><unit_damaged unit="self"/></events><actions><go phase="calm"/></actions></trigger>
    </phase>
  </behavior>
</map>
