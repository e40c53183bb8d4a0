<!-- Without a start time, a game starts at midnight on Monday, 1 January 2024, which is day 19723. -->
<map format="1" name="daily">
  <trigger>
    <events><daily at="00:02"/></events>
    <actions><log text="{day_of_week()} {today()} {time_of_day()}"/></actions>
  </trigger>
  <trigger>
    <events><daily at="0:01:30" days="[monday, friday]"/></events>
    <actions><log text="market"/></actions>
  </trigger>
  <trigger>
    <events><daily at="00:01" days="tuesday"/></events>
    <actions><log text="not today"/></actions>
  </trigger>
</map>
<!-- prints
90.000 market
120.000 monday 19723 120s
-->
