<?xml version="1.0" encoding="UTF-8"?>
<!-- 怪物。除了山君，它们的头脑都由库里的行为拼成；附近没有侠士时，谁也不动。 -->
<library format="1">
  <include library="guard"/>
  <include library="wanderer"/>
  <include library="pack"/>
  <include library="coward"/>
  <include library="kiter"/>
  <include library="respawner"/>
  <include library="summoner"/>

  <tag name="狼群"/>
  <tag name="贼伙"/>
  <property name="阅历" type="int" doc="击杀它能得到的经验。"/>

  <unit_type name="野兔" max_life="15" speed="5" doc="不还手，挨一下就跑。">
    <with property="阅历" value="1"/>
    <behave as="wanderer(radius: 8, audience: 侠士, seen_from: 20)"/>
    <behave as="coward(below: 100)"/>
    <behave as="respawner(delay: 20s)"/>
  </unit_type>
  <unit_type name="灰狼" max_life="40" speed="4" damage="3" tags="狼群">
    <with property="阅历" value="5"/>
    <behave as="wanderer(audience: 侠士, seen_from: 20)"/>
    <behave as="guard(sight: 5)"/>
    <behave as="respawner(delay: 45s, spread: 30s)"/>
  </unit_type>
  <unit_type name="头狼" max_life="90" speed="4" damage="5" tags="狼群" doc="一声长嚎，身边的狼都会赶来。">
    <with property="阅历" value="15"/>
    <behave as="guard(sight: 5)"/>
    <behave as="pack(earshot: 8, kin: 狼群)"/>
    <behave as="respawner(delay: 2min)"/>
  </unit_type>
  <unit_type name="野猪" max_life="110" speed="3" damage="7" cooldown="1.5s" doc="不惹它，它就不理你。">
    <with property="阅历" value="10"/>
    <behave as="wanderer(audience: 侠士, seen_from: 20)"/>
    <behave as="guard(sight: 1)"/>
    <behave as="respawner(delay: 1min, spread: 30s)"/>
  </unit_type>
  <unit_type name="山贼" max_life="70" speed="3.5" damage="5" tags="贼伙" doc="人多时凶，伤重就逃。">
    <with property="阅历" value="12"/>
    <behave as="guard(sight: 6, leash: 20)"/>
    <behave as="pack(earshot: 6, kin: 贼伙)"/>
    <behave as="coward(below: 40)"/>
    <behave as="respawner(delay: 1min, spread: 30s)"/>
  </unit_type>
  <unit_type name="山贼哨兵" max_life="80" speed="3.5" damage="6" range="7" tags="贼伙" doc="看得远，喊得也远。">
    <with property="阅历" value="20"/>
    <behave as="guard(sight: 12, leash: 20)"/>
    <behave as="pack(earshot: 14, kin: 贼伙)"/>
    <behave as="respawner(delay: 2min)"/>
  </unit_type>
  <unit_type name="狐妖" max_life="120" speed="4.5" damage="9" range="7" doc="扑上来定住你，再退开放狐火。">
    <with property="阅历" value="40"/>
    <behave as="kiter(sight: 8)"/>
    <behave as="respawner(delay: 3min)"/>
  </unit_type>
  <unit_type name="石精" max_life="300" speed="1.5" damage="16" cooldown="2.5s">
    <with property="阅历" value="30"/>
    <behave as="guard(sight: 3, leash: 8)"/>
    <behave as="respawner(delay: 2min, spread: 1min)"/>
  </unit_type>

  <unit_type name="虎王" max_life="520" speed="5" damage="11" range="2" cooldown="1.5s" doc="区域首领。">
    <with property="阅历" value="500"/>
    <behave as="guard(sight: 10, leash: 25)"/>
    <behave as="summoner"/>
    <behave as="虎威"/>
  </unit_type>

  <behavior name="虎威" doc="叠加在 guard 之上：交战时不时咆哮，半血时唤来狼群，脱战后一切复原。">
    <phase name="蛰伏">
      <trigger name="惊起">
        <events><becomes_true that="in_phase(self, guard.fighting)"/></events>
        <actions><message text="山君：何人扰我清梦！" to="玩家"/><go phase="发威"/></actions>
      </trigger>
    </phase>

    <phase name="发威">
      <trigger name="咆哮">
        <events><every period="random(8s, 12s)"/></events>
        <actions>
          <order unit="units_near(self, 6) where it in 侠士" mode="insert" name="stun"><hold for="1.5s"/></order>
        </actions>
      </trigger>
      <trigger name="唤狼" once="true">
        <events><becomes_true that="self.life_percent lt 50"/></events>
        <actions>
          <message text="山君：孩儿们，上！" to="玩家"/>
          <raise event="summon(self, 灰狼, 3)"/>
        </actions>
      </trigger>
      <trigger name="脱战">
        <events><becomes_true that="not in_phase(self, guard.fighting)"/></events>
        <actions><reset/></actions>
      </trigger>
    </phase>
  </behavior>
</library>
