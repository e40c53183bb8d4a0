<!-- Text that would be markup, script or DOT if it weren't kept as text. -->
<map format="1" name="&lt;/title>&lt;b>&quot;a&quot;\&lt;/b>">
  <trigger name="试探" doc="&lt;/script>&lt;img id=&quot;planted&quot; src=x>&lt;!-- @SCRIPT@ $3">
    <events><map_starts/></events>
    <actions>
      <log text="&lt;/script>&lt;b id=&quot;planted&quot;>'\N\&quot;&amp;lt;&#x2028;{{a}} [b] \"/>
    </actions>
  </trigger>
</map>
