<?xml version="1.0" encoding="UTF-8"?>
<!-- All that players read. 玩家会读到的全部文字。 -->
<library format="1">
  <text name="plea">
    <in lang="en">Elder: Wolves have closed the road to the ford. Will you help us?</in>
    <in lang="zh">长老：狼群断了去渡口的路，你愿意帮忙吗？</in>
  </text>
  <text name="blessing">
    <in lang="en">Elder: Bless you. The village won't forget it.</in>
    <in lang="zh">长老：好心人，村里不会忘记你的。</in>
  </text>
  <text name="bargain">
    <in lang="en">Elder: Twenty gold, then, once the wolves are dead.</in>
    <in lang="zh">长老：那好，除了狼就给你二十金。</in>
  </text>
  <text name="stay_close">
    <in lang="en">Pedlar: Stay close. I won't take a step alone.</in>
    <in lang="zh">货郎：跟紧些，我一个人可不敢走。</in>
  </text>
  <text name="thanks">
    <in lang="en">Pedlar: The ford at last. Here are ten gold.</in>
    <in lang="zh">货郎：总算到渡口了，这十金给你。</in>
  </text>
  <text name="gift">
    <in lang="en">Pedlar: You asked for nothing, so the village sends you fifty gold.</in>
    <in lang="zh">货郎：你分文不取，村里凑了五十金谢你。</in>
  </text>
  <text name="for_free_text">
    <in lang="en">Gladly</in>
    <in lang="zh">义不容辞</in>
  </text>
  <text name="for_pay_text">
    <in lang="en">For a price</in>
    <in lang="zh">得给报酬</in>
  </text>
  <text name="not_now_text">
    <in lang="en">Not now</in>
    <in lang="zh">改天再说</in>
  </text>
  <text name="meet_elder_text">
    <in lang="en">Talk to the elder</in>
    <in lang="zh">与长老交谈</in>
  </text>
  <text name="cull_text">
    <param name="wolves" type="int"/>
    <in lang="en">Kill {wolves} wolves</in>
    <in lang="zh">击杀 {wolves} 只狼</in>
  </text>
  <text name="guard_text">
    <in lang="en">Meet the pedlar at the elder's porch, and walk him to the ford</in>
    <in lang="zh">到长老门前接货郎，护送他到渡口</in>
  </text>
  <text name="bounty_text">
    <param name="wolves" type="int"/>
    <in lang="en">Today's bounty: kill {wolves} wolves</in>
    <in lang="zh">今日悬赏：击杀 {wolves} 只狼</in>
  </text>
  <text name="take_command_text">
    <in lang="en">Take command</in>
    <in lang="zh">亲自操作</in>
  </text>
</library>
