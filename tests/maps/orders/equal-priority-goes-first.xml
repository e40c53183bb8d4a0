<!-- An insert goes ahead of its equals and behind the higher. An append goes ahead of a negative priority, and a
     replace cancels all. -->
<map format="1">
  <player name="red"/>
  <player name="blue"/>
  <unit_type name="wolf" speed="4" max_life="100"/>
  <unit name="u" type="wolf" owner="blue" at="point(0, 0)"/>
  <trigger>
    <events><map_starts/></events>
    <actions><order unit="u" mode="insert" priority="-1" wait="true"><hold for="10s"/><on_cancel><log text="idle cancelled"/></on_cancel></order></actions>
  </trigger>
  <trigger>
    <events><after delay="1s"/></events>
    <actions><order unit="u" mode="append" wait="true"><hold for="2s"/></order><log text="appended"/></actions>
  </trigger>
  <trigger>
    <events><after delay="2s"/></events>
    <actions><order unit="u" mode="insert" priority="3" wait="true"><hold for="2s"/></order><log text="first three"/></actions>
  </trigger>
  <trigger>
    <events><after delay="3s"/></events>
    <actions><order unit="u" mode="insert" priority="3" wait="true"><hold for="2s"/></order><log text="second three"/></actions>
  </trigger>
  <trigger>
    <events><after delay="4s"/></events>
    <actions><order unit="u" mode="insert" priority="0" wait="true"><hold for="1s"/></order><log text="zero"/></actions>
  </trigger>
  <trigger>
    <events><after delay="9s"/></events>
    <actions><order unit="u"/></actions>
  </trigger>
</map>
<!-- prints
5.000 second three
6.000 first three
7.000 zero
8.000 appended
9.000 idle cancelled
-->
