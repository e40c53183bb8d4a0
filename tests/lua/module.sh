#!/bin/sh
# Runs the tests in tests/lua/suites against the built module.
built=$(cd "${top_builddir:-.}" && pwd)
cd "${top_srcdir:?}/tests/lua" || exit 1
if [ -z "${LUA-lua5.4}" ]; then
    echo "1..0 # SKIP there is no Lua interpreter"
    exit 0
fi
unset LUA_CPATH_5_4 LUA_CPATH_5_5 LUA_PATH_5_4 LUA_PATH_5_5
LUA_CPATH="$built/src/lua/.libs/?.so" LUA_PATH="./?.lua" exec "${LUA-lua5.4}" run.lua suites/*.lua
