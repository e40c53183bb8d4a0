<?xml version="1.0" encoding="UTF-8"?>
<!--
  Lantern Ford: a quest chain for many players in one zone. Each talks to the elder, hunts wolves alone or in a party, and
  walks a pedlar to the ford. After that there is a bounty each day. Anyone may log out at any point.
  Three players are online from the start. They play themselves until they press take_command.

  灯笼渡：多名玩家在同一区域里各自完成的任务链。先与长老交谈，再独自或组队猎狼，然后护送货郎到渡口；此后每天有一次悬赏。
  玩家随时可以下线。开局有三名玩家在线，按下“亲自操作”之前，他们会自动游玩。
-->
<map format="1" name="lantern_ford">
  <include library="escort"/>
  <include library="respawner"/>
  <include file="texts.xml"/>
  <include file="story.xml"/>
  <include file="autoplay.xml"/>

  <player name="ann" team="1"><with property="party" value="1"/><behave as="autoplay"/></player>
  <player name="bo" team="1" language="zh"><with property="party" value="1"/><behave as="autoplay"/></player>
  <player name="cy" team="1"><behave as="autoplay"/></player>
  <player name="village" team="1"/>
  <player name="wild" team="2"/>

  <property name="party" of="player" type="int" doc="The game sets it. Players with the same number share kills; 0 is alone."/>
  <property name="gold" of="player" type="int"/>

  <point name="inn" x="0" y="0"/>
  <region name="porch" doc="The elder talks to those who step in."><circle x="10" y="0" radius="3"/></region>
  <region name="wood"><circle x="30" y="30" radius="6"/></region>
  <path name="road"><point x="20" y="0"/><point x="40" y="-10"/><point x="60" y="-10"/></path>

  <unit_type name="adventurer" max_life="200" speed="5" damage="15"/>
  <unit_type name="villager" max_life="60" speed="3"/>
  <unit_type name="wolf" max_life="30" speed="4" damage="2"><behave as="respawner(delay: 15s)"/></unit_type>
  <unit name="elder" type="villager" owner="village" at="center(porch)"/>

  <trigger name="open">
    <events><map_starts/></events>
    <actions>
      <create_unit type="wolf" owner="wild" at="random_point(wood)" count="8"/>
      <attach player="[ann, bo, cy]" as="story"/>
    </actions>
  </trigger>

  <trigger name="welcome" doc="One who comes back, or from another zone, has brought its story along.">
    <events><player_joins/></events>
    <actions>
      <set variable="event.player.team" to="village.team"/>
      <if that="not has_behavior(event.player, story)"><attach player="event.player" as="story"/></if>
    </actions>
  </trigger>

  <event name="wolf_credited" doc="A kill counts for this player."><param name="player" type="player"/></event>
  <constant name="sharing_range" type="real" value="25"/>

  <trigger name="share_kill" doc="It looks only at the heroes near the kill, however many are online.">
    <events><unit_dies unit="wolf" source="adventurer"/></events>
    <locals><variable name="killer" type="player" value="event.source.owner"/></locals>
    <actions>
      <raise event="wolf_credited(killer)"/>
      <for_each name="mate" in="units_near(event.unit, sharing_range) where it in adventurer and it.owner != killer">
        <if that="killer.party != 0 and mate.owner.party == killer.party"><raise event="wolf_credited(mate.owner)"/></if>
      </for_each>
    </actions>
  </trigger>
</map>
