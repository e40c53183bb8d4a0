<!-- Waits for orders that never end, beside those that something ends. -->
<map format="1" name="endless-orders">
  <include file="../world.xml"/>
  <path name="round"><point x="0" y="0"/><point x="5" y="0"/></path>
  <variable name="shifts" type="int"/>
  <trigger>
    <events><map_starts/></events>
    <locals><variable name="who" type="unit" value="ann"/></locals>
    <actions>
      <order unit="ann"><move to="gate"/><hold/></order>
      <wait_for_orders unit="ann"/> <!-- warning: endless-wait -->
      <order unit="ann" wait="true"><hold/></order> <!-- warning: endless-wait -->
      <order unit="units_of(red)"><patrol path="round"/></order>
      <log text="On guard"/>
      <increase variable="shifts"/>
      <wait for="1s"/>
      <wait_for_orders unit="units_of(red)"/> <!-- warning: endless-wait -->
      <order unit="who"><hold/></order>
      <order unit="who" mode="append" wait="true"><move to="gate"/></order> <!-- warning: endless-wait -->
      <order unit="ann"><hold/></order>
      <wait_until that="order_count(ann) == 0"/> <!-- warning: endless-wait -->
      <order unit="ann"><hold/></order>
      <wait_for_event><unit_idle unit="ann"/></wait_for_event> <!-- warning: endless-wait -->

      <order unit="ann"><hold for="5s"/></order>
      <wait_for_orders unit="ann"/>
      <order unit="ann"><hold/></order>
      <wait_for_orders unit="fang"/>
      <order unit="ann"><hold/></order>
      <wait_for_orders unit="ann" timeout="5s"/>
      <order unit="ann" wait="true"><hold/><on_cancel><log text="Relieved"/></on_cancel></order>
      <order unit="ann"><hold/></order>
      <wait_for_orders unit="ann"><on_failure><log text="Fallen"/></on_failure></wait_for_orders>
      <order unit="ann"><hold/></order>
      <wait for="5s"/>
      <order unit="units_of(red)"><move to="gate"/></order>
      <wait_for_orders unit="ann"/>
      <order unit="ann"><hold/></order>
      <order unit="ann" mode="insert" wait="true"><move to="gate"/></order>
      <order unit="who"><hold/></order>
      <set variable="who" to="fang"/>
      <wait_for_orders unit="who"/>
      <order unit="bob" wait="true"><hold/></order>
    </actions>
  </trigger>
  <trigger name="relieve_bob">
    <events><after delay="1min"/></events>
    <actions><order unit="bob"><move to="gate"/></order></actions>
  </trigger>
</map>
