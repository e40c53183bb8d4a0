<?xml version="1.0" encoding="UTF-8"?>
<library format="1" name="respawner">
  <behavior name="respawner" doc="Comes back to life where it first stood, for its first owner. Its other behaviors start again.">
    <doc lang="zh">死后在最初的位置复活，归最初的所有者。它的其他行为会重新开始。</doc>
    <param name="delay" type="duration" value="30s" doc="The least time that it stays dead.">
      <doc lang="zh">死后至少过多久才复活。</doc>
    </param>
    <param name="spread" type="duration" value="0s" doc="Up to this much more, so that a camp returns one by one.">
      <doc lang="zh">最多再多等这么久，让一营怪物陆续复活。</doc>
    </param>
    <variable name="home" type="point" value="self.position" doc="Where it comes back.">
      <doc lang="zh">复活的地点。</doc>
    </variable>
    <variable name="side" type="player" value="self.owner" doc="Whose it is when it comes back.">
      <doc lang="zh">复活后的所有者。</doc>
    </variable>
    <variable name="began_hidden" type="bool" value="self.hidden" doc="If so, it may come back hidden.">
      <doc lang="zh">起初是否隐藏；若是，复活时不会被强制显形。</doc>
    </variable>
    <variable name="began_paused" type="bool" value="self.paused" doc="If so, it may come back paused.">
      <doc lang="zh">起初是否暂停；若是，复活时不会被强制恢复。</doc>
    </variable>

    <trigger name="rise">
      <events><unit_dies unit="self"/></events>
      <actions>
        <wait for="delay + random(0s, spread)"/>
        <revive at="home"/>
        <if that="self.owner != side"><set variable="self.owner" to="side"/></if>
        <if that="self.hidden and not began_hidden"><show_unit/></if>
        <if that="self.paused and not began_paused"><resume_unit/></if>
      </actions>
    </trigger>
  </behavior>
</library>
