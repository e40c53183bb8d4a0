<library format="1">
  <behavior name="hunter">
    <trigger name="howl">
      <events><unit_damaged unit="self"/></events>
      <actions><log text="{self} howls at {shepherd}"/></actions>
    </trigger>
  </behavior>
</library>
