<!-- A run that detaches its own behavior gets as far as its next wait, and starts nothing of that behavior. -->
<map format="1" name="detaching_itself">
  <include file="../world.xml"/>
  <behavior name="grub">
    <variable name="meals" type="text[]" value="['leaf', 'bud']"/>
    <timer name="hunger"/>
    <trigger name="hungry">
      <events><timer_expires timer="hunger"/></events>
      <actions><log text="{self} is hungry"/></actions>
    </trigger>
    <trigger name="crawl">
      <events><behavior_starts/></events>
      <actions><wait for="2s"/><log text="{self} crawls"/></actions>
    </trigger>
    <trigger name="change">
      <events><after delay="1s"/></events>
      <actions>
        <detach behavior="grub"/>
        <attach as="moth"/>
        <start_timer timer="hunger" for="1s"/>
        <run trigger="hungry"/>
        <append variable="meals" value="{self}'s silk"/>
        <log text="{self} has had {meals}; a grub: {has_behavior(self, grub)}"/>
        <wait for="1s"/>
        <log text="{self} goes on"/>
      </actions>
    </trigger>
  </behavior>
  <behavior name="moth">
    <phase name="drying">
      <trigger>
        <events><after delay="3s"/></events>
        <actions><detach behavior="moth"/><log text="{self} is dry"/><go phase="flying"/></actions>
      </trigger>
    </phase>
    <phase name="flying">
      <trigger>
        <events><phase_starts/><every period="1s"/></events>
        <actions><log text="{self} flies"/></actions>
      </trigger>
    </phase>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions><attach unit="ann" as="grub"/></actions>
  </trigger>
</map>
<!-- prints
1.000 ann has had [leaf, bud, ann's silk]; a grub: false
4.000 ann is dry
-->
