<!-- end_game needs no winner. -->
<map format="1" name="end_game_without_a_winner">
  <trigger name="beat">
    <events><every period="1s"/></events>
    <actions>
      <log text="beat"/>
      <if that="now == 2s"><end_game/></if>
    </actions>
  </trigger>
</map>
<!-- prints
1.000 beat
2.000 beat
-->
