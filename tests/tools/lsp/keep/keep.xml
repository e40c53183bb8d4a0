<map format="1" name="keep">
  <use vocabulary="game.xml"/>
  <include file="guards.xml"/>
  <player name="red"/>
  <tag name="infantry"/>
  <unit_type name="marine" tags="infantry"><with property="mana" value="3"/></unit_type>
  <point name="gate" x="1" y="2"/>
  <unit name="hero" type="marine" owner="red" at="gate"/>
  <unit name="boss" type="marine" owner="red" at="gate"><behave as="sentry(leash: 20)"/></unit>
  <preset name="difficulty"><option name="easy"/><option name="hard"/></preset>
  <record name="squad"><field name="level" type="difficulty"/><field name="size" type="int"/></record>
  <constant name="lives" type="int[difficulty]" value="[easy: 3, hard: 1]"/>
  <variable name="gold" type="int" doc="What the keep has saved."/>
  <variable name="金币" type="int"/>
  <variable name="next" type="squad" value="squad(level: hard, size: 2)"/>
  <event name="alarm"><param name="caller" type="unit"/></event>
  <objective name="survive"/>
  <function name="twice" type="int" value="n * 2"><param name="n" type="int"/></function>
  <text name="welcome"><param name="guest" type="unit"/><in lang="en">Hello &amp; {guest}</in></text>
  <action name="pay">
    <param name="amount" type="int"/>
    <actions><increase variable="gold" by="amount"/></actions>
  </action>
  <trigger name="opening">
    <events><looted looter="infantry"><filter param="prize" value="item(5)"/></looted></events>
    <locals><variable name="bonus" type="int" value="twice(n: lives[next.level])"/></locals>
    <conditions><check that="bonus &lt; threat(of: boss) or in_phase(boss, sentry.resting)"/></conditions>
    <actions>
      <log text="😀 金 {gold} {金币} {welcome(event.looter)} {boss.sentry.foe} {difficulty.easy}"/>
      <for_each name="soldier" in="units_of(red) where it.mana gt next.size">
        <yell who="soldier" words="Go"></yell>
        <order unit="soldier"><cast magic="fireball" victim="boss"/></order>
      </for_each>
      <wait_for_event name="heard"><raised event="alarm"><filter param="caller" value="hero"/></raised></wait_for_event>
      <wait_for_event><order_ends order="cast"/></wait_for_event>
      <call action="pay(amount: 5)"/>
      <raise event="alarm(caller: heard.caller)"/>
      <add_objective objective="survive" text="Live"/>
    </actions>
  </trigger>
</map>
