<library format="1">
  <player name="red" team="1"/>
  <player name="blue" neutral="true"/>
</library>
