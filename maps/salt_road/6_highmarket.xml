<?xml version="1.0" encoding="UTF-8"?>
<!-- Chapter VI: the gate stays shut while the Red Baron lives. -->
<library format="1">
  <objective name="defeat_the_baron"/>

  <trigger name="start_highmarket">
    <events><raised event="chapter_starts"><filter param="which" preset="highmarket"/></raised></events>
    <actions><attach player="company" as="reaching_highmarket"/></actions>
  </trigger>

  <behavior name="reaching_highmarket" of="player">
    <variable name="baron" type="unit"/>

    <phase name="last_stretch">
      <trigger name="move_off">
        <events><phase_starts/></events>
        <actions>
          <block_ground region="portcullis"/>
          <call action="drive([center(forecourt)])"/>
          <call action="say(pike, 'I can see the flags! We made it!')"/>
        </actions>
      </trigger>
      <trigger name="hoofbeats">
        <events><unit_enters unit="wagon" region="last_mile"/></events>
        <actions>
          <create_unit type="warlord" owner="bandits" at="center(orchard)" into="baron">
            <with property="title" value="The Red Baron"/>
          </create_unit>
          <call action="ambush(cutthroat, 3, orchard)"/>
          <go phase="showdown"/>
        </actions>
      </trigger>
    </phase>

    <phase name="showdown">
      <trigger name="challenge">
        <events><phase_starts/></events>
        <actions>
          <add_objective objective="defeat_the_baron" text="Defeat the Red Baron" to="company"/>
          <exclusive name="talk">
            <call action="say(baron, 'So kind of you to bring my salt all this way.')"/>
            <call action="say(moss, 'You had to say it, Pike.')"/>
          </exclusive>
        </actions>
      </trigger>
      <trigger name="gate_stays_shut" once="true">
        <events><unit_enters unit="wagon" region="forecourt"/></events>
        <actions><call action="tell('Gatekeeper', 'Not with him out there!')"/></actions>
      </trigger>
      <trigger name="trample">
        <events><every period="random(9s, 13s)"/></events>
        <locals><variable name="crowd" type="group" value="units_near(baron, 4) where it in soldiers"/></locals>
        <actions>
          <order unit="crowd" mode="insert" name="stun"><hold for="1.5s"/></order>
          <damage unit="crowd" amount="15" source="baron"/>
        </actions>
      </trigger>
      <trigger name="reserves" once="true">
        <events><becomes_true that="baron.alive and baron.life_percent lt 60"/></events>
        <actions>
          <call action="ambush(slinger, 3, orchard)"/>
          <call action="say(baron, 'Must I do everything myself? Slings!')"/>
        </actions>
      </trigger>
      <trigger name="town_watch" once="true" doc="The villagers have friends on the wall.">
        <events><becomes_true that="baron.alive and baron.life_percent lt 40 and count(refugees) gt 0"/></events>
        <actions>
          <create_unit type="crossbowman" owner="company" at="random_point(forecourt)" count="2">
            <with property="title" value="A watchman"/>
          </create_unit>
          <call action="tell('Gatekeeper', 'That is my aunt from Alder! Watch, over the wall!')"/>
        </actions>
      </trigger>
      <trigger name="baron_falls">
        <events><unit_dies unit="baron"/></events>
        <actions><complete_objective objective="defeat_the_baron"/><go phase="welcome"/></actions>
      </trigger>
    </phase>

    <phase name="welcome">
      <trigger name="rout">
        <events><phase_starts/></events>
        <actions>
          <detach unit="units_of(bandits)" behavior="raider"/>
          <order unit="units_of(bandits)"><move to="center(orchard)"/></order>
          <wait for="4s"/>
          <remove_unit unit="units_of(bandits)"/>
        </actions>
      </trigger>
      <trigger name="open_the_gate">
        <events><phase_starts/></events>
        <actions>
          <clear_ground region="portcullis"/>
          <call action="drive([center(fairground)])"/>
          <call action="tell('Gatekeeper', 'Up with the portcullis!')"/>
        </actions>
      </trigger>
      <trigger name="villagers_safe" once="true">
        <events><unit_enters unit="refugees" region="fairground"/></events>
        <actions><complete_objective objective="shelter_villagers"/></actions>
      </trigger>
      <trigger name="delivered" once="true">
        <events><becomes_true that="wagons_in(fairground)"/></events>
        <actions><raise event="salt_delivered()"/></actions>
      </trigger>
    </phase>
  </behavior>
</library>
