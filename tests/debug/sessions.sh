#!/bin/sh
# Plays debugging sessions through VS Code's own client library, which `npm ci` in this folder installs.
. "${top_srcdir:?}/tests/support/tap.sh"

export NODE_PATH="$top_srcdir/tests/debug/node_modules${NODE_PATH:+:$NODE_PATH}" top_srcdir top_builddir
if node -e 'require("@vscode/debugadapter-testsupport")' 2>/dev/null; then
    LUA=${LUA-lua5.4} node "$top_srcdir/tests/debug/sessions.js"
elif [ "${DAP_CLIENT-}" = required ]; then
    check "the debugger's client library is installed" false
    finish
else
    echo "1..0 # SKIP the debugger's client library is missing: install Node.js, and run npm ci in tests/debug"
fi
