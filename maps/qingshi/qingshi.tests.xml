<?xml version="1.0" encoding="UTF-8"?>
<!-- 为了跑得快，这些测试只刷出村子附近的十二座营地。 -->
<tests format="1" map="qingshi.xml">
  <action name="请出山君">
    <actions>
      <raise event="button_pressed(玩家, 手动)"/>
      <set variable="已除狼数" to="应除狼数"/>
      <expect that="山君.alive and status(除狼) == completed"/>
    </actions>
  </action>

  <test name="少侠挂机也能获胜">
    <given variable="列数" value="4"/><given variable="行数" value="3"/><given variable="侠客人数" value="0"/>
    <expect that="count(units_of(妖兽)) == 120"/>
    <expect winner="玩家" within="8min"/>
  </test>

  <test name="没有侠士靠近，怪物就一动不动">
    <given variable="列数" value="4"/><given variable="行数" value="3"/><given variable="侠客人数" value="0"/>
    <raise event="button_pressed(玩家, 手动)"/>
    <expect ordered="move" times="0" during="2min"/>
  </test>

  <test name="山君脱战后一切复原">
    <given variable="列数" value="0"/><given variable="侠客人数" value="0"/>
    <call action="请出山君"/>
    <damage unit="山君" amount="山君.max_life * 0.6" source="少侠"/>
    <expect that="count(units_of(灰狼)) == 3"/>
    <expect that="山君.life_percent == 100" within="15s"/>
    <expect that="山君.position == 虎穴 and in_phase(山君, 蛰伏) and count(units_of(灰狼)) == 0"/>
    <damage unit="山君" amount="山君.max_life * 0.6" source="少侠"/>
    <expect that="count(units_of(灰狼)) == 3"/>
  </test>

  <test name="被清空的营地会重新刷出">
    <given variable="列数" value="1"/><given variable="行数" value="1"/><given variable="侠客人数" value="0"/>
    <raise event="button_pressed(玩家, 手动)"/>
    <kill unit="units_of(妖兽)"/>
    <expect that="count(units_of(妖兽)) == 0" during="44s"/>
    <expect that="count(units_of(妖兽)) == 10" within="80s"/>
  </test>

  <test name="倒下三次就失败">
    <given variable="列数" value="0"/><given variable="侠客人数" value="0"/>
    <repeat times="2">
      <kill unit="少侠"/>
      <expect that="少侠.alive and 少侠 in 青石村" within="11s"/>
    </repeat>
    <kill unit="少侠"/>
    <expect winner="妖兽"/>
  </test>

  <test name="天黑就失败">
    <given variable="列数" value="0"/><given variable="侠客人数" value="0"/>
    <call action="请出山君"/>
    <expect that="is_running(天黑)" during="479s"/>
    <expect winner="妖兽" within="2s"/>
  </test>
</tests>
