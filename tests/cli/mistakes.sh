#!/bin/sh
# Maps as designers really type and save them, through every pass of the loader.
# shellcheck source=tests/support/tap.sh
. "${top_srcdir:?}/tests/support/tap.sh"

cat >clean.xml <<'END'
<map format="1" name="營地">
  <variable name="café" type="real" value="1.5"/>
  <variable name="狼" type="int"/>
  <terrain width="2" height="1"><row>.#</row></terrain>
  <trigger name="howl" overlap="ignore">
    <events><every period="2s"/></events>
    <conditions><check that="狼 lt 3 and café gt 1"/></conditions>
    <actions>
      <increase variable="狼"/>
      <set variable="café" to="café + 2.5"/>
      <if that="狼 == 2">
        <log text="你好"/>
      </if>
      <set variable="狼" to="max(狼, 1)"/>
      <wait for="1s"/>
      <!-- A rest - then more. -->
      <log text="{狼} and {café}"/>
    </actions>
  </trigger>
</map>
END

is_clean() { status_is 0 && stderr_is ""; }
errors_are_on() {
    sed -nE 's/^[^ ]*:([0-9]+):[0-9]+: error: .*/\1/p' "$stderr" | paste -s -d ' ' - >"$tap_dir/lines"
    file_is "$tap_dir/lines" "$1"
}

# loads DESCRIPTION COMMAND...: the command turns the clean map into another form of it.
loads() {
    description=$1
    shift
    "$@" <clean.xml >form.xml
    run map-lint form.xml
    check "$description loads" is_clean
}
declared() { printf '\n<?xml version="1.0" encoding="%s"?>\n' "$1" && sed "$3" | iconv -f UTF-8 -t "$2"; }

loads "the clean map" cat
loads "CR" tr '\n' '\r'
loads "CRLF" sed "s/\$/$(printf '\r')/"
loads "UTF-16" iconv -f UTF-8 -t UTF-16
loads "GB18030" declared GB18030 GB18030 ''
loads "Big5" declared Big5 BIG5 's/é/e/g'
loads "Shift_JIS" declared Shift_JIS CP932 's/é/e/g; s/你//'
loads "ISO-2022-JP" declared ISO-2022-JP ISO-2022-JP 's/é/e/g; s/你//'
loads "spaces round every value" sed -E 's/="([^"]*)"/=" \1 "/g; s|<row>\.#|<row> .# |'
loads "single quotes" tr '"' "'"
loads "a decomposed declaration" sed "2s/é/e$(printf '\314\201')/"
loads "decomposed uses" sed "3,\$s/é/e$(printf '\314\201')/g"

for label in GBK ISO-8859-1 UTF-16 ANSI; do
    declared "$label" UTF-8 '' <clean.xml >form.xml
    run map-lint form.xml
    check "UTF-8 that declares $label is one error" errors_are_on 2
    check "which names the encoding" eval "stderr_has '[wrong-encoding]' && stderr_has '$label'"
    run map-lint --fix form.xml
    declared UTF-8 UTF-8 '' <clean.xml >wanted.xml
    check "--fix corrects $label, and nothing else" eval 'status_is 0 && cmp form.xml wanted.xml'
done

echo '<library format="1"><tag name="狼"/></library>' | declared GBK UTF-8 '' >part.xml
echo '<map format="1" name="營地"><include file="part.xml"/></map>' | declared GBK UTF-8 '' >form.xml
run map-lint --fix form.xml
check "--fix corrects an included file's label too" eval 'status_is 0 && file_has part.xml UTF-8'

echo '<map format="1" name="一"/>' | declared GBK GBK '' >form.xml
cp form.xml wanted.xml
run map-lint --fix form.xml
check "--fix leaves GBK that is UTF-8 by chance" eval 'status_is 1 && cmp form.xml wanted.xml'

printf '<map format="1" name=\342\200\234七\342\200\235 doc="狼&犬"/>\n' | declared ISO-2022-JP ISO-2022-JP '' >form.xml
echo '<map format="1" name="七" doc="狼&amp;犬"/>' | declared ISO-2022-JP ISO-2022-JP '' >wanted.xml
run map-lint --fix form.xml
check "--fix keeps to the shifts of ISO-2022-JP" eval 'status_is 0 && cmp form.xml wanted.xml'

# mistake LINE FROM TO WORD: one error on that line, with the word in it. It joins the others in all.xml.
cp clean.xml all.xml
mistake() {
    sed "$1s|$2|$3|" clean.xml >one.xml
    sed "$1s|$2|$3|" all.xml >more.xml && mv more.xml all.xml
    run map-lint one.xml
    check "$3 is one error" errors_are_on "$1"
    grep -v '^ *[0-9]* |' "$stderr" >said
    check "$3 gets advice" file_has said "$4"
}
curly=$(printf '\342\200\235')
mistake 2 '1\.5' '1,5' "'1.5'"
mistake 5 ' overlap' '　overlap' 'full-width space'
mistake 6 'period' 'Period' "'period'"
mistake 7 ' and ' ' \&\& ' "'and'"
mistake 9 'increase' 'Increase' '<increase>'
mistake 10 'café +' 'Café +' "'café'"
mistake 11 '==' '=' "'=='"
mistake 12 '"你好"' "${curly}你好$curly" 'straight quotes'
mistake 14 ', ' '， ' "','"
mistake 16 ' - ' ' -- ' "'--'"

run map-lint all.xml
check "ten unrelated mistakes are ten errors" errors_are_on "2 5 6 7 9 10 11 12 14 16"
run map-lint --fix all.xml
sed 's/ == then/ - then/' all.xml >fixed.xml
check "--fix corrects them all" cmp fixed.xml clean.xml

# finds DESCRIPTION LINES DECLARATIONS ACTIONS: the declarations are on line 2, and the actions start on line 4.
finds() {
    printf '<map format="1" name="m">\n%s\n<trigger><events><map_starts/></events><actions>\n%s\n%s\n' "$3" "$4" \
        '</actions></trigger></map>' >two.xml
    run map-lint two.xml
    check "$1" errors_are_on "$2"
}
finds "a variable with no name is one error" 2 '<variable type="int"/>' '<set variable="wolves" to="wolves + 1"/>'
finds "so is one with an empty name" 2 '<variable name="" type="int"/>' '<increase variable="wolves"/>'
finds "it excuses only one name" "2 5" '<variable type="int"/>' '<increase variable="wolves"/>
<increase variable="sheep"/>'
finds "and only one of its kind" "2 4" '<variable type="int"/>' '<call action="howl()"/>'
finds "an action with no name" 2 '<action><actions><log text="a"/></actions></action>' '<call action="howl()"/>'
finds "a parameter with no name" 2 \
    '<action name="howl"><param type="int"/><actions><log text="{loudness}"/></actions></action>' \
    '<call action="howl(1)"/>'
finds "a field with no name" 2 '<record name="r"><field type="int"/></record><variable name="v" type="r"/>' \
    '<increase variable="v.size"/>'
finds "a property with no name" 2 '<property of="unit" type="int"/><variable name="u" type="unit"/>' \
    '<increase variable="u.rage"/>'
finds "an option with no name" 2 '<preset name="p"><option/></preset><variable name="v" type="p"/>' \
    '<set variable="v" to="furious"/><set variable="v" to="p.furious"/>'
finds "a counter with no name" 4 '' '<for from="1" to="3"><log text="{step}"/></for>'
finds "a value is checked though its target is unknown" "4 4 5 5 6 6" '' '<set variable="wolves" to="sheep + 1"/>
<append variable="wolves" value="max(sheep, 1)"/>
<set variable="wolves" to="{sheep} are left"/>'
finds "but not if it may be text or an option" "4 5 6 7" '' '<set variable="motto" to="Run. Now!"/>
<set variable="motto" to="well-done"/>
<set variable="mood" to="furious"/>
<set variable="moods" to="[calm, furious]"/>'
finds "each value without quotes is one error" "2 2 2" '<point name=p x=1 y=2/>' '<log text="{p}"/>'
run map-lint --fix two.xml
check "and --fix quotes each" file_has two.xml '<point name="p" x="1" y="2"/>'

finds "'<>' is one error" 4 '<variable name="n" type="int"/>' '<if that="n <> 1"><log text="a"/></if>'
run map-lint --fix two.xml
check "and --fix writes '!='" file_has two.xml 'that="n != 1"'
finds "so is a '=' that may be meant to assign" 4 '<variable name="open" type="bool"/>' \
    '<set variable="open" to="open = true"/>'
run map-lint --fix two.xml
check "which --fix leaves" file_has two.xml 'to="open = true"'

for map in "$top_srcdir"/maps/*.xml; do
    [ -f "$map" ] || continue
    { printf '\357\273\277\r\n' && sed "s/\$/$(printf '\r')/" "$map"; } | iconv -f UTF-8 -t UTF-16BE >saved.xml
    run sh -c 'cd "$1" && map-lint --werror -' sh "$top_srcdir/maps" <saved.xml
    check "${map##*/} is clean as Windows saves it" is_clean
done

finish
