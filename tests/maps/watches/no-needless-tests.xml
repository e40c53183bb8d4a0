<!-- A watch isn't tested while nothing that it read changes, however little budget there is. -->
<map format="1" name="no_needless_tests">
  <include file="../world.xml"/>
  <variable name="gold" type="int"/>
  <variable name="other" type="int"/>
  <function name="rich" type="bool" value="gold gt 0"/>
  <trigger name="waiter">
    <events><raised event="ping"/></events>
    <actions><wait_until that="rich()"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <for name="n" from="1" to="30"><raise event="ping(n)"/><wait for="1s"/></for>
      <increase variable="other"/>
      <log text="quiet"/>
    </actions>
  </trigger>
</map>
<!-- budget 10 -->
<!-- prints
30.000 quiet
-->
