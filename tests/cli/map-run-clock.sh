#!/bin/sh
# Checks the calendar in map-run, map-view and tests.
. "${top_srcdir:?}/tests/support/tap.sh"

cat >shop.xml <<'END'
<map format="1" name="shop">
  <variable name="resets" type="int"/>
  <trigger name="reset">
    <events><daily at="05:00"/></events>
    <actions><set variable="resets" to="resets + 1"/><log text="{day_of_week()}"/></actions>
  </trigger>
</map>
END

run map-run --until 30h shop.xml
check "a game starts on a Monday at midnight" stdout_is "18000.000 monday
104400.000 tuesday"

# starts DATE LINE
starts() {
    run map-run --start-time "$1" --until 6h shop.xml
    check "--start-time $1" stdout_is "$2"
}
starts 2026-12-31T04:59 "60.000 thursday"
starts '2026-12-31 4:59' "60.000 thursday"
starts 2026-12-31T04:59:30.5 "29.500 thursday"
starts 2026-12-31T04:59Z "60.000 thursday"
starts 2026-12-31T04:59+08:00 "60.000 thursday"
starts '2026-12-31 04:59:30 -0500' "30.000 thursday"
starts '2026-12-31 04：59' "60.000 thursday"
starts 2028-02-29 "18000.000 tuesday"

for wrong in '' 04:59 tomorrow 2026-02-30 2026-12-31T25:00 31/12/2026 1970-01-01 "$(printf '\377')"; do
    run map-run --start-time "$wrong" shop.xml
    check "a wrong date is refused" status_is 2
    check "with the forms that will do" stderr_has "such as 2026-12-31 or 2026-12-31T04:59"
done

map-run --start-time 2026-12-31T04:59 --until 30s --save shop.save --record shop.rec shop.xml
run map-run --restore shop.save shop.xml
check "a save keeps its calendar" stdout_is "60.000 thursday"
run map-run --restore shop.save --start-time 2026-01-01 shop.xml
check "and takes no other" stderr_has "--restore can't be used with --start-time"
run map-run --replay shop.rec --start-time 2026-01-01 shop.xml
check "nor does a recording" stderr_has "--replay can't be used with --start-time"

echo '<map format="1" name="shop"/>' >plain.xml
map-run --save plain.save --start-time 2026-12-31 plain.xml
check "a map without days saves no clock" file_lacks plain.save clock
run map-run --restore plain.save --carry-over --until 6h shop.xml
check "its save gets one when the map comes to need it" stdout_is "18000.000 monday"

run map-view --no-graphs --run 2min --start-time 2026-12-31T04:59 shop.xml
check "map-view takes a start time" grep -Eq '"changes":\[0,[0-9]+,60000,[0-9]+\]' "$stdout"
run map-view --start-time 2026-12-31 -o page.html shop.xml
check "but only for a game" stderr_has "--start-time needs --run"

cat >shop.tests.xml <<'END'
<tests format="1" map="shop.xml">
  <test name="its own" start_time="2026-12-31T04:59">
    <wait for="59s"/><expect that="resets == 0"/><wait for="1s"/><expect that="resets == 1"/>
  </test>
  <test name="the command's"><expect that="day_of_week() == saturday"/></test>
</tests>
END
run map-run --start-time 2027-01-02 shop.tests.xml
check "a test's start_time comes before the command's" status_is 0
sed 's/2026-12-31T04:59/noon/' shop.tests.xml >wrong.tests.xml
run map-run wrong.tests.xml
check "a wrong start_time is an error" stderr_has "'start_time' takes a date"

finish
