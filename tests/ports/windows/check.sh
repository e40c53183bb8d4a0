#!/bin/sh
# Unpacks the zip, and tests what is in it under Wine: with the test maps, the commands' own tests, tests.sh, and a
# comparison with this machine's build. It reports as TAP.
#
# usage: top_srcdir=DIR check.sh ZIP NATIVE-BUILD [TEST...]
# The paths are absolute, and the build is as compare.sh needs it. A test is a script's path in the source tree.
set -eu
zip=$1 native=$2
shift 2
scratch=$(mktemp -d)
export LC_ALL=C.UTF-8 WINEPREFIX="$scratch/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset DISPLAY WAYLAND_DISPLAY
trap 'wineserver -k; wineserver -w; rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM

mkdir "$scratch/wine" "$scratch/commands" "$scratch/策划 (copy)"
unzip -q "$zip" -d "$scratch/策划 (copy)"
unpacked=$(echo "$scratch/策划 (copy)"/*)
# A server that stays spares each command the start of a whole system.
wineserver -p
wine wineboot --init >/dev/null 2>&1
# Wine itself needs a UTF-8 locale to pass names on, whatever a test sets.
for command in map-lint map-run map-view; do
    printf '#!/bin/sh\nLC_ALL=C.UTF-8 exec /usr/lib/wine/wine64 "%s" "$@"\n' "$unpacked/bin/$command.exe" >"$scratch/commands/$command"
    chmod +x "$scratch/commands/$command"
done
export top_builddir="$scratch/commands" unpacked native LUA='' MAP_VARIANTS=''
mkdir -p "$scratch/commands/tests/support" "$scratch/results"
ln -s "$native/tests/support/run-maps" "$scratch/commands/tests/support"

cd "${top_srcdir:?}"
[ $# -gt 0 ] || set -- tests/support/maps.sh tests/ports/compare.sh tests/ports/windows/tests.sh tests/cli/*.sh \
    tests/tools/test/all.sh tests/tools/test/failures.sh tests/tools/test/loading.sh tests/tools/test/reports.sh \
    tests/tools/why/*.sh
# A command spends much of its time waiting for the server.
# shellcheck disable=SC2016
printf '%s\n' "$@" | xargs -n 1 -P $((2 * $(nproc))) sh -c '
    result=$0/$(echo "$1" | tr / -)
    [ "$1" != tests/ports/compare.sh ] || set -- "$1" windows "$top_builddir" "$native"
    timeout 1h sh "$@" >"$result" 2>&1 </dev/null
    grep -q "^1\.\." "$result" || echo "not ok 0 - it runs to its end" >>"$result"' "$scratch/results"

for test; do
    sed -E "s,^((not )?ok [0-9]+ -),\1 $test:," "$scratch/results/$(echo "$test" | tr / -)"
done | awk -f tests/ports/windows/excuse.awk tests/ports/windows/not-under-wine.txt -
