<!-- A round that falls due is held until its test is true, and the next period counts from then. -->
<map format="1">
  <variable name="ready" type="bool" value="true"/>
  <trigger>
    <events><every period="2s" while="ready"/></events>
    <actions><log text="watched"/></actions>
  </trigger>
  <trigger>
    <events><every period="5s" while="now ge 6.5s" poll="1s"/></events>
    <actions><log text="polled"/></actions>
  </trigger>
  <trigger>
    <events><after delay="3s"/></events>
    <actions><set variable="ready" to="false"/><wait for="6s"/><set variable="ready" to="true"/></actions>
  </trigger>
</map>
<!-- until 12.5s -->
<!-- prints
2.000 watched
7.000 polled
9.000 watched
11.000 watched
12.000 polled
-->
