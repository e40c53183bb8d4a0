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
loads "UTF-8 that declares GBK" declared GBK UTF-8 ''
loads "spaces round every value" sed -E 's/="([^"]*)"/=" \1 "/g; s|<row>\.#|<row> .# |'
loads "single quotes" tr '"' "'"
loads "a decomposed declaration" sed "2s/é/e$(printf '\314\201')/"
loads "decomposed uses" sed "3,\$s/é/e$(printf '\314\201')/g"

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
check "--fix mends them all" cmp fixed.xml clean.xml

for map in "$top_srcdir"/maps/*.xml; do
    [ -f "$map" ] || continue
    { printf '\357\273\277\r\n' && sed "s/\$/$(printf '\r')/" "$map"; } | iconv -f UTF-8 -t UTF-16BE >saved.xml
    run sh -c 'cd "$1" && map-lint --werror -' sh "$top_srcdir/maps" <saved.xml
    check "${map##*/} is clean as Windows saves it" is_clean
done

finish
