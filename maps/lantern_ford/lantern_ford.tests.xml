<?xml version="1.0" encoding="UTF-8"?>
<tests format="1" map="lantern_ford.xml">
  <player name="dee"/>
  <variable name="stray" type="unit"/>

  <action name="take_controls">
    <actions>
      <for_each name="who" in="[ann, bo, cy]"><raise event="button_pressed(who, take_command)"/></for_each>
    </actions>
  </action>
  <action name="answer">
    <param name="who" type="player"/>
    <param name="choice" type="button"/>
    <actions>
      <teleport unit="who.story.hero" to="center(porch)"/>
      <wait for="3s"/>
      <raise event="button_pressed(who, choice)"/>
    </actions>
  </action>
  <action name="slay">
    <param name="who" type="player"/>
    <param name="wolves" type="int"/>
    <actions>
      <repeat times="wolves">
        <create_unit type="wolf" owner="wild" at="who.story.hero.position" into="stray"/>
        <detach unit="stray" behavior="respawner"/>
        <kill unit="stray" source="who.story.hero"/>
      </repeat>
    </actions>
  </action>
  <action name="start_escort">
    <param name="choice" type="button"/>
    <actions>
      <call action="take_controls"/>
      <call action="answer(cy, choice)"/>
      <call action="slay(cy, wolves_to_cull)"/>
      <expect that="in_phase(cy, story.escorting)"/>
    </actions>
  </action>
  <action name="finish_escort">
    <actions>
      <order unit="cy.story.hero"><follow target="cy.story.pedlar"/></order>
      <expect that="status(guard_pedlar, cy) == completed" within="1min"/>
    </actions>
  </action>

  <test name="the computer plays all three stories to the first bounty">
    <expect that="count([ann, bo, cy] where status(bounty, it) == completed) == 3" within="5min"/>
    <expect that="ann.gold == 50 + 5 and bo.gold == 50 + 5 and cy.gold == 20 + 10 + 5"/>
  </test>

  <test name="each hears the elder in its own language, and answers for itself">
    <call action="take_controls"/>
    <teleport unit="[ann.story.hero, bo.story.hero]" to="center(porch)"/>
    <expect called="message(text: 'Elder: Wolves have closed the road to the ford. Will you help us?', to: ann)"/>
    <expect called="message(text: '长老：狼群断了去渡口的路，你愿意帮忙吗？', to: bo)"/>
    <expect called="message(to: cy)" times="0"/>
    <wait for="3s"/>
    <raise event="button_pressed(ann, not_now)"/>
    <expect that="in_phase(ann, story.stranger) and in_phase(bo, story.talking)"/>
    <raise event="button_pressed(bo, for_pay)"/>
    <expect called="message(text: '长老：那好，除了狼就给你二十金。', to: bo)"/>
    <expect that="status(meet_elder, ann) == active and status(meet_elder, bo) == completed"/>
  </test>

  <test name="a kill counts for the party that is near, and for nobody else">
    <call action="take_controls"/>
    <for_each name="who" in="[ann, bo, cy]"><call action="answer(who, for_pay)"/></for_each>
    <call action="slay(ann, 2)"/>
    <expect that="[ann.story.kills, bo.story.kills, cy.story.kills] == [2, 2, 0]"/>
    <teleport unit="bo.story.hero" to="point(-50, 0)"/>
    <call action="slay(ann, 3)"/>
    <expect that="status(cull_wolves, ann) == completed and ann.gold == 20"/>
    <expect that="status(cull_wolves, bo) == active and bo.story.kills == 2 and bo.gold == 0"/>
  </test>

  <test name="players without a party share nothing">
    <call action="take_controls"/>
    <join player="dee"/>
    <call action="answer(cy, for_free)"/>
    <call action="answer(dee, for_free)"/>
    <call action="slay(dee, 1)"/>
    <expect that="dee.story.kills == 1 and cy.story.kills == 0"/>
  </test>

  <test name="the pedlar walks only with its own guard">
    <call action="start_escort(for_free)"/>
    <order unit="ann.story.hero"><follow target="cy.story.pedlar"/></order>
    <expect that="status(guard_pedlar, cy) == active" during="1min"/>
    <call action="finish_escort"/>
    <expect that="cy.gold == 50 and ann.gold == 0"/>
  </test>

  <test name="a dead pedlar fails the escort, which can be tried again">
    <call action="start_escort(for_pay)"/>
    <kill unit="cy.story.pedlar"/>
    <expect that="status(guard_pedlar, cy) == failed" during="9s"/>
    <expect that="cy.story.pedlar.alive" within="2s"/>
    <call action="finish_escort"/>
    <expect that="cy.gold == 20 + 10"/>
  </test>

  <test name="logging out keeps the kills, and earns none">
    <call action="take_controls"/>
    <for_each name="who" in="[ann, bo]"><call action="answer(who, for_free)"/></for_each>
    <call action="slay(ann, 2)"/>
    <leave player="bo"/>
    <call action="slay(ann, 1)"/>
    <join player="bo"/>
    <expect that="bo.story.kills == 2 and count(units_of(bo)) == 1 and not bo.story.hero.hidden"/>
    <call action="slay(bo, 3)"/>
    <expect that="status(cull_wolves, bo) == completed"/>
  </test>

  <test name="logging out in the escort sends the pedlar home">
    <call action="start_escort(for_free)"/>
    <leave player="cy"/>
    <expect that="count(units_of(villager)) == 1 and status(guard_pedlar, cy) == active" during="1min"/>
    <join player="cy"/>
    <call action="finish_escort"/>
  </test>

  <test name="the bounty pays once a day" start_time="2026-12-31T04:55">
    <call action="start_escort(for_free)"/>
    <call action="finish_escort"/>
    <call action="slay(cy, 2 * wolves_a_day)"/>
    <expect that="cy.gold == 50 + 5"/>
    <expect that="status(bounty, cy) == active" within="5min"/>
    <expect that="time_of_day() == 5h"/>
    <call action="slay(cy, wolves_a_day)"/>
    <expect that="cy.gold == 50 + 5 + 5"/>
  </test>
</tests>
