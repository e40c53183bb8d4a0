<!-- Of the marked watches, the one that began first is tested first, whichever was marked first. -->
<map format="1" name="oldest_first">
  <variable name="a" type="bool"/>
  <variable name="b" type="bool"/>
  <variable name="c" type="bool"/>
  <trigger name="young">
    <events><map_starts/></events>
    <actions>
      <wait for="1s"/>
      <wait_until that="a"/>
      <log text="young"/>
    </actions>
  </trigger>
  <trigger name="old">
    <events><map_starts/></events>
    <actions>
      <wait_until that="b"/>
      <log text="old"/>
    </actions>
  </trigger>
  <trigger name="oldest">
    <events><becomes_true that="c"/></events>
    <actions><log text="oldest"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="2s"/>
      <set variable="a" to="true"/>
      <set variable="b" to="true"/>
      <set variable="c" to="true"/>
    </actions>
  </trigger>
</map>
<!-- prints
2.000 oldest
2.000 old
2.000 young
-->
