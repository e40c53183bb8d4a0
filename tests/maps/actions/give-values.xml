<!-- An action gives its value from anywhere, after waits too, to any place that it converts to. -->
<map format="1" name="give_values">
  <include file="../world.xml"/>
  <record name="loot"><field name="name" type="text"/><field name="rolls" type="int[]"/></record>
  <variable name="kept" type="int[]" value="[1, 2]"/>
  <action name="factorial" type="int">
    <param name="n" type="int"/>
    <actions>
      <if that="n le 1"><wait for="1s"/><return value="1"/></if>
      <variable name="rest" type="int"/>
      <call action="factorial(n - 1)" into="rest"/>
      <return value="n * rest"/>
    </actions>
  </action>
  <action name="first_hurt" type="unit">
    <param name="among" type="group"/>
    <actions>
      <while that="true">
        <exclusive name="search">
          <for_each name="u" in="among"><if that="u.life lt u.max_life"><return value="u"/></if></for_each>
        </exclusive>
        <wait for="1s"/>
      </while>
    </actions>
  </action>
  <action name="roll" type="loot"><actions><wait for="1s"/><return value="loot('gem', kept)"/></actions></action>
  <action name="title" type="text"><param name="u" type="unit"/><actions><return value="Sir {u}"/></actions></action>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <variable name="share" type="real"/>
      <call action="factorial(5)" into="share"/>
      <call action="factorial(3)" into="ann.speed"/>
      <log text="{share / 16} {ann.speed}"/>
      <variable name="found" type="group"/>
      <call action="first_hurt([ann, bob])" into="found"/>
      <exclusive name="search"><log text="{found}"/></exclusive>
      <variable name="prize" type="loot"/>
      <call action="roll()" into="prize"/>
      <append variable="prize.rolls" value="3"/>
      <call action="title(bob)" into="prize.name"/>
      <call action="title(ann)"/>
      <log text="{prize} {kept}"/>
    </actions>
  </trigger>
  <trigger><events><after delay="3.5s"/></events><actions><damage unit="bob" amount="1"/></actions></trigger>
</map>
<!-- prints
2.000 7.5 6
4.000 [bob]
5.000 loot(name: Sir bob, rolls: [1, 2, 3]) [1, 2]
-->
