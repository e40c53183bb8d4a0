<!-- What isn't there yet can't be read through functions either. -->
<map format="1" name="read_through_functions">
  <player name="side"/>
  <unit_type name="pawn"/>
  <function name="inner" type="point" value="point(gap, 0)"/>
  <function name="outer" type="point" value="inner()"/>
  <function name="beside_last" type="point" value="offset(last, 1, 0)"/>
  <function name="beside_fine" type="point" value="offset(fine, 1, 0)"/>
  <function name="twice" type="int" value="later * 2"/>
  <variable name="gap" type="int" value="3"/>
  <unit name="fine" type="pawn" owner="side" at="point(0, 0)"/>
  <unit name="one" type="pawn" owner="side" at="outer()"/> <!-- error: 'gap' -->
  <unit name="two" type="pawn" owner="side" at="beside_last()"/> <!-- error: 'last' -->
  <unit name="last" type="pawn" owner="side" at="beside_fine()"/>
  <variable name="early" type="int" value="twice()"/> <!-- error: 'later' -->
  <variable name="later" type="int" value="1"/>
  <variable name="in_time" type="int" value="twice()"/>
</map>
