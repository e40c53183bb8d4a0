<!-- A library with one trigger, which shows where and how often the file was read. -->
<library format="1">
  <trigger name="greeter">
    <events><map_starts/></events>
    <actions><log text="greeter"/></actions>
  </trigger>
</library>
