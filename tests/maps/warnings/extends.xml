<!-- A part is used if any heir uses it, and inherited text is reported once, where it stands. -->
<map format="1" name="extends">
  <include file="../world.xml"/>
  <behavior name="fighter">
    <variable name="angry" type="bool"/>
    <variable name="bold" type="bool"/>
    <variable name="hits" type="int"/>
    <variable name="spare" type="int"/> <!-- warning: never-used -->
    <timer name="rest"/>
    <action name="roar"><actions><log text="roar"/></actions></action>
    <trigger name="rage" enabled="false">
      <events><timer_expires timer="rest"/></events>
      <actions><go phase="combat"/></actions>
    </trigger>
    <trigger><events><becomes_true that="angry"/></events><actions><log text="angry"/></actions></trigger>
    <trigger><events><becomes_true that="bold"/></events><actions><log text="bold"/></actions></trigger>
    <trigger>
      <events><unit_dies/></events> <!-- warning: untied-event -->
      <actions><increase variable="hits"/></actions>
    </trigger>
    <phase name="idle"/>
    <phase name="combat"/>
    <phase name="fleeing"/>
    <phase name="lost"/> <!-- warning: unreachable-phase -->
  </behavior>
  <behavior name="mage" extends="fighter">
    <variable name="bold" type="bool" value="true"/>
    <trigger>
      <events><unit_damaged unit="self"/></events>
      <actions>
        <set variable="angry" to="hits gt 2"/>
        <start_timer timer="rest" for="5s"/>
        <enable trigger="rage"/>
        <call action="roar()"/>
      </actions>
    </trigger>
    <phase name="combat">
      <trigger><events><after delay="9s"/></events><actions><go phase="fleeing"/></actions></trigger>
    </phase>
  </behavior>
  <behavior name="dummy" extends="fighter"/>
  <trigger>
    <events><map_starts/></events>
    <actions><attach unit="fang" as="mage"/><attach unit="bob" as="dummy"/></actions>
  </trigger>
</map>
