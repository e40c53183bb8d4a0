<?xml version="1.0" encoding="UTF-8"?>
<tests format="1" map="millford.xml">
  <test name="the computer players win by themselves">
    <expect winner="millers" within="8min"/>
    <expect started="announce_wave" times="10"/>
    <expect that="sacks gt 0 and status(keep_the_flour) == completed"/>
  </test>

  <test name="the abbey alone can't hold the hard game">
    <raise event="button_pressed(millers, play_hard)"/>
    <expect that="sacks == 10"/>
    <expect winner="wilds" within="8min"/>
    <expect that="status(keep_the_flour) == failed"/>
  </test>

  <test name="the hard game can be won">
    <raise event="button_pressed(millers, play_hard)"/>
    <attach player="millers" as="steward([archers, catapult])"/>
    <expect winner="millers" within="8min"/>
  </test>

  <test name="a tower costs gold, and goes up on the plot nearest to the mason">
    <raise event="button_pressed(millers, play_normal)"/>
    <teleport unit="mason" to="point(6, 16)"/>
    <raise event="button_pressed(millers, build_catapult)"/>
    <expect that="millers.gold == 10 and first(units_of(catapult_tower)).position == point(7, 16)"/>
    <raise event="button_pressed(millers, build_archers)"/>
    <expect called="message(text: 'That costs 50 gold, and you have 10.', to: millers)"/>
    <expect that="count(units_of(archer_tower)) == 0"/>
  </test>

  <test name="calling a wave early pays once">
    <raise event="button_pressed(millers, play_easy)"/>
    <raise event="button_pressed(millers, next_wave)"/>
    <raise event="button_pressed(millers, next_wave)"/>
    <expect that="millers.gold == 160 and first(units_of(rat)).max_life == 22.5"/>
  </test>

  <test name="starting again puts everything back">
    <expect raised="wave_starts(burrow, 2)" within="2min"/>
    <raise event="button_pressed(millers, start_again)"/>
    <expect that="count(units_of(tower)) + count(units_of(vermin)) == 0" during="10s"/>
    <forget/>
    <raise event="button_pressed(millers, play_easy)"/>
    <expect that="sacks == 30 and millers.gold == 150 and not has_behavior(millers, steward)"/>
    <expect raised="wave_starts(burrow, 1)" within="9s"/>
  </test>
</tests>
