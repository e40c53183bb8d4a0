<?xml version="1.0" encoding="UTF-8"?>
<!-- Talk. One speaks at a time; to keep a whole scene together, put its lines in <exclusive name="talk">. -->
<library format="1">
  <action name="tell" doc="Waits for its turn, and then for the line to be read.">
    <param name="speaker" type="text"/>
    <param name="line" type="text"/>
    <actions>
      <exclusive name="talk">
        <message text="{speaker}: {line}" to="company"/>
        <wait for="2.5s"/>
      </exclusive>
    </actions>
  </action>

  <action name="say" doc="The same for a unit. One that has died by its turn says nothing.">
    <param name="who" type="unit"/>
    <param name="line" type="text"/>
    <actions>
      <exclusive name="talk"><if that="who.alive"><call action="tell(who.title, line)"/></if></exclusive>
    </actions>
  </action>

  <trigger name="first_blood" once="true">
    <events><unit_dies unit="bandits" source="pike"/></events>
    <actions>
      <exclusive name="talk">
        <call action="say(pike, 'I got one! Did you see?')"/>
        <call action="say(moss, 'I saw. Now look behind you.')"/>
      </exclusive>
    </actions>
  </trigger>
  <trigger name="wager" once="true">
    <events><becomes_true that="tansy.kills ge 5 and tansy.kills gt rook.kills"/></events>
    <actions>
      <exclusive name="talk">
        <call action="say(tansy, 'I am ahead, Rook. You are buying.')"/>
        <call action="say(rook, 'Jackals count half.')"/>
      </exclusive>
    </actions>
  </trigger>
  <trigger name="captain_hurt" cooldown="1min">
    <events><becomes_true that="hale.alive and hale.life_percent lt 35"/></events>
    <actions><call action="say(moss, 'Get back, Captain! No captain, no pay!')"/></actions>
  </trigger>
  <trigger name="mourn">
    <events><unit_dies unit="moss or pike or tansy or rook"/></events>
    <actions>
      <message text="{event.unit.title} has fallen." to="company"/>
      <call action="say(hale, pick(['Close the gap!', 'We grieve in Highmarket.', 'They will pay for that.']))"/>
    </actions>
  </trigger>
  <trigger name="friendly_fire" cooldown="20s">
    <events><unit_damaged unit="traders" source="soldiers"/></events>
    <actions><call action="tell('Carter', 'Whose side are you on?')"/></actions>
  </trigger>
  <trigger name="help">
    <events><chat text="-help"/></events>
    <actions>
      <message text="Wagons move only near a soldier. Keep Hale alive. Say -status for the tally." to="event.player"/>
    </actions>
  </trigger>
  <trigger name="tally">
    <events><chat text="-status"/></events>
    <actions>
      <message text="{count(wagons())} wagons, {purse} crowns, {remaining(fair_closes)} to go." to="event.player"/>
    </actions>
  </trigger>
</library>
