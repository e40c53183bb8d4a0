<!-- lowest and highest need a list and a number, and options needs a preset. -->
<map format="1" name="members">
  <record name="pair"><field name="a" type="int"/></record>
  <variable name="words" type="text[]"/>
  <trigger name="play">
    <actions>
      <log text="{lowest(words, it)}"/> <!-- error: text -->
      <log text="{highest(3, it)}"/> <!-- error: list -->
      <log text="{lowest(words)}"/> <!-- error: 'by' -->
      <log text="{options(pair)}"/> <!-- error: preset -->
      <log text="{options(1 + 2)}"/> <!-- error: preset -->
      <log text="{options(nothing)}"/> <!-- error: nothing -->
    </actions>
  </trigger>
</map>
