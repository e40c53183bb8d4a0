<!-- An error in a run that run started is an end like any other for those who wait. -->
<map format="1" name="callee_error_spares_the_caller">
  <variable name="zero" type="int"/>
  <trigger name="faulty">
    <actions>
      <if that="now gt 0s"><wait for="1s"/></if>
      <log text="{1 / zero}"/>
    </actions>
  </trigger>
  <trigger name="listener">
    <events><after delay="1.5s"/></events>
    <actions>
      <wait_for_trigger trigger="faulty" until="ends"/>
      <wait for="1s"/>
      <log text="listener goes on"/>
    </actions>
  </trigger>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <run trigger="faulty"/>
      <log text="caller goes on"/>
      <wait for="1s"/>
      <run trigger="faulty" wait="true"/>
      <log text="caller goes on"/>
    </actions>
  </trigger>
</map>
<!-- fails naming faulty -->
<!-- prints
0.000 caller goes on
2.000 caller goes on
3.000 listener goes on
-->
