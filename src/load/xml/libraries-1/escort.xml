<?xml version="1.0" encoding="UTF-8"?>
<library format="1" name="escort">
  <event name="escort_arrives" doc="An escorted unit has come to the end of its route.">
    <param name="unit" type="unit"/>
  </event>
  <event name="escort_blocked" doc="An escorted unit has no way on. Attach the behavior again to send it another way.">
    <param name="unit" type="unit"/>
  </event>

  <behavior name="escort" doc="Travels a route, but only in company, and stands still while it is under attack.">
    <param name="route" type="point[]" doc="A path, or a list of points."/>
    <param name="guards" type="tag" doc="Who counts as company."/>
    <param name="within" type="real" value="10" doc="How near one of them must stay."/>
    <param name="fright" type="duration" value="3s" doc="How long it stands still after a blow."/>
    <param name="delay" type="duration" value="0s" doc="How long it stands before it sets off, to space a convoy."/>
    <variable name="company" type="group" doc="The guards that are near."/>

    <trigger name="travel">
      <events><behavior_starts/></events>
      <actions>
        <order><hold for="delay"/><move_along path="route"/></order>
        <wait_for_orders>
          <on_failure><raise event="escort_blocked(self)"/><go phase="stopped"/></on_failure>
        </wait_for_orders>
        <raise event="escort_arrives(self)"/>
        <go phase="stopped"/>
      </actions>
    </trigger>
    <trigger name="joined" phases="moving waiting">
      <events><unit_approaches unit="guards" range="within"/></events>
      <actions><append variable="company" value="event.unit"/></actions>
    </trigger>
    <trigger name="left" phases="moving waiting">
      <events><unit_departs unit="guards" range="within"/></events>
      <actions><discard variable="company" value="event.unit"/></actions>
    </trigger>
    <trigger name="duck" phases="moving waiting">
      <events><unit_damaged unit="self"/></events>
      <actions><order mode="insert" name="duck"><hold for="fright"/></order></actions>
    </trigger>

    <phase name="moving">
      <trigger name="halt">
        <events><becomes_true that="count(company) == 0"/></events>
        <actions><order mode="insert" name="halt"><hold/></order><go phase="waiting"/></actions>
      </trigger>
    </phase>
    <phase name="waiting">
      <trigger name="go_on">
        <events><becomes_true that="count(company) gt 0"/></events>
        <actions><order mode="insert" name="halt"/><go phase="moving"/></actions>
      </trigger>
    </phase>
    <phase name="stopped" doc="It has arrived, or is blocked."/>
  </behavior>
</library>
