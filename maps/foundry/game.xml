<?xml version="1.0" encoding="UTF-8"?>
<!-- What the programmers of an imagined online game offer its designers: spells, threat, doors and loot. -->
<vocabulary format="1" name="raid">
  <preset name="spell">
    <option name="hammer_blow" id="2101"/>
    <option name="toll" id="2102"/>
    <option name="pour_bronze" id="2103"/>
    <option name="frenzy" id="2104"/>
    <option name="last_bell" id="2105"/>
    <option name="mend" id="310"/>
    <option name="taunt" id="311"/>
  </preset>
  <id_type name="item">
    <doc lang="en">A row of the game's table of items.</doc>
    <doc lang="zh">游戏物品表中的一行。</doc>
  </id_type>

  <event name="spell_interrupted">
    <param name="unit" type="unit"/>
    <param name="spell" type="spell"/>
    <param name="source" type="unit"/>
    <sentence lang="en">{source} interrupts the {spell} of {unit}</sentence>
    <sentence lang="zh">{source} 打断了 {unit} 的 {spell}</sentence>
  </event>
  <event name="top_threat_changes">
    <param name="unit" type="unit"/>
    <sentence lang="en">someone else tops the threat list of {unit}</sentence>
    <sentence lang="zh">{unit} 的首要仇恨目标改变</sentence>
  </event>

  <order name="cast">
    <param name="spell" type="spell"/>
    <param name="target" type="unit" value="none"/>
    <sentence lang="en">cast {spell}[ at {target}]</sentence>
    <sentence lang="zh">[对 {target} ]施放 {spell}</sentence>
    <doc lang="en">The game plays the spell and applies its numbers. The order fails if it is interrupted.</doc>
    <doc lang="zh">由游戏播放法术并结算数值。被打断则命令失败。</doc>
  </order>

  <function name="top_threat" type="unit" value="none">
    <param name="of" type="unit"/>
    <sentence lang="en">whom {of} hates most</sentence>
    <sentence lang="zh">{of} 的首要仇恨目标</sentence>
    <doc lang="en">It is none while the threat list is empty.</doc>
    <doc lang="zh">仇恨列表为空时是 none。</doc>
  </function>
  <action name="clear_threat">
    <param name="unit" type="unit" each="true"/>
    <sentence lang="en">empty the threat list of {unit}</sentence>
    <sentence lang="zh">清空 {unit} 的仇恨列表</sentence>
  </action>

  <action name="yell">
    <param name="unit" type="unit" each="true"/>
    <param name="text" type="text"/>
    <sentence lang="en">{unit} yells {text}</sentence>
    <sentence lang="zh">{unit} 大喊 {text}</sentence>
  </action>
  <action name="swing_door">
    <param name="door" type="region"/>
    <param name="open" type="bool"/>
    <sentence lang="en">show the door in {door} as open: {open}</sentence>
    <sentence lang="zh">将 {door} 处的门显示为开启：{open}</sentence>
    <doc lang="en">Only the picture changes. Block or clear the ground too.</doc>
    <doc lang="zh">只改变画面，还需另行封锁或开放地面。</doc>
  </action>
  <action name="give_item">
    <param name="unit" type="unit" each="true"/>
    <param name="item" type="item"/>
    <sentence lang="en">give {item} to {unit}</sentence>
    <sentence lang="zh">把 {item} 交给 {unit}</sentence>
  </action>
</vocabulary>
