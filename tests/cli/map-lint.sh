#!/bin/sh
# map-lint as a designer and a build script use it.
# shellcheck source=tests/support/tap.sh
. "${top_srcdir:?}/tests/support/tap.sh"

map() { printf '<map format="1" name="m">\n%s\n</map>\n' "$1"; }
library() { printf '<library format="1">\n%s\n</library>\n' "$1"; }
is_clean() { status_is 0 && stderr_is "" && stdout_is ""; }
# heads_are TEXT: the place and the rule of each diagnostic.
heads_are() {
    sed -nE 's/^([^ ].*:[0-9]+:[0-9]+): (error|warning): .* (\[[a-z-]+\])$/\1 \3/p' "$stderr" >"$tap_dir/heads"
    file_is "$tap_dir/heads" "$1"
}
fails_with() { status_is "$1" && stderr_has "$2"; }
tab=$(printf '\t')
escape=$(printf '\033')
curly=$(printf '\342\200\235')

map '<player name="a"/>' >good.xml
map '<tag name="a" doc="R&D"/>' >bad.xml
map '<!-- map-lint allow: nonsense -->' >warned.xml

# Usage.
run map-lint good.xml
check "a clean file prints nothing" is_clean
run map-lint --version
check "--version" stdout_has "map-lint 0."
run map-lint --help
check "--help lists its own and the common options" eval 'stdout_has "  --fix" && stdout_has "  --color=WHEN"'
run map-lint
check "no file is wrong usage" fails_with 2 "name a file"
run map-lint --werorr good.xml
check "a misspelt option is guessed" fails_with 2 "--werror?"
for option in --format=yaml --color=red --allow=nonsense --limit=size=1 --limit=nesting=0 --allow-folder=nowhere \
    --explain=nonsense --schema=game; do
    run map-lint "$option" good.xml
    check "$option is wrong usage" fails_with 2 "${option#*=}"
done
run map-lint god.xml bad.xml
check "a missing file is status 2, with a guess" fails_with 2 "did you mean 'good.xml'?"
check "the files after it are still checked" stderr_has "bad.xml:2:21: error"
if [ -w /dev/full ]; then
    run sh -c 'map-lint --schema >/dev/full'
    check "lost output is a failure" fails_with 2 "couldn't be written"
fi

# The terminal.
map "$tab<tag doc=\"你好é\" name=\"a\" name=\"b\"/>" >wide.xml
run env LC_ALL=C map-lint wide.xml
check "spans are underlined under tabs and wide characters" stderr_is \
    "wide.xml:2:26: error: the attribute 'name' is given twice [xml-syntax]
   2 |     <tag doc=\"你好é\" name=\"a\" name=\"b\"/>
     |                               ^^^^
  wide.xml:2:17: note: first given here
   2 |     <tag doc=\"你好é\" name=\"a\" name=\"b\"/>
     |                      ----"
filler=$(printf '%05000d' 0)
map "<tag name=\"a\" doc=\"$filler&$filler\"/>" >long.xml
run map-lint long.xml
check "a long line is cut round the span" stderr_has "| ...$(printf '%050d' 0)&0"
check "its mark stays under the span" stderr_has "| $(printf '%53s' '')^"
check "it stays short" test "$(wc -c <"$stderr")" -lt 500
map "<tag name=\"a\" doc=\"${escape}[2J\"/>" >control.xml
run map-lint control.xml
check "a control character is named" stderr_has U+001B
check "and can't steer the terminal" stderr_lacks "$escape"
run env NO_COLOR=1 map-lint --color bad.xml
check "--color colours, whatever NO_COLOR says" stderr_has "${escape}[1;31merror:"
run map-lint bad.xml
check "a pipe gets no colour" stderr_lacks "$escape"
# Only util-linux's script(1) takes these flags.
if script -qec true /dev/null >/dev/null 2>&1 </dev/null; then
    run env TERM=xterm NO_COLOR= script -qec 'map-lint bad.xml' /dev/null </dev/null
    check "a terminal gets colour" stdout_has "${escape}[1;31m"
    check "and a summary" stdout_has "1 error, 0 warnings; --fix corrects 1"
    run env TERM=xterm NO_COLOR=1 script -qec 'map-lint bad.xml' /dev/null </dev/null
    check "NO_COLOR turns it off" stdout_lacks "$escape"
fi

# Many files.
mkdir -p game/parts game/.git
library '<constant name="twice" type="int" value="2 * base" doc="&"/>' >game/parts/shared.xml
map '<constant name="base" type="int" value="1"/><include file="parts/shared.xml"/>' | tee game/one.xml >game/two.XML
echo '<project/>' >game/pom.xml
cp bad.xml game/.git/
run map-lint game
check "a shared library's error comes once, and foreign XML is skipped" \
    heads_are "game/parts/shared.xml:2:57 [unescaped-character]"
check "with the include that led there" stderr_has "game/one.xml:2:60: note: included from here"
run map-lint game/parts/shared.xml
check "a part is checked with a map that includes it" heads_are "game/parts/shared.xml:2:57 [unescaped-character]"
run map-lint --werror "$top_srcdir/maps/salt_road/2_ford.xml"
check "so a chapter of a clean map is clean" is_clean
library '<constant name="twice" type="int" value="2 * base"/>' >game/parts/orphan.xml
run map-lint game/parts/orphan.xml
check "a part that no map includes stands alone" heads_are "game/parts/orphan.xml:2:46 [unknown-name]"
run map-lint game/pom.xml
check "foreign XML that is named is an error" fails_with 1 "[wrong-file-kind]"
mkdir empty
run map-lint empty
check "a folder with no map isn't a pass" fails_with 2 "no map"
run sh -c 'map-lint - <bad.xml'
check "- is standard input" heads_are "<stdin>:2:21 [unescaped-character]"
mkdir 地图
library '' >"地图/$(printf 'cafe\314\201').xml"
map '<include file="..\地图\café.xml"/><tag name="a" doc="&"/>' >地图/营地.xml
run env LC_ALL=C map-lint 地图/营地.xml
check "paths in any script, in any locale" heads_are "地图/营地.xml:2:52 [unescaped-character]"

# Confinement.
mkdir -p site/maps/deep site/private
library '' | tee site/private/secret.xml >site/maps/own.xml
ln -s ../private/secret.xml site/maps/link.xml
ln -s ../private site/maps/door
ln -s ../own.xml site/maps/deep/inner.xml
mkfifo site/maps/pipe.xml
cd site/maps || exit 1
for path in ../private/secret.xml ../private/absent.xml link.xml door/secret.xml door/../private/secret.xml \
    "$PWD/../private/secret.xml"; do
    map "<include file=\"$path\"/>" >m.xml
    run map-lint m.xml
    check "${path#"$PWD"} is out of reach" heads_are "m.xml:2:16 [forbidden-file]"
done
run map-lint --allow-folder ../private m.xml
check "--allow-folder opens it" is_clean
map '<include file="deep/inner.xml"/><include library="secret"/>' >m.xml
run map-lint --library-folder ../private m.xml
check "a link that stays inside, and a library folder, are fine" is_clean
map '<include file="pipe.xml"/><include file="deep"/>' >m.xml
run map-lint m.xml
check "a pipe or a folder is refused without waiting" eval 'fails_with 1 "plain file" && stderr_has "is a folder"'
cd ../.. || exit 1

# Warnings.
run map-lint warned.xml
check "a warning alone passes" fails_with 0 "warning: there is no rule 'nonsense' [unknown-rule]"
run map-lint --werror warned.xml
check "--werror fails it" fails_with 1 "error: there is no rule"
run map-lint --werror --allow unknown-rule warned.xml
check "--allow leaves it out" is_clean
run map-lint --allow unescaped-character bad.xml
check "an error can't be allowed" status_is 1
map '<!-- map-lint allow: unknown-rule (a reason) -->
<trigger name="a"><!-- map-lint allow: one --></trigger>
<trigger name="b"> <!-- map-lint allow: unknown-rule -->
<!-- map-lint allow: two --></trigger>
<trigger name="c"><!-- map-lint allow: three --></trigger>' >allowed.xml
run map-lint --allow-folder . allowed.xml
check "a comment covers the next element, or its own line's" \
    eval 'stderr_has three && stderr_lacks "rule '\''one" && stderr_lacks "rule '\''two"'
{ echo '<!-- map-lint allow: unknown-rule -->' && cat warned.xml; } >allowed.xml
run map-lint allowed.xml
check "above the root it covers the file" is_clean

# Formats.
cp bad.xml 'a b,c.xml'
run map-lint --format=json 'a b,c.xml'
tr -d ' \n' <"$stdout" >flat
check "JSON" file_has flat '"file":"ab,c.xml","line":2,"column":21,"end_line":2,"end_column":22,"severity":"error"'
check "JSON has the fix, and nothing goes to standard error" eval 'file_has flat "\"text\":\"&amp;\"" && stderr_is ""'
run map-lint --format=json good.xml
tr -d ' \n' <"$stdout" >flat
check "JSON for a clean file" file_has flat '{"version":1,"diagnostics":[]}'
run map-lint --format=sarif 'a b,c.xml'
tr -d ' \n' <"$stdout" >flat
check "SARIF" file_has flat '{"uri":"a%20b%2Cc.xml"},"region":{"startLine":2,"startColumn":21,"endLine":2,"endColumn":22}'
check "SARIF says that a lone CR ends a line, after CRLF" file_has flat '"newlineSequences":["\r\n","\n","\r"]'
map '<trigger><events><map_starts/></events><actions><log text="count(all_units())"/></actions></trigger>' >braces.xml
run map-lint --format=sarif "$PWD/braces.xml"
check "it doubles the braces in a rule's description, help and page" test "$(grep -c ' .{{braces}}. ' "$stdout")" -eq 3
check "and gives an absolute path as a file URI" stdout_has '"uri": "file:///'
run map-lint --format=github 'a b,c.xml'
check "GitHub" stdout_is "::error file=a b%2Cc.xml,line=2,endLine=2,col=21,endColumn=21,title=unescaped-character::\
XML doesn't allow a bare '&'%0Ahelp: write '&amp;'"
check "a format keeps the exit status" status_is 1

# Fixes.
# saved ENCODING START TAGS
saved() {
    { printf '%b\r\n' "$2" && map "$3" | awk '{ printf "%s\r\n", $0 }'; } | iconv -f UTF-8 -t "$1"
}
for form in 'UTF-8 ' 'UTF-8 \0357\0273\0277' 'UTF-16LE \0357\0273\0277' 'UTF-16BE \0357\0273\0277' \
    'GBK <?xml version="1.0" encoding="GBK"?>' 'BIG5 <?xml version="1.0" encoding="Big5"?>'; do
    saved "${form%% *}" "${form#* }" "<tag  doc='你&好'　name=${curly}功${curly}/>$tab" >mended.xml
    saved "${form%% *}" "${form#* }" "<tag  doc='你&amp;好' name=\"功\"/>$tab" >wanted.xml
    run map-lint --fix mended.xml
    check "--fix keeps every other byte of ${form%% *}" eval 'status_is 0 && cmp mended.xml wanted.xml'
done
cp bad.xml real.xml
chmod 640 real.xml
ln -s real.xml alias.xml
run map-lint --fix alias.xml
check "--fix goes through a link" eval 'test -L alias.xml && file_has real.xml "&amp;"'
check "--fix keeps the mode" test "$(find real.xml -perm 640)" = real.xml
cp bad.xml locked.xml
chmod 444 locked.xml
run map-lint --fix locked.xml
check "--fix leaves a read-only file" eval 'fails_with 2 read-only && cmp bad.xml locked.xml'
map '<tag name="a" doc="&"/><planet name="b"/>' >partly.xml
run map-lint --fix partly.xml
check "--fix makes no guess, and reports what is left" heads_are "partly.xml:2:29 [unknown-element]"
run sh -c 'map-lint --fix - <bad.xml'
check "--fix of standard input prints the file" stdout_is "$(map '<tag name="a" doc="R&amp;D"/>')"

# What it writes from vocabularies.
echo '<vocabulary format="1" name="a"><action name="yell"/></vocabulary>' >a.xml
echo '<vocabulary format="1" name="b"><action name="dance"/></vocabulary>' >b.xml
run map-lint --schema a.xml
check "--schema takes a vocabulary" stdout_has 'name="yell"'
run map-lint --schema a.xml b.xml
check "--schema takes several" eval 'stdout_has "name=\"yell\"" && stdout_has "name=\"dance\""'
run map-lint --header a.xml
check "--header" stdout_has yell
run map-lint --reference a.xml
check "--reference" stdout_has yell
run map-lint --schema bad.xml
check "nothing is written from a file with errors" eval 'status_is 1 && stdout_is ""'

# A record of 4,096 slots, 4,097 times over, is more than one action has room for.
{
    echo '<map format="1"><record name="r0"><field name="a" type="int"/></record>'
    for level in 1 2 3 4 5 6 7 8 9 10 11 12; do
        echo "<record name='r$level'><field name='a' type='r$((level - 1))'/><field name='b' type='r$((level - 1))'/></record>"
    done
    echo "<variable name='v' type='r12'/><trigger name='t'><events><map_starts/></events><actions>"
    echo "<log text='{count([$(yes v, | head -n 4096 | tr -d '\n') v])}'/></actions></trigger></map>"
} >wide.xml
run map-lint wide.xml
check "a limit that only the graphs pass is found too" stderr_has "take too much room [limit-passed]"
finish
