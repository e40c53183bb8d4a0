<?xml version="1.0" encoding="UTF-8"?>
<library format="1" name="guard">
  <event name="provoked" doc="Raise this to set a resting guard on a foe that it hasn't seen.">
    <param name="unit" type="unit" doc="The guard."/>
    <param name="foe" type="unit"/>
  </event>

  <behavior name="guard"
            doc="Fights enemies that come near or hurt it, and then goes back to what it was doing.">
    <param name="sight" type="real" value="8" doc="How near an enemy must come to be noticed."/>
    <param name="leash" type="real" value="15" doc="How far it chases, from where the fight began."/>
    <param name="heals" type="bool" value="true" doc="Whether it gets all its life back when it has returned."/>
    <variable name="post" type="point" doc="Where the fight began."/>
    <variable name="foe" type="unit" doc="Whom it is fighting."/>

    <function name="hostile" type="bool" value="other.alive and is_enemy(self.owner, other.owner)">
      <param name="other" type="unit"/>
    </function>
    <action name="fight">
      <param name="enemy" type="unit"/>
      <actions>
        <set variable="post" to="self.position"/>
        <set variable="foe" to="enemy"/>
        <go phase="fighting"/>
      </actions>
    </action>

    <phase name="resting">
      <trigger name="notice">
        <events><unit_approaches range="sight"/></events>
        <conditions><check that="hostile(event.unit)"/></conditions>
        <actions><call action="fight(event.unit)"/></actions>
      </trigger>
      <trigger name="strike_back">
        <events><unit_damaged unit="self"/></events>
        <conditions><check that="self.alive and hostile(event.source)"/></conditions>
        <actions><call action="fight(event.source)"/></actions>
      </trigger>
      <trigger name="answer">
        <events><raised event="provoked"><filter param="unit" preset="self"/></raised></events>
        <conditions><check that="hostile(event.foe)"/></conditions>
        <actions><call action="fight(event.foe)"/></actions>
      </trigger>
    </phase>

    <phase name="fighting">
      <trigger name="engage" doc="The order is inserted, so that a patrol or a march goes on afterwards.">
        <events><phase_starts/></events>
        <actions><order mode="insert" name="fight"><attack target="foe"/></order></actions>
      </trigger>
      <trigger name="next_foe">
        <events><becomes_true that="not hostile(foe) or foe.hidden"/></events>
        <actions>
          <set variable="foe" to="nearest_unit(self, units_near(self, sight) where hostile(it))"/>
          <if that="foe.alive"><go phase="fighting"/></if>
          <else><go phase="returning"/></else>
        </actions>
      </trigger>
      <trigger name="fight_on" doc="Something has replaced its attack with orders that are now over.">
        <events><becomes_true that="order_count(self) == 0"/></events>
        <actions><order mode="insert" name="fight"><attack target="foe"/></order></actions>
      </trigger>
      <trigger name="give_up">
        <events>
          <becomes_true that="distance(self, post) gt leash"/>
          <order_ends unit="self" order="attack" outcome="failed"/>
        </events>
        <actions><go phase="returning"/></actions>
      </trigger>
    </phase>

    <phase name="returning" doc="Nothing provokes it on the way back.">
      <trigger name="walk_back">
        <events><phase_starts/></events>
        <actions>
          <clear variable="foe"/>
          <order mode="insert" name="fight"><move to="post"/></order>
        </actions>
      </trigger>
      <trigger name="settle" doc="If it is cut off, or is given other orders, it settles where it is.">
        <events><order_ends unit="self" order="move"/></events>
        <conditions><check that="event.outcome != done or distance(self, post) le 1"/></conditions>
        <actions>
          <if that="heals"><heal amount="self.max_life"/></if>
          <go phase="resting"/>
        </actions>
      </trigger>
    </phase>
  </behavior>
</library>
