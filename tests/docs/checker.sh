#!/bin/sh
# Shows that examples.sh passes a right page, and fails each kind of wrong one.

# shellcheck source=tests/support/tap.sh
. "${top_srcdir:?}/tests/support/tap.sh"
export top_srcdir top_builddir

# page STATUS DESCRIPTION LINE...: the lines follow a map called hi, and ~~~ is their fence.
page() {
    wanted=$1
    description=$2
    shift 2
    printf '%s\n' '~~~xml' '<map format="1" name="hi">' \
        '<trigger><events><map_starts/></events><actions><log text="a"/><log text="b"/></actions></trigger>' \
        '</map>' '~~~' "$@" >page.md
    run sh "$top_srcdir/tests/docs/examples.sh" "$PWD/page.md"
    check "$description" status_is "$wanted"
}

page 0 "right output passes" '~~~text prints' '0.000 a' '0.000 b' '~~~'
page 0 "dots stand for lines" '~~~console' '$ map-run hi.xml' '...' '0.000 b' '$ echo $?' 0 '~~~'
page 0 "an addition is run" '~~~xml add=hi.xml' \
    '<trigger><events><after delay="1s"/></events><actions><log text="c"/></actions></trigger>' '~~~' \
    '~~~text prints' '...' '1.000 c' '~~~'
page 1 "a missing line fails" '~~~text prints' '0.000 a' '~~~'
page 1 "a wrong line after dots fails" '~~~console' '$ map-run hi.xml' '...' '0.000 a' '~~~'
page 1 "a wrong command that isn't the last fails" '~~~console' '$ map-run hi.xml' '$ map-lint hi.xml' '~~~'
page 1 "a command that can't be run fails" '~~~console' '$ true' '~~~'
page 1 "a fragment with an error fails" '~~~xml actions' '<kill unit="nobody"/>' '~~~'
page 1 "errors that aren't there fail" '~~~xml actions errors' '<kill unit="ann"/>' '~~~'
page 1 "a false excerpt fails" '~~~xml from=hi.xml' '<log text="c"/>' '~~~'
page 1 "an unknown word fails" '~~~xml skip' '<tag name="small"/>' '~~~'
page 1 "XML in a plain block fails" '~~~' '<tag name="small"/>' '~~~'
page 1 "a prompt in an sh block fails" '~~~sh' '$ map-run hi.xml' '~~~'
page 1 "an indented example fails" '' '    <tag name="small"/>'
page 1 "a block without an end fails" '~~~text'
finish
