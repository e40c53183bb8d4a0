#!/bin/sh
# Runs the example cluster on a real skynet, whose built folder is named by SKYNET, and kills its nodes.
. "${top_srcdir:?}/tests/support/tap.sh"

what="the example cluster loses and doubles nothing"
if [ -z "${SKYNET-}" ]; then
    skip "$what" "SKYNET doesn't name a built skynet"
    finish
fi

export TRIGMAP_LUA_PATH="$top_srcdir/src/skynet/?.lua" TRIGMAP_LUA_CPATH="$top_builddir/src/lua/.libs/?.so"
if ! LUA_CPATH=$TRIGMAP_LUA_CPATH "$SKYNET/3rd/lua/lua" -e 'require "trigmap"'; then
    check "the module loads in skynet's Lua; if not, configure --with-lua-headers=$SKYNET/3rd/lua" false
    finish
fi

run env PORT=$((20000 + $$ % 5000 * 2)) KILLS=6 DURATION=2 sh "$top_srcdir/docs/examples/cluster/run.sh"
check "the example cluster runs" status_is 0
check "$what" stdout_has "nothing lost or doubled"
for total in wolves rewards hand-overs moves festivals; do
    check "it had $total" grep -E " [1-9][0-9]* $total" "$stdout"
done
finish
