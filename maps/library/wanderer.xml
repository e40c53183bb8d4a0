<?xml version="1.0" encoding="UTF-8"?>
<library format="1" name="wanderer">
  <behavior name="wanderer" doc="Strolls about its home whenever it has nothing else to do.">
    <doc lang="zh">没事可做时在家附近闲逛。</doc>
    <param name="radius" type="real" value="5" doc="How far from home it strolls.">
      <doc lang="zh">最远逛到离家多远。</doc>
    </param>
    <param name="pause" type="duration" value="6s" doc="The average rest between two strolls.">
      <doc lang="zh">两次闲逛之间平均歇多久。</doc>
    </param>
    <param name="audience" type="tag" value="none"
           doc="If given, it strolls only while such a unit is near, and costs nothing the rest of the time.">
      <doc lang="zh">若填写，只在附近有这类单位时才闲逛，其余时间没有开销。</doc>
    </param>
    <param name="seen_from" type="real" value="30" doc="How near the audience must be.">
      <doc lang="zh">观众要在多近的范围内。</doc>
    </param>
    <variable name="home" type="point" value="self.position" doc="The middle of its strolls.">
      <doc lang="zh">闲逛范围的中心。</doc>
    </variable>

    <phase name="dozing" doc="It waits for an audience.">
      <doc lang="zh">等待观众。</doc>
      <trigger name="restless">
        <events><phase_starts/></events>
        <conditions><check that="audience == none"/></conditions>
        <actions><go phase="strolling"/></actions>
      </trigger>
      <trigger name="wake" doc="An audience that is still near approaches anew each time that this phase starts.">
        <events><unit_approaches unit="audience" range="seen_from"/></events>
        <actions><go phase="strolling"/></actions>
      </trigger>
    </phase>

    <phase name="strolling" doc="It rests, and then takes one stroll.">
      <doc lang="zh">歇一会儿，然后逛一次。</doc>
      <trigger name="stroll">
        <events><after delay="random(pause / 2, pause * 1.5)"/></events>
        <actions>
          <if that="order_count(self) == 0 and self.speed gt 0">
            <order mode="append" name="stroll" lasts="behavior"><move to="random_point(circle(home, radius))"/></order>
          </if>
          <wait_for_orders/>
          <go phase="dozing"/>
        </actions>
      </trigger>
    </phase>
  </behavior>
</library>
