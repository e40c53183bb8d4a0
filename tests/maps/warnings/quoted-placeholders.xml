<!-- Braces in quoted texts, which are printed as they stand. -->
<map format="1" name="quoted-placeholders">
  <include file="../world.xml"/>
  <variable name="night" type="int" value="1"/>
  <constant name="lines" type="text[]" value="['Dusk', 'Night {night}']"/> <!-- warning: quoted-placeholder -->
  <action name="say">
    <param name="line" type="text"/>
    <actions><message text="{line}"/></actions>
  </action>
  <trigger>
    <events><unit_dies/></events>
    <locals><variable name="title" type="text" value="Night {night}"/></locals>
    <actions>
      <call action="say('Night {night}')"/> <!-- warning: quoted-placeholder -->
      <call action="say('第{night}夜')"/> <!-- warning: quoted-placeholder -->
      <call action="say('{x} and { night + 1 }')"/> <!-- warning: quoted-placeholder -->
      <call action="say('{event.unit} fell')"/> <!-- warning: quoted-placeholder -->
      <call action="say('{count(all_units())} are left')"/> <!-- warning: quoted-placeholder -->
      <call action="say(&apos;At {now}&apos;)"/> <!-- warning: quoted-placeholder -->
      <log text="{if(night gt 1, 'Night {night}', pick(lines))}"/> <!-- warning: quoted-placeholder -->
      <for name="i" from="1" to="2"><call action="say('{i}')"/></for> <!-- warning: quoted-placeholder -->
      <wait_for_event name="hit"><unit_damaged/></wait_for_event>
      <call action="say('Ouch, {hit.unit}')"/> <!-- warning: quoted-placeholder -->

      <call action="say(title)"/>
      <call action="say('Type -give {name}, or {night and day}')"/>
      <call action="say('{} { {0}')"/>
      <log text="Night {night}, written {{night}}"/>
      <log text="'Tis written {{night}}"/>
      <log text="It is written {'{night}'}"/>
      <log text="{'{night}'}"/>
    </actions>
  </trigger>
</map>
