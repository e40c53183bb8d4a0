<map format="1" name="hello">
  <trigger name="countdown">
    <events><map_starts/></events>
    <actions>
      <for name="i" from="1" to="3">
        <log text="{4 - i}..."/>
        <wait for="1s"/>
      </for>
      <log text="Hello at {now}"/>
    </actions>
  </trigger>
</map>
