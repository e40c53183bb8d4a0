#!/bin/sh
# Tables in the commands: --watch, saves, --fix, the viewer and a vocabulary's header.
# shellcheck source=tests/support/tap.sh
. "${top_srcdir:?}/tests/support/tap.sh"

cat >live.xml <<'END'
<map format="1" name="live">
  <unit_types file="monsters.csv"/>
  <constant name="kinds" type="unit_type[]" file="kinds.csv"/>
  <trigger name="answer"><events><chat/></events><actions><log text="life {kinds[0].max_life}"/></actions></trigger>
</map>
END
printf 'kinds\nimp\n' >kinds.csv

# save_life NUMBER: replaces the file, as a spreadsheet does.
save_life() {
    printf 'name,max_life,doc\r\nimp,%s,<b>small</b>\r\n' "$1" >monsters.new && mv monsters.new monsters.csv
}

# await FILE TEXT
await() {
    tries=0
    until grep -Fq "$2" "$1" || [ $((tries += 1)) -gt 600 ]; do sleep 0.05; done
}

save_life 30
map-run live.xml --until 1s --save live.save >/dev/null
: >live.out
: >live.err
# shellcheck disable=SC2094
{
    echo hello
    await live.out "life 30"
    save_life '"1,200"'
    await live.err "the old map plays on"
    save_life 1200
    await live.err "reloaded live.xml"
    printf 'hello\n/quit\n'
} | map-run live.xml --play --watch >live.out 2>live.err
check "--watch prints a broken table's errors" file_has live.err "row 2, column B ('max_life')"
check "a mended table takes over" file_has live.out "life 1200"

run map-run live.xml --restore live.save --until 2s
check "a save from before a table's change is of another map" status_is 1

run map-view --no-graphs live.xml -o live.html
check "the viewer takes a map with tables" status_is 0

printf 'kinds\r\n"Imp"\r\n' >kinds.csv
run map-lint --fix live.xml
printf 'kinds\r\n"imp"\r\n' >fixed.csv
check "--fix mends a name's letter case, and nothing else" cmp kinds.csv fixed.csv

sed 's/file="kinds.csv"/& encoding="GBK"/' live.xml >gbk.xml
printf 'kinds,备注\nImp,小鬼\n' | iconv -f UTF-8 -t GBK >kinds.csv
printf 'kinds,备注\nimp,小鬼\n' | iconv -f UTF-8 -t GBK >fixed.csv
run map-lint --fix gbk.xml
check "and keeps the encoding that the map names" cmp kinds.csv fixed.csv

printf '<vocabulary format="1" name="game"><constant name="levels" type="int[]" file="levels.csv"/></vocabulary>\n' >game.xml
printf 'levels\n100\n250\n' >levels.csv
cat >user.xml <<'END'
<map format="1"><use vocabulary="game.xml"/>
  <trigger><events><map_starts/></events><actions><log text="{levels[1]}"/></actions></trigger>
</map>
END
run map-run user.xml
check "a vocabulary's constant may be a table" stdout_is "0.000 250"
run map-lint --header game.xml
check "and it has a header" status_is 0

finish
