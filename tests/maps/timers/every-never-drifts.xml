<!-- every keeps to its period exactly, whatever its runs do. -->
<map format="1" name="every_never_drifts">
  <variable name="beats" type="int"/>
  <trigger name="beat">
    <events><every period="333ms"/></events>
    <actions>
      <increase variable="beats"/>
      <if that="beats % 500 == 0"><log text="{beats}"/></if>
      <wait for="1s"/>
    </actions>
  </trigger>
</map>
<!-- until 400s -->
<!-- prints
166.500 500
333.000 1000
-->
