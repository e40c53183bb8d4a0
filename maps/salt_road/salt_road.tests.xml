<?xml version="1.0" encoding="UTF-8"?>
<tests format="1" map="salt_road.xml">
  <test name="the sergeant brings the salt and the villagers home">
    <expect winner="company" within="9min"/>
    <expect that="retries == 2 and status(deliver_salt) == completed and status(shelter_villagers) == completed"/>
  </test>

  <test name="one speaks at a time">
    <damage unit="hale" amount="250"/>
    <expect called="message(text: 'Sergeant Moss: Get back, Captain! No captain, no pay!')" times="0" during="7.4s"/>
    <expect called="message(text: 'Sergeant Moss: Get back, Captain! No captain, no pay!')" within="0.2s"/>
  </test>

  <test name="a poor company fights its way over the bridge">
    <given variable="current" value="gorge"/>
    <given variable="purse" value="0"/>
    <expect that="is_enemy(company, toll_keepers)" within="2min"/>
    <expect that="current == highmarket" within="2min"/>
    <expect that="purse == 50"/>
  </test>

  <test name="a setback resets the chapter, with its ambush">
    <given variable="current" value="ford"/>
    <expect that="count(units_of(bandits)) == 6" within="1min"/>
    <kill unit="units_of(slinger)"/>
    <expect that="purse == 45"/>
    <kill unit="wagons()"/>
    <expect that="count(wagons()) == 3" within="4s"/>
    <expect that="wagons_in(town_gate) and old_bess.speed == 2.5 and purse == 30 and retries == 1"/>
    <expect that="count(units_of(bandits)) == 0"/>
    <expect that="count(units_of(bandits)) == 6" within="1min"/>
    <expect that="current == alder" within="1min"/>
  </test>

  <test name="the captain's third death is the end">
    <repeat times="2">
      <kill unit="hale"/>
      <expect that="hale.alive" within="4s"/>
    </repeat>
    <kill unit="hale"/>
    <expect winner="bandits"/>
  </test>

  <test name="the fair closes on a company that stands about">
    <raise event="button_pressed(company, take_command)"/>
    <expect that="status(deliver_salt) == active" during="539s"/>
    <expect winner="bandits" within="2s"/>
  </test>
</tests>
