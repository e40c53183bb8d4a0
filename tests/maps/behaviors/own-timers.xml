<!-- A behavior's timers and phases reach only its own triggers, on that unit. -->
<map format="1" name="own_timers">
  <include file="../world.xml"/>
  <behavior name="bomb">
    <param name="fuse" type="duration"/>
    <timer name="clock"/>
    <phase name="lit">
      <trigger>
        <events><phase_starts/></events>
        <actions><start_timer timer="clock" for="fuse"/></actions>
      </trigger>
    </phase>
    <trigger>
      <events><timer_expires/></events>
      <actions><log text="{self} explodes"/></actions>
    </trigger>
  </behavior>
  <behavior name="bystander">
    <trigger>
      <events><timer_expires/></events>
      <actions><log text="bystander hears a timer"/></actions>
    </trigger>
    <phase name="idle">
      <trigger>
        <events><phase_starts/></events>
        <actions><log text="bystander idles"/></actions>
      </trigger>
    </phase>
  </behavior>
  <trigger name="outside">
    <events><timer_expires/></events>
    <actions><log text="the map hears a timer"/></actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <attach unit="ann" as="bystander"/>
      <attach unit="ann" as="bomb(2s)"/>
      <attach unit="bob" as="bomb(1s)"/>
    </actions>
  </trigger>
</map>
<!-- prints
0.000 bystander idles
1.000 bob explodes
2.000 ann explodes
-->
