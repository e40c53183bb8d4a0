<map format="1" name="den">
  <include library="guard"/>
  <preset name="mood"><option name="calm"/><option name="wild"/></preset>
  <record name="loot"><field name="title" type="text"/><field name="worth" type="int"/></record>
  <player name="town"/>
  <player name="beasts"/>
  <unit_type name="scout" speed="2"/>
  <unit_type name="wolf" speed="4"><behave as="hunter"/></unit_type>
  <unit name="ada" type="scout" owner="town" at="point(0, 0)"/>
  <region name="wood"><circle x="12" y="0" radius="2"/></region>
  <variable name="score" type="int"/>
  <variable name="pack" type="group"/>
  <variable name="chest" type="loot[]" value="[loot('cup', 3), loot('ring', 9)]"/>
  <variable name="fear" type="int[mood]"/>
  <variable name="alarm" type="bool"/>

  <function name="twice" type="int" value="n * 2"><param name="n" type="int"/></function><!-- @twice -->
  <action name="reward">
    <param name="points" type="int"/>
    <actions>
      <increase variable="score" by="twice(points)"/><!-- @reward -->
      <wait for="1s"/><!-- @rest -->
      <log text="score {score}"/><!-- @tell -->
    </actions>
  </action>

  <behavior name="hunter">
    <variable name="howls" type="int"/>
    <phase name="prowling">
      <trigger name="howl">
        <events><behavior_starts/></events>
        <actions>
          <modify field="speed" by="1" for="1min" name="haste"/>
          <order><hold for="30s"/></order>
          <repeat times="3">
            <wait for="2s"/><!-- @lurk -->
            <increase variable="howls"/><!-- @howl -->
          </repeat>
        </actions>
      </trigger>
    </phase>
  </behavior>

  <trigger name="set_out">
    <events><map_starts/></events>
    <locals><variable name="bonus" type="int" value="5"/></locals>
    <actions>
      <order unit="ada"><move to="center(wood)"/></order><!-- @first -->
      <call action="reward(bonus)"/><!-- @call -->
      <for name="i" from="1" to="6">
        <increase variable="bonus" by="i"/><!-- @loop -->
      </for>
      <!-- 😀 --><log text="bonus {bonus}"/><log text="dice {random(1, 1000000)}"/><!-- @pair -->
    </actions>
  </trigger>
  <trigger name="ambush" once="true"><!-- @ambush -->
    <events><unit_enters region="wood"/></events><!-- @events -->
    <conditions>
      <check that="score gt 0"/><!-- @check -->
    </conditions>
    <actions>
      <create_unit type="wolf" owner="beasts" at="point(40, 40)" count="3" into="pack"/><!-- @spawn -->
      <set variable="score" to="100"/><!-- @hundred -->
    </actions>
  </trigger>
  <trigger name="ring">
    <events><becomes_true that="alarm"/></events>
    <actions><log text="alarm!"/></actions>
  </trigger>
  <trigger name="slip">
    <events><after delay="20s"/></events>
    <conditions><check that="fear[wild] == 0"/></conditions>
    <actions><log text="{chest[count(pack)].worth}"/></actions><!-- @slip -->
  </trigger>
</map>
