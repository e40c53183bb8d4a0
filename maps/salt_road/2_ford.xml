<?xml version="1.0" encoding="UTF-8"?>
<!-- Chapter II: a wheel comes off, and the reeds are full of men. -->
<library format="1">
  <objective name="fetch_wheel"/>
  <objective name="cross_river"/>

  <trigger name="start_ford">
    <events><raised event="chapter_starts"><filter param="which" preset="ford"/></raised></events>
    <actions><attach player="company" as="crossing_the_ford"/></actions>
  </trigger>

  <behavior name="crossing_the_ford" of="player">
    <variable name="lame" type="unit" doc="The wagon that has lost a wheel."/>
    <variable name="wheel" type="unit"/>

    <trigger name="move_off">
      <events><behavior_starts/></events>
      <actions>
        <add_objective objective="cross_river" text="Bring the wagons over the ford" to="company"/>
        <call action="drive(river_road)"/>
      </actions>
    </trigger>
    <trigger name="wheel_comes_off" once="true">
      <events><unit_enters unit="wagon" region="milestone"/></events>
      <actions>
        <set variable="lame" to="event.unit"/>
        <order unit="wagons()" mode="insert" name="repairs"><hold/></order>
        <create_unit type="marker" owner="scenery" at="offset(lame, 12, -70)" into="wheel"/>
        <set variable="errand" to="wheel"/>
        <add_objective objective="fetch_wheel" text="Have Hale fetch the wheel from the bank, to the south"
                       to="company"/>
        <call action="tell('Carter', 'There goes the wheel. Right down the bank.')"/>
      </actions>
    </trigger>
    <trigger name="wheel_found">
      <events><unit_approaches unit="hale" near="wheel" range="2"/></events>
      <actions>
        <remove_unit unit="wheel"/>
        <set variable="errand" to="lame"/>
        <wait_until that="not lame.alive or distance(hale, lame) le 3"/>
        <clear variable="errand"/>
        <complete_objective objective="fetch_wheel"/>
        <order unit="wagons()" mode="insert" name="repairs"/>
        <call action="say(hale, 'This pin was sawn half through. Someone wants us slow.')"/>
      </actions>
    </trigger>
    <trigger name="reeds_stir" once="true">
      <events><unit_enters unit="wagon" region="shallows"/></events>
      <actions>
        <call action="ambush(cutthroat, 4, reeds)"/>
        <call action="ambush(slinger, 2, reeds)"/>
        <call action="say(rook, 'Reeds do not wear hats. Ambush!')"/>
      </actions>
    </trigger>
    <trigger name="rearguard" once="true" doc="Only the hard game has this one.">
      <events><unit_leaves unit="wagon" region="shallows" cause="walked"/></events>
      <conditions><check that="level ge hard"/></conditions>
      <actions>
        <call action="ambush(cutthroat, 2, milestone)"/>
        <call action="say(moss, 'More behind us!')"/>
      </actions>
    </trigger>
    <trigger name="search_the_dead" once="true">
      <events><unit_dies unit="slinger"/></events>
      <actions>
        <increase variable="purse" by="15"/>
        <call action="say(tansy, 'Fifteen crowns on this one, and a red glove. Some tale for children.')"/>
      </actions>
    </trigger>
    <trigger name="across">
      <events><becomes_true that="wagons_in(far_bank) and count(units_of(bandits)) == 0"/></events>
      <actions>
        <complete_objective objective="cross_river"/>
        <raise event="chapter_ends(alder)"/>
      </actions>
    </trigger>
  </behavior>

  <behavior name="wading" doc="A wagon is slow in the water.">
    <trigger name="wade_in">
      <events><unit_enters unit="self" region="shallows"/></events>
      <actions><modify field="speed" times="0.4" name="water"/></actions>
    </trigger>
    <trigger name="wade_out">
      <events><unit_leaves unit="self" region="shallows"/></events>
      <actions><modify field="speed" name="water"/></actions>
    </trigger>
  </behavior>
</library>
