<?xml version="1.0" encoding="UTF-8"?>
<tests format="1" map="arena.xml">
  <include library="summoner"/>
  <unit_type name="imp"><behave as="guard(sight: 1)"/></unit_type>
  <setup>
    <attach unit="fang" as="summoner(limit: 3)"/>
    <raise event="summon(fang, imp, 2)"/>
    <expect that="count(units_of(imp)) == 2" during="1s"/>
  </setup>

  <test name="its summons go when it dies">
    <kill unit="fang"/>
    <expect that="count(units_of(imp)) == 0"/>
  </test>
  <test name="its summons go when it is removed">
    <remove_unit unit="fang"/>
    <expect that="count(units_of(imp)) == 0"/>
  </test>
  <test name="its summons go when it is detached">
    <detach unit="fang" behavior="summoner"/>
    <expect that="count(units_of(imp)) == 0"/>
  </test>
  <test name="its summons go when it is attached afresh">
    <attach unit="fang" as="summoner"/>
    <expect that="count(units_of(imp)) == 0"/>
  </test>
  <test name="its summons go when it is captured">
    <set variable="fang.owner" to="people"/>
    <expect that="count(units_of(imp)) == 0"/>
  </test>
  <test name="its summons go when it dismisses them">
    <raise event="dismiss_summons(fang)"/>
    <expect that="count(units_of(imp)) == 0"/>
  </test>
  <test name="keeps to its limit, and takes on a unit that is there">
    <raise event="summon(fang, imp, 2)"/>
    <expect that="count(units_of(imp)) == 3"/>
    <raise event="bind_summon(fang, squire)"/>
    <kill unit="fang"/>
    <expect that="not squire.alive"/>
  </test>
  <test name="new summons join its fight, and all go when it gives up">
    <attach unit="fang" as="guard(leash: 2)"/>
    <damage unit="fang" amount="1" source="hero"/>
    <raise event="summon(fang, imp)"/>
    <expect that="count(units_of(imp) where it.guard.foe == hero) == 1"/>
    <expect that="in_phase(fang, guard.returning)" within="2s"/>
    <expect that="count(units_of(imp)) == 0"/>
  </test>
</tests>
