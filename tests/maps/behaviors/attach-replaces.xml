<!-- Attaching a behavior that is already there replaces it. -->
<map format="1" name="attach_replaces">
  <include file="../world.xml"/>
  <behavior name="crier">
    <param name="word" type="text"/>
    <trigger>
      <events><every period="2s"/></events>
      <actions>
        <log text="{word}"/>
        <wait for="1.5s"/>
        <log text="{word} again"/>
      </actions>
    </trigger>
  </behavior>
  <trigger name="play">
    <events><map_starts/></events>
    <actions>
      <attach unit="ann" as="crier('old')"/>
      <wait for="3s"/>
      <attach unit="ann" as="crier('new')"/>
    </actions>
  </trigger>
</map>
<!-- until 6s -->
<!-- prints
2.000 old
5.000 new
-->
