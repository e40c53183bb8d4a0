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

export NODE_PATH="$top_srcdir/tests/debug/node_modules${NODE_PATH:+:$NODE_PATH}" top_srcdir
if ! node -e 'require("@vscode/debugadapter-testsupport")' 2>/dev/null; then
    skip "an editor attaches to a zone" "the debugger's client library is missing: run npm ci in tests/debug"
    finish
fi
port=$((30000 + $$ % 300 * 8))
TMPDIR=$PWD PORT=$port DEBUG_PORT=$((port + 2)) KILLS=0 OPERATOR_PAUSE=0 DURATION=5 \
    sh "$top_srcdir/docs/examples/cluster/run.sh" >report 2>&1 &
# The port is called only once the zone has said that it has it.
until grep -qs "wilds1. an editor can attach" ./*/a/log || ! kill -0 $! 2>/dev/null; do sleep 0.1; done
if kill -0 $! 2>/dev/null; then run node "$top_srcdir/tests/debug/attach.js" $((port + 2)); fi
wait $!
check "an editor attaches to a zone, and its log point prints" stdout_has " earns at 0"
check "it can evaluate" stdout_has true
check "but change nothing" stdout_has "this game allows no changes"
check "and the cluster is none the worse" file_has report "nothing lost or doubled"
finish
