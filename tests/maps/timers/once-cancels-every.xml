<!-- once disarms a trigger's every, and enable counts anew. -->
<map format="1" name="once_cancels_every">
  <trigger name="bell" once="true">
    <events><every period="1s"/></events>
    <actions><log text="bell"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <wait for="3.5s"/>
      <enable trigger="bell"/>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 bell
4.500 bell
-->
