#!/bin/sh
# A map's way to its translators and back: --export-texts, <translations> and the two warnings.
# shellcheck source=tests/support/tap.sh
. "${top_srcdir:?}/tests/support/tap.sh"

# write_map GREETING DECLARATIONS
write_map() {
    cat >inn.xml <<END
<map format="1" name="inn">
  <player name="ann"/><player name="bo" language="zh-CN"/>
  <unit_type name="bear"/>
  <text name="hello" doc="At the door."><param name="who" type="unit_type"/><in lang="en">$1, "{who}"</in></text>
  <text name="sum"><in lang="en">=1+1 is
two</in><in lang="zh">=1+1 是二</in></text>
  <trigger><events><map_starts/></events><actions>
    <message text="{hello(bear)}"/><message text="{sum}" to="bo"/>
  </actions></trigger>
  $2
</map>
END
}

# table_is LINE...: with a byte order mark, and CRLF but where a line ends in a backslash.
table_is() {
    { printf '\357\273\277' && printf '%s\n' "$@" | awk '{ if (sub(/\\$/, "")) print; else print $0 "\r" }'; } | diff -u - inn.csv
}

edit_table() {
    sed "$1" inn.csv >inn.new && mv inn.new inn.csv
}

reads='<translations file="inn.csv"/>'
sum_start="sum,,\"'=1+1 is\\"

write_map Hello ''
run map-lint --export-texts inn.csv inn.xml
check "the table has each text, guarded, with the map's languages" table_is 'name,note,source,zh' \
    'hello,{who}: unit_type. At the door.,"Hello, ""{who}""",' "$sum_start" "two\",'=1+1 是二" 'bear,A unit type.,bear,'
run map-lint --export-texts inn.csv inn.xml
check "a file that the map doesn't read is not replaced" status_is 2
run map-lint --export-texts inn.xml inn.xml
check "nor is the map" file_has inn.xml '<map'

write_map Hello "$reads"
run map-lint inn.xml
check "an empty cell is missing" stderr_has "row 2, column D ('zh'): 'hello' has no translation into 'zh'"
check "and is the only warning" test "$(grep -c warning: "$stderr")" = 1

edit_table 's/""",/&你好，{who}/; s/,bear,/&熊/; s/,zh/&,# mine/; s/是二/&,sure?/'
run map-lint --werror inn.xml
check "a full table is clean" stderr_is ""
run map-run inn.xml
check "each player reads its language" stdout_is '[0.000] message to ann: Hello, "bear"
[0.000] message to bo: 你好，熊
[0.000] message to bo: =1+1 是二'

write_map Welcome "$reads"
run map-lint inn.xml
check "a changed source is out of date" stderr_has "'hello' has changed since it was translated into 'zh'"
map-lint --export-texts inn.csv --language DE inn.xml
check "an export keeps the translator's work, and the earlier source" table_is 'name,note,source,zh,# mine,de,outdated zh' \
    'hello,{who}: unit_type. At the door.,"Welcome, ""{who}""",你好，{who},,,"Hello, ""{who}"""' \
    "$sum_start" "two\",'=1+1 是二,sure?,," 'bear,A unit type.,bear,熊,,,'
cp inn.csv once.csv
map-lint --export-texts inn.csv inn.xml
check "another export changes nothing" cmp inn.csv once.csv
run map-lint --allow missing-translation inn.xml
check "the translation is still out of date" stderr_has "[outdated-translation]"
edit_table 's/"Hello, ""{who}"""//'
run map-lint --allow missing-translation inn.xml
check "until its outdated cell is emptied" stderr_is ""

edit_table 's/是二/等于二/; s/^bear/beer/'
run map-lint --allow missing-translation inn.xml
check "a cell that hides an <in> is told of" stderr_has "takes the place of a different <in> of 'sum'"
check "so is a row without a text" stderr_has "did you mean 'bear'?"
write_map Welcome "$reads"'<unit_type name="ale" was="beer"/>'
map-lint --export-texts inn.csv inn.xml
check "a row follows a rename" file_has inn.csv 'ale,A unit type.,ale,熊'

write_map Hello '<translations file="new.txt"/><trigger><events><chat/></events><actions><message text="Hi"/></actions></trigger>'
run map-lint --export-texts new.txt --language zh inn.xml
check "words outside a <text> are told of" stderr_has "1 text for players is in no <text>"
run iconv -f UTF-16 -t UTF-8 new.txt
check "a table that the map names is made, as Unicode text" stdout_has "$(printf 'name\tnote\tsource\tzh')"
run map-lint inn.xml
check "lint finds those words too" stderr_has "these words have no name"

run map-lint --export-texts - --language Chinese inn.xml
check "a language is a tag" status_is 2

finish
