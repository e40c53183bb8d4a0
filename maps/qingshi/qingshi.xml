<?xml version="1.0" encoding="UTF-8"?>
<!--
  青石岭：开放世界中的一个区域。一千座营地，一万只怪物，一百名四处游历的侠客。
  少侠先在村外除狼，再去讨伐山君。倒下三次，或者没能赶在天黑之前，就算失败。
  少侠默认自动挂机；按下“手动”按钮即可亲自操作。

  Qingshi Ridge, an open-world zone written in Chinese: 1,000 camps, 10,000 monsters and 100 walking players.
  Only the monsters near a player do anything. The hero plays himself until you press 手动.
-->
<map format="1" name="青石岭">
  <include file="monsters.xml"/>
  <include file="travellers.xml"/>
  <include file="quest.xml"/>

  <player name="玩家" team="1" language="zh"/>
  <player name="江湖" team="1" language="zh" doc="其他在线玩家。"/>
  <player name="妖兽" team="2"/>

  <terrain width="1700" height="1100" cell="5">
    <circle x="420" y="420" radius="10"/>
    <circle x="900" y="700" radius="10"/>
  </terrain>
  <point name="村口" x="40" y="40"/>
  <region name="青石村" doc="安全区，回到村里就能养好伤。"><circle x="40" y="40" radius="12"/></region>
  <region name="荒野" doc="营地都在这里。"><rect x="60" y="60" width="1600" height="1000"/></region>
  <point name="虎穴" x="180" y="140"/>

  <!-- 营地排成方阵，离村子越远越凶险。 -->

  <variable name="列数" type="int" value="40" doc="宿主（host）或测试可以在开局之前改小。"/>
  <variable name="行数" type="int" value="25" doc="宿主（host）或测试可以在开局之前改小。"/>
  <constant name="营地间距" type="real" value="40"/>

  <record name="营地">
    <field name="头目" type="unit_type"/>
    <field name="喽啰" type="unit_type"/>
  </record>
  <constant name="每营喽啰" type="int" value="9"/>

  <preset name="地带"><option name="村郊"/><option name="密林"/><option name="深山"/></preset>
  <function name="所在地带" type="地带"
            value="if(distance(位置, 村口) lt 150, 村郊, if(distance(位置, 村口) lt 900, 密林, 深山))">
    <param name="位置" type="point"/>
  </function>
  <constant name="营地表" type="营地[][地带]" value="[
    村郊: [营地(头狼, 灰狼)],
    密林: [营地(头狼, 灰狼), 营地(野猪, 野兔), 营地(山贼哨兵, 山贼), 营地(野猪, 野猪)],
    深山: [营地(山贼哨兵, 山贼), 营地(狐妖, 灰狼), 营地(狐妖, 石精), 营地(石精, 石精)]]"/>

  <action name="扎营">
    <param name="中心" type="point"/>
    <locals><variable name="配置" type="营地" value="pick(营地表[所在地带(中心)])"/></locals>
    <actions>
      <create_unit type="配置.头目" owner="妖兽" at="中心"/>
      <create_unit type="配置.喽啰" owner="妖兽" at="random_point(circle(中心, 12))" count="每营喽啰"/>
    </actions>
  </action>

  <trigger name="刷怪">
    <events><map_starts/></events>
    <actions>
      <for name="行" from="0" to="行数 - 1">
        <for name="列" from="0" to="列数 - 1">
          <call action="扎营(point(80 + 列 * 营地间距, 80 + 行 * 营地间距))"/>
        </for>
      </for>
      <log text="青石岭上共有 {count(units_of(妖兽))} 只怪物"/>
    </actions>
  </trigger>

  <trigger name="回村疗伤">
    <events><unit_enters unit="侠士" region="青石村"/></events>
    <actions><heal unit="event.unit" amount="event.unit.max_life"/></actions>
  </trigger>
</map>
