<!-- Ten chains that each come round twenty times have a budget each. -->
<map format="1" name="budget_is_for_each_chain">
  <include file="../world.xml"/>
  <variable name="n" type="int"/>
  <trigger>
    <events><after delay="1s"/></events>
    <actions><repeat times="10"><raise event="ping(20)"/></repeat></actions>
  </trigger>
  <trigger>
    <events><raised event="ping"/></events>
    <actions><increase variable="n"/><if that="event.n gt 1"><raise event="ping(event.n - 1)"/></if></actions>
  </trigger>
  <trigger>
    <events><after delay="2s"/></events>
    <actions><log text="{n}"/></actions>
  </trigger>
</map>
<!-- budget 100 -->
<!-- prints
2.000 200
-->
