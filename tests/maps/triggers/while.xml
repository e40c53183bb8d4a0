<!-- while tests before each turn, across waits too. -->
<map format="1" name="while">
  <variable name="n" type="int"/>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <while that="n gt 0"><log text="never"/></while>
      <while that="n lt 3"><increase variable="n"/><wait for="1s"/></while>
      <log text="{n}"/>
    </actions>
  </trigger>
</map>
<!-- prints
3.000 3
-->
