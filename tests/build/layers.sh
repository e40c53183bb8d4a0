#!/bin/sh
# Checks that each folder of src includes only what its layer may.
. "${top_srcdir:?}/tests/support/tap.sh"

# includes PATH: prints each include as FILE:LINE: HEADER, with the header's opening quote or bracket.
includes() {
    (cd "$top_srcdir/src" && find "$1" -name '*.[ch]' -exec grep -En '^ *# *include' /dev/null {} +) |
        sed -E 's/ *# *include *(["<][^">]*).*/ \1/'
}

ours='base|model|load|run|tools|sandbox|lua|cli'

# only FOLDER ALLOWED: of our headers, the folder includes trigmap.h and those that start as the pattern does.
only() {
    ! includes "$1" | grep -E " (\"|<($ours)/)" | grep -Ev " [\"<](trigmap\\.h|($2)[^.]*\\.[a-z]+)$"
}

check "base stands alone" only base 'base/'
check "model includes only base" only model 'base/|model/'
check "load includes only base and model" only load 'base/|model/|load/'
check "run includes nothing from load" only run 'base/|model/|run/'
check "lint includes no host and no command" only tools/lint 'base/|model/|load/|tools/lint/'
check "view includes no host and no command" only tools/view 'base/|model/|load/|tools/view/'
check "the sandbox includes only trigmap.h" only sandbox 'sandbox/|trigmap-sandbox'
check "the Lua module includes only trigmap.h" only lua 'lua/'

includes . >all
check "the includes were found" file_has all '<libxml/'
grep -v '^\./load/' all >outside-load
check "only load sees libxml2" file_lacks outside-load '<libxml/'

only_standard() {
    ! includes "$1" | grep -Ev ' (<std[a-z]+\.h|["<]trigmap\.h)$'
}
check "trigmap.h includes only standard headers" only_standard trigmap.h
check "trigmap-sandbox.h includes only those and trigmap.h" only_standard sandbox/trigmap-sandbox.h

finish
