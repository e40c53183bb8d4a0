<?xml version="1.0" encoding="UTF-8"?>
<!-- 少侠的任务、胜负，以及自动挂机。 -->
<library format="1">
  <unit name="少侠" type="剑客" owner="玩家" at="村口"/>

  <objective name="除狼"/>
  <objective name="伏虎"/>
  <constant name="应除狼数" type="int" value="20"/>
  <variable name="已除狼数" type="int"/>
  <variable name="山君" type="unit" doc="除狼之后才现身。"/>
  <variable name="剩余性命" type="int" value="3"/>
  <timer name="天黑"/>

  <trigger name="村长托付">
    <events><map_starts/></events>
    <actions>
      <message text="村长：少侠，村子东北边狼患成灾，天黑之前务必除了祸根！" to="玩家"/>
      <add_objective objective="除狼" text="击杀 {应除狼数} 只狼" to="玩家"/>
      <start_timer timer="天黑" for="8min"/>
    </actions>
  </trigger>

  <trigger name="清点狼皮">
    <events><unit_dies unit="狼群" source="少侠"/></events>
    <conditions><check that="status(除狼) == active"/></conditions>
    <actions>
      <increase variable="已除狼数"/>
      <if that="已除狼数 % 5 == 0"><message text="除狼：{已除狼数}/{应除狼数}" to="玩家"/></if>
    </actions>
  </trigger>

  <trigger name="山君现身">
    <events><becomes_true that="已除狼数 ge 应除狼数"/></events>
    <actions>
      <complete_objective objective="除狼"/>
      <create_unit type="虎王" owner="妖兽" at="虎穴" into="山君"/>
      <message text="一声虎啸震动山林。原来狼群是被山君赶下山的。" to="玩家"/>
      <add_objective objective="伏虎" text="前往虎穴 {虎穴}，讨伐山君" to="玩家"/>
    </actions>
  </trigger>

  <trigger name="胜利" doc="别的侠客补上最后一刀也算数。">
    <events><unit_dies unit="山君"/></events>
    <actions>
      <complete_objective objective="伏虎"/>
      <log text="胜利：山君伏诛，少侠 {少侠.等级} 级"/>
      <end_game winner="玩家"/>
    </actions>
  </trigger>

  <trigger name="少侠倒下">
    <events><unit_dies unit="少侠"/></events>
    <actions>
      <increase variable="剩余性命" by="-1"/>
      <if that="剩余性命 == 0">
        <log text="失败：少侠伤重不治"/>
        <end_game winner="妖兽"/>
      </if>
      <else>
        <message text="你倒下了。村医还能再救你 {剩余性命} 次。" to="玩家"/>
        <wait for="10s"/>
        <revive unit="少侠" at="村口"/>
      </else>
    </actions>
  </trigger>

  <trigger name="夜幕降临">
    <events><timer_expires timer="天黑"/></events>
    <actions>
      <log text="失败：天黑了，山君下了山"/>
      <end_game winner="妖兽"/>
    </actions>
  </trigger>

  <behavior name="挂机" doc="先养好伤，再找最近的狼；山君现身之后就去虎穴。">
    <trigger name="寻敌" overlap="restart">
      <events><behavior_starts/><unit_idle unit="self"/></events>
      <locals><variable name="猎物" type="unit"/></locals>
      <actions>
        <wait_for_event timeout="if(self.life_percent lt 60, 10s, 0.5s)"><unit_damaged unit="self"/></wait_for_event>
        <set variable="猎物" to="nearest_unit(self, units_near(self, 60) where it in 狼群)"/>
        <if that="山君.alive and distance(self, 山君) lt 15"><order><attack target="山君"/></order></if>
        <else_if that="山君.alive"><order><attack_move to="offset(山君, 12, angle(山君, self))"/></order></else_if>
        <else_if that="猎物.alive"><order><attack target="猎物"/></order></else_if>
        <else><order><attack_move to="offset(self, 30, angle(self, 虎穴))"/></order></else>
      </actions>
    </trigger>
  </behavior>

  <button name="手动"/>
  <button name="自动"/>

  <trigger name="开始挂机">
    <events><map_starts/><button_pressed button="自动"/></events>
    <actions>
      <attach unit="少侠" as="挂机"/>
      <hide_button button="自动" to="玩家"/>
      <show_button button="手动" text="亲自操作" to="玩家"/>
    </actions>
  </trigger>
  <trigger name="停止挂机">
    <events><button_pressed button="手动"/></events>
    <actions>
      <detach unit="少侠" behavior="挂机"/>
      <order unit="少侠"/>
      <hide_button button="手动" to="玩家"/>
      <show_button button="自动" text="自动挂机" to="玩家"/>
    </actions>
  </trigger>
</library>
