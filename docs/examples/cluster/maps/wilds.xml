<!-- A zone of the cluster. Every third wolf earns its hunter a reward, which a bank on another node pays. -->
<map format="1" name="wilds">
  <use vocabulary="realm.xml"/>
  <constant name="edition" type="int" value="1" doc="The host reads it, to see that an edit has arrived."/>
  <variable name="festivals" type="int"/>

  <behavior name="hunter" of="player" doc="The host attaches it.">
    <trigger name="count">
      <events><wolf_slain player="self"/></events>
      <actions>
        <set variable="self.kills" to="self.kills + 1"/>
        <if that="self.kills % 3 == 0">
          <set variable="self.earned" to="self.earned + 1"/>
          <pay player="self" reward="self.earned"><on_failure><return/></on_failure></pay>
          <set variable="self.paid" to="self.paid + 1"/>
        </if>
      </actions>
    </trigger>
  </behavior>

  <trigger name="celebrate">
    <events><festival/></events>
    <actions><set variable="festivals" to="festivals + 1"/></actions>
  </trigger>
</map>
