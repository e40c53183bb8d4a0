<!-- Logs each event that a fact can raise. -->
<library format="1">
  <trigger><events><unit_created/></events><actions><log text="created {event.unit}"/></actions></trigger>
  <trigger>
    <events><unit_damaged/></events>
    <actions><log text="damaged {event.unit} {event.amount} by {event.source} to {event.unit.life}"/></actions>
  </trigger>
  <trigger><events><unit_dies/></events><actions><log text="dies {event.unit} by {event.source}"/></actions></trigger>
  <trigger><events><unit_enters/></events><actions><log text="{event.unit} enters {event.region}"/></actions></trigger>
  <trigger>
    <events><unit_leaves/></events>
    <actions><log text="{event.unit} leaves {event.region} {event.cause}"/></actions>
  </trigger>
  <trigger><events><order_starts/></events><actions><log text="{event.order} starts"/></actions></trigger>
  <trigger><events><order_ends/></events><actions><log text="{event.order} {event.outcome}"/></actions></trigger>
  <trigger><events><unit_idle/></events><actions><log text="idle {event.unit}"/></actions></trigger>
  <trigger><events><player_joins/></events><actions><log text="{event.player} joins"/></actions></trigger>
  <trigger><events><player_leaves/></events><actions><log text="{event.player} leaves"/></actions></trigger>
  <trigger><events><chat/></events><actions><log text="{event.player} says {event.text}"/></actions></trigger>
</library>
