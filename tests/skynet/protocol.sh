#!/bin/sh
# Tests the package trigmap.skynet on a mock of skynet, which can crash a node at any step.
built=$(cd "${top_builddir:-.}" && pwd)
cd "${top_srcdir:?}/tests/skynet" || exit 1
if [ -z "${LUA-lua5.4}" ]; then
    echo "1..0 # SKIP there is no Lua interpreter"
    exit 0
fi
unset LUA_CPATH_5_4 LUA_CPATH_5_5 LUA_PATH_5_4 LUA_PATH_5_5
LUA_CPATH="$built/src/lua/.libs/?.so" LUA_PATH="./?.lua;../lua/?.lua" exec "${LUA-lua5.4}" ../lua/run.lua suites/*.lua
