<!-- Behaviors with a little of all that a test can set from outside. -->
<map format="1" name="den">
  <player name="red"><behave as="saver"/></player>
  <unit_type name="bear" speed="1"/>
  <unit name="cub" type="bear" owner="red" at="point(0, 0)"><behave as="beast"/></unit>
  <unit name="sow" type="bear" owner="red" at="point(5, 0)"><behave as="mother"/></unit>
  <event name="calm_down"/>
  <behavior name="beast">
    <variable name="rage" type="int" value="1"/>
    <variable name="foe" type="unit"/>
    <variable name="kin" type="group"/>
    <variable name="scars" type="int[]" value="[1, 2]"/>
    <variable name="lair" type="point" value="self.position"/>
    <trigger name="boil"><events><becomes_true that="rage ge 10"/></events></trigger>
    <trigger name="gloat"><events><unit_damaged unit="foe"/></events></trigger>
    <trigger name="mourn"><events><unit_dies unit="kin"/></events></trigger>
    <trigger><events><raised event="calm_down"/></events><actions><reset/></actions></trigger>
    <phase name="asleep">
      <trigger name="doze">
        <events><phase_starts/></events>
        <actions><order lasts="phase"><hold/></order><wait for="5s"/><log text="snore"/></actions>
      </trigger>
      <trigger name="yawn"><events><phase_ends/></events></trigger>
    </phase>
    <phase name="awake">
      <trigger name="roar"><events><after delay="2s"/></events></trigger>
    </phase>
  </behavior>
  <behavior name="mother" extends="beast">
    <variable name="cubs" type="int" value="1"/>
    <variable name="rage" type="int" value="5"/>
    <phase name="nursing"/>
  </behavior>
  <behavior name="saver" of="player">
    <variable name="motto" type="text"/>
    <phase name="poor"/>
    <phase name="rich"/>
  </behavior>
</map>
