<?xml version="1.0" encoding="UTF-8"?>
<!-- 侠士：少侠本人，以及代表其他在线玩家的侠客。 -->
<library format="1">
  <include library="respawner"/>

  <tag name="侠士" doc="玩家操纵的角色。怪物只在它们附近活动。"/>
  <property name="等级" type="int" value="1"/>
  <property name="经验" type="int"/>

  <unit_type name="剑客" max_life="220" speed="6" damage="16" range="2" tags="侠士">
    <behave as="调息"/>
  </unit_type>
  <unit_type name="侠客" max_life="400" speed="5" damage="25" range="2" tags="侠士">
    <behave as="调息"/>
    <behave as="游历"/>
    <behave as="respawner(delay: 15s)"/>
  </unit_type>

  <variable name="侠客人数" type="int" value="100" doc="宿主（host）或测试可以在开局之前修改。"/>

  <trigger name="侠客上线">
    <events><map_starts/></events>
    <actions><create_unit type="侠客" owner="江湖" at="random_point(荒野)" count="侠客人数"/></actions>
  </trigger>

  <behavior name="游历" doc="歇一会儿，再往附近某处走去，沿途见怪就打。">
    <trigger name="启程">
      <events><behavior_starts/><unit_idle unit="self"/></events>
      <actions>
        <order><hold for="random(2s, 10s)"/><attack_move to="offset(self, random(30, 90), random(0, 359))"/></order>
      </actions>
    </trigger>
  </behavior>

  <behavior name="调息" doc="四秒没有受伤就开始回血，回满即停。">
    <trigger name="回血" overlap="restart">
      <events><unit_damaged unit="self"/></events>
      <actions>
        <wait for="4s"/>
        <while that="self.alive and self.life lt self.max_life">
          <heal amount="self.max_life / 10"/>
          <wait for="1s"/>
        </while>
      </actions>
    </trigger>
  </behavior>

  <function name="升级所需" type="int" value="40 * 角色.等级"><param name="角色" type="unit"/></function>

  <trigger name="获得经验">
    <events><unit_dies unit="妖兽" source="侠士"/></events>
    <locals><variable name="角色" type="unit" value="event.source"/></locals>
    <actions>
      <increase variable="角色.经验" by="event.unit.阅历"/>
      <while that="角色.alive and 角色.经验 ge 升级所需(角色)">
        <increase variable="角色.经验" by="-升级所需(角色)"/>
        <increase variable="角色.等级"/>
        <increase variable="角色.max_life" by="40"/>
        <increase variable="角色.damage" by="4"/>
        <heal unit="角色" amount="角色.max_life"/>
        <if that="角色 == 少侠"><message text="你升到了 {角色.等级} 级。" to="玩家"/></if>
      </while>
    </actions>
  </trigger>
</library>
