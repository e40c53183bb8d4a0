<!-- Filters and tests that ask for a placed unit, and for a type or tag that it hasn't. -->
<map format="1" name="named-units">
  <include file="../world.xml"/>
  <trigger><events><unit_dies unit="ann and wolf"/></events></trigger> <!-- warning: never-matches -->
  <trigger><events><unit_dies unit="infantry and fang"/></events></trigger> <!-- warning: never-matches -->
  <trigger>
    <events><unit_dies unit="wolf"/></events>
    <conditions><check that="event.unit == ann"/></conditions> <!-- warning: never-matches -->
  </trigger>
  <trigger>
    <events><unit_dies unit="wolf and blue"/></events>
    <conditions><check that="event.unit == fang or bob == event.unit"/></conditions> <!-- warning: never-matches -->
  </trigger>
  <trigger>
    <events><unit_dies unit="ann"/></events>
    <conditions><check that="event.unit.type == wolf"/></conditions> <!-- warning: never-matches -->
  </trigger>
  <trigger>
    <events><unit_dies unit="fang"/></events>
    <conditions><check that="event.unit in infantry"/></conditions> <!-- warning: never-matches -->
  </trigger>
  <trigger>
    <events><unit_dies unit="infantry"/></events>
    <conditions><check that="event.unit == fang"/></conditions> <!-- warning: never-matches -->
  </trigger>
  <trigger>
    <events><unit_dies unit="wolf"/></events>
    <actions>
      <if that="event.unit == ann"><log text="Ann"/></if> <!-- warning: never-matches -->
      <if that="event.source in infantry and event.source == fang"><log text="Fang"/></if> <!-- warning: never-matches -->
      <if that="event.unit == fang or event.source == ann"><log text="Either"/></if>
      <if that="event.unit != ann"><log text="Not Ann"/></if>
    </actions>
  </trigger>
  <trigger>
    <events><unit_dies unit="ann and wolf"/></events> <!-- warning: never-matches -->
    <conditions><check that="event.source == bob"/></conditions>
  </trigger>

  <trigger><events><unit_dies unit="ann and marine and infantry"/></events></trigger>
  <trigger><events><unit_dies unit="ann or wolf"/></events></trigger>
  <trigger>
    <events><unit_dies unit="wolf or marine"/></events>
    <conditions><check that="event.unit == ann"/></conditions>
  </trigger>
  <trigger>
    <events><unit_dies unit="infantry"/><unit_damaged unit="wolf"/></events>
    <conditions><check that="event.unit == fang"/></conditions>
  </trigger>
</map>
