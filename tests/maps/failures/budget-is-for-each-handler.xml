<!-- Fifty runs of 60 steps each are no runaway, at any depth of the cascade. -->
<map format="1" name="budget_is_for_each_handler">
  <include file="../world.xml"/>
  <variable name="n" type="int"/>
  <event name="go"/>
  <trigger>
    <events><after delay="1s"/></events>
    <actions><raise event="go()"/></actions>
  </trigger>
  <trigger>
    <events><raised event="go"/></events>
    <actions><repeat times="25"><raise event="ping(0)"/><raise event="ping(0)"/></repeat></actions>
  </trigger>
  <trigger>
    <events><raised event="ping"/></events>
    <actions><repeat times="30"><increase variable="n"/></repeat></actions>
  </trigger>
  <trigger>
    <events><after delay="2s"/></events>
    <actions><log text="{n}"/></actions>
  </trigger>
</map>
<!-- budget 100 -->
<!-- prints
2.000 1500
-->
