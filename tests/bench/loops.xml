<map format="1" name="loops" doc="Loops, arithmetic, lists and groups inside one run.">
  <unit_type name="soldier"/>
  <property name="rage" type="int"/>
  <variable name="result" type="int"/>
  <variable name="turns" type="int" doc="The host sets it."/>
  <variable name="army" type="group"/>

  <trigger name="enlist">
    <events><unit_created/></events>
    <actions>
      <set variable="event.unit.life" to="1 + count(army) % 100"/>
      <append variable="army" value="event.unit"/>
    </actions>
  </trigger>

  <trigger name="arithmetic" doc="The host runs it.">
    <locals>
      <variable name="seed" type="int" value="1 + result % 1000"/>
      <variable name="sum" type="int"/>
    </locals>
    <actions>
      <for name="i" from="1" to="turns">
        <set variable="seed" to="seed * 48271 % 2147483647"/>
        <if that="seed % 8 lt 7"><increase variable="sum" by="seed % 100"/></if>
        <else><set variable="sum" to="sum - 50"/></else>
      </for>
      <increase variable="result" by="sum"/>
    </actions>
  </trigger>

  <trigger name="lists" doc="The host runs it.">
    <locals>
      <variable name="items" type="int[]"/>
      <variable name="sum" type="int"/>
    </locals>
    <actions>
      <for name="i" from="1" to="turns"><append variable="items" value="i * 3"/></for>
      <for name="i" from="1" to="turns - 1"><set variable="items[i]" to="items[i] + items[i - 1]"/></for>
      <for_each name="item" in="items"><increase variable="sum" by="item"/></for_each>
      <increase variable="result" by="sum"/>
    </actions>
  </trigger>

  <trigger name="groups" doc="The host runs it.">
    <locals><variable name="sum" type="int"/></locals>
    <actions>
      <for_each name="member" in="army">
        <if that="member.life lt 50">
          <increase variable="member.rage"/>
          <increase variable="sum" by="member.rage"/>
        </if>
      </for_each>
      <increase variable="result" by="sum"/>
    </actions>
  </trigger>
</map>
