<?xml version="1.0" encoding="UTF-8"?>
<library format="1" name="pack">
  <include library="guard"/>

  <behavior name="pack"
            doc="When it is hurt, it calls the allies of its pack. Those that are resting guards come to its help.">
    <param name="earshot" type="real" value="12" doc="How far its call carries."/>
    <param name="kin" type="tag" value="none" doc="Who belongs to the pack. Without it, the units of its own type."/>

    <function name="belongs" type="bool" value="if(kin == none, other.type == self.type, other in kin)">
      <param name="other" type="unit"/>
    </function>

    <trigger name="call_for_help" cooldown="3s" doc="A blow that kills it is heard too.">
      <events><unit_damaged unit="self"/></events>
      <conditions><check that="event.source.alive"/></conditions>
      <actions>
        <for_each name="friend" in="units_near(self, earshot) where belongs(it) and is_ally(it.owner, self.owner)">
          <if that="friend != self"><raise event="provoked(friend, event.source)"/></if>
        </for_each>
      </actions>
    </trigger>
  </behavior>
</library>
