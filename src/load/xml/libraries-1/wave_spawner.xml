<?xml version="1.0" encoding="UTF-8"?>
<library format="1" name="wave_spawner">
  <record name="wave_of" doc="One row of a table of waves: wave_of(rat, 8).">
    <field name="kind" type="unit_type"/>
    <field name="size" type="int"/>
  </record>

  <event name="wave_starts" doc="A spawner sends the first unit of a wave.">
    <param name="spawner" type="unit"/>
    <param name="number" type="int" doc="Counted from 1."/>
  </event>
  <event name="wave_cleared" doc="Every unit of a wave is gone.">
    <param name="spawner" type="unit"/>
    <param name="number" type="int"/>
  </event>
  <event name="waves_done" doc="The last wave is cleared.">
    <param name="spawner" type="unit"/>
  </event>
  <event name="hurry_wave" doc="Raise this to cut a spawner's rest short.">
    <param name="spawner" type="unit"/>
  </event>

  <behavior name="wave_spawner"
            doc="Sends waves of units down a route, each when the one before is gone. Its death stops them.">
    <param name="waves" type="wave_of[]"/>
    <param name="route" type="point[]" doc="A path, or a list of points."/>
    <param name="rest" type="duration" value="10s" doc="The quiet before each wave."/>
    <param name="gap" type="duration" value="1s" doc="The time between two units of a wave."/>
    <param name="fights" type="bool" value="true" doc="Whether the units fight on their way, or only run."/>
    <param name="side" type="player" value="none" doc="Who owns the units. Without it, the spawner's owner."/>
    <variable name="number" type="int" doc="How many waves have started."/>
    <variable name="sent" type="group" doc="The units of the present wave that still live."/>

    <action name="send_one">
      <param name="kind" type="unit_type"/>
      <locals><variable name="fresh" type="unit"/></locals>
      <actions>
        <create_unit type="kind" owner="if(side == none, self.owner, side)" at="self" into="fresh"/>
        <append variable="sent" value="fresh"/>
        <for_each name="stop" in="route">
          <if that="fights"><order unit="fresh" mode="append"><attack_move to="stop"/></order></if>
          <else><order unit="fresh" mode="append"><move to="stop"/></order></else>
        </for_each>
      </actions>
    </action>

    <phase name="resting">
      <trigger name="finish">
        <events><phase_starts/></events>
        <conditions><check that="number == count(waves)"/></conditions>
        <actions><raise event="waves_done(self)"/><go phase="spent"/></actions>
      </trigger>
      <trigger name="rested">
        <events>
          <after delay="rest"/>
          <raised event="hurry_wave"><filter param="spawner" preset="self"/></raised>
        </events>
        <conditions><check that="number lt count(waves)"/></conditions>
        <actions><go phase="sending"/></actions>
      </trigger>
    </phase>

    <phase name="sending">
      <trigger name="send_wave">
        <events><phase_starts/></events>
        <locals><variable name="wave" type="wave_of" value="waves[number]"/></locals>
        <actions>
          <increase variable="number"/>
          <raise event="wave_starts(self, number)"/>
          <for name="n" from="1" to="wave.size">
            <if that="n gt 1"><wait for="gap"/></if>
            <call action="send_one(wave.kind)"/>
          </for>
          <wait_until that="count(sent) == 0"/>
          <raise event="wave_cleared(self, number)"/>
          <go phase="resting"/>
        </actions>
      </trigger>
    </phase>

    <phase name="spent"/>
  </behavior>
</library>
