<?xml version="1.0" encoding="UTF-8"?>
<!-- All that players read, with the Chinese in a table. 玩家会读到的全部文字，中文译文在表格里。 -->
<library format="1">
  <translations file="translations.csv"/>
  <text name="plea"><in lang="en">Elder: Wolves have closed the road to the ford. Will you help us?</in></text>
  <text name="blessing"><in lang="en">Elder: Bless you. The village won't forget it.</in></text>
  <text name="bargain"><in lang="en">Elder: Twenty gold, then, once the wolves are dead.</in></text>
  <text name="stay_close"><in lang="en">Pedlar: Stay close. I won't take a step alone.</in></text>
  <text name="thanks"><in lang="en">Pedlar: The ford at last. Here are ten gold.</in></text>
  <text name="gift"><in lang="en">Pedlar: You asked for nothing, so the village sends you fifty gold.</in></text>
  <text name="for_free_text"><in lang="en">Gladly</in></text>
  <text name="for_pay_text"><in lang="en">For a price</in></text>
  <text name="not_now_text"><in lang="en">Not now</in></text>
  <text name="meet_elder_text"><in lang="en">Talk to the elder</in></text>
  <text name="cull_text">
    <param name="wolves" type="int"/>
    <in lang="en">Kill {wolves} wolves</in>
  </text>
  <text name="guard_text"><in lang="en">Meet the pedlar at the elder's porch, and walk him to the ford</in></text>
  <text name="bounty_text">
    <param name="wolves" type="int"/>
    <in lang="en">Today's bounty: kill {wolves} wolves</in>
  </text>
  <text name="take_command_text"><in lang="en">Take command</in></text>
</library>
