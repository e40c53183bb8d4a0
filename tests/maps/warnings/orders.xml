<!-- Orders that cancel each other or pile up, and the ways to prevent it. -->
<map format="1" name="orders">
  <include file="../world.xml"/>
  <variable name="scout" type="unit" value="ann"/>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <order unit="ann"><move to="gate"/></order>
      <order unit="bob"><move to="gate"/></order>
      <log text="off they go"/>
      <order unit="ann"><move to="gate"/></order> <!-- warning: replaced-order -->
      <wait for="1s"/>
      <order unit="ann"/>
      <order unit="ann"><move to="gate"/></order>
      <order unit="ann" mode="insert"><move to="gate"/></order>
      <order unit="scout"><move to="gate"/></order>
      <set variable="scout" to="bob"/>
      <order unit="scout"><move to="gate"/></order>
      <for_each name="stop" in="[gate, tower]">
        <order unit="fang"><move to="stop"/></order> <!-- warning: replaced-order -->
      </for_each>
      <for_each name="each" in="[ann, bob]"><order unit="each"><move to="gate"/></order></for_each>
      <repeat times="2"><order unit="fang"><move to="gate"/></order><wait_for_orders unit="fang"/></repeat>
    </actions>
  </trigger>
  <trigger>
    <events><unit_damaged unit="ann"/></events>
    <actions>
      <order unit="ann" mode="insert"><attack target="fang"/></order> <!-- warning: stacking-inserts -->
    </actions>
  </trigger>
  <trigger once="true">
    <events><unit_damaged unit="ann"/></events>
    <actions>
      <order unit="ann" mode="insert"><attack target="fang"/></order>
    </actions>
  </trigger>
  <trigger>
    <events><unit_damaged unit="ann"/></events>
    <actions>
      <if that="order_count(ann) lt 2"><order unit="ann" mode="insert"><attack target="fang"/></order></if>
    </actions>
  </trigger>
  <trigger overlap="ignore">
    <events><unit_damaged unit="ann"/></events>
    <actions>
      <order unit="ann" mode="insert"><attack target="fang"/></order>
      <wait_for_orders unit="ann"/>
    </actions>
  </trigger>
  <trigger>
    <events><every period="5s"/></events>
    <actions>
      <order unit="ann" mode="insert"><hold for="1s"/></order>
    </actions>
  </trigger>
  <trigger>
    <events><every period="5s"/></events>
    <actions>
      <order unit="ann" mode="insert"><hold for="6s"/></order> <!-- warning: stacking-inserts -->
    </actions>
  </trigger>
  <trigger>
    <events><order_ends unit="ann"/></events>
    <actions>
      <if that="event.outcome == done"><order unit="ann"><move to="gate"/></order></if>
    </actions>
  </trigger>
  <trigger>
    <events><order_ends unit="ann"/></events>
    <actions>
      <log text="ended"/>
    </actions>
  </trigger>
</map>
