<!-- A zone that never ends: monsters are born, hunt, talk and die at a steady rate, and each dead one is named by
     another. -->
<map format="1" name="week">
  <include file="world.xml"/>
  <property name="rival" of="unit" type="unit"/>
  <property name="memories" of="unit" type="text[]"/>
  <variable name="pack" type="group"/>
  <variable name="newest" type="unit"/>
  <variable name="den" type="region"/>
  <variable name="n" type="int"/>
  <timer name="bell"/>

  <behavior name="hunter">
    <variable name="friends" type="group" value="pack"/>
    <phase name="resting">
      <trigger>
        <events><unit_approaches range="4"/><after delay="random(20s, 90s)"/></events>
        <actions><go phase="hunting"/></actions>
      </trigger>
    </phase>
    <phase name="hunting">
      <trigger>
        <events><phase_starts/></events>
        <actions>
          <order name="lurk"><hold for="1min"/><hold/></order>
          <wait_until that="count(friends) lt 5" timeout="2min"/>
          <teleport to="random_point(yard)"/>
          <wait_for_event><unit_dies unit="friends"/><unit_enters region="den"/></wait_for_event>
          <append variable="self.memories" value="{self} saw {friends} at {now}"/>
        </actions>
      </trigger>
    </phase>
    <trigger>
      <events><unit_dies unit="self"/></events>
      <actions>
        <exclusive name="funeral"><wait for="10s"/></exclusive>
        <message text="{self} remembered {self.memories}"/>
        <log text="{self.memories[9]} is an error each time"/>
      </actions>
    </trigger>
  </behavior>

  <trigger>
    <events><map_starts/></events>
    <actions><start_timer timer="bell" for="1min" repeat="true"/></actions>
  </trigger>
  <trigger overlap="queue">
    <events><timer_expires timer="bell"/></events>
    <locals><variable name="born" type="unit"/></locals>
    <actions>
      <create_unit type="wolf" owner="blue" at="point(random(0, 9000), n % 9000)" into="born"/>
      <set variable="born.rival" to="born"/>
      <if that="n % 2 == 1">
        <set variable="born.rival" to="newest"/>
        <set variable="newest.rival" to="born"/>
      </if>
      <set variable="newest" to="born"/>
      <set variable="den" to="circle(born, 3)"/>
      <attach unit="born" as="hunter"/>
      <append variable="pack" value="born"/>
      <increase variable="n"/>
      <wait for="1s"/>
      <if that="count(units_of(wolf)) gt 10"><kill unit="pick(pack)" source="born"/></if>
    </actions>
  </trigger>
</map>
