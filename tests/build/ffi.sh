#!/bin/sh
# Runs the example host on LuaJIT's FFI, which sees only what the shared library exports.
. "${top_srcdir:?}/tests/support/tap.sh"

examples=$top_srcdir/docs/examples
export LD_LIBRARY_PATH="$top_builddir/.libs${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
if [ ! -f "$top_builddir/.libs/libtrigmap.so" ] || ! luajit -e 'assert(jit.status())' 2>/dev/null; then
    skip "the host on LuaJIT's FFI" "it needs luajit and an ELF shared library"
    finish
fi

# A coin of 5 comes every 10 ms, so there are 10,000 more every 20 s.
run luajit "$examples/ffi.lua" "$examples/ffi.xml"
check "the host succeeds" status_is 0
check "and is called back from its hot loop" stdout_is "10000 gold at 20s
20000 gold at 40s
30000 gold at 60s"

grep -v '^jit.off' "$examples/ffi.lua" >compiled.lua
run luajit compiled.lua "$examples/ffi.xml"
check "without jit.off it would stop, as its comment says" stderr_has "bad callback"

run luajit "$examples/ffi.lua" missing.xml
check "a map that doesn't load is reported" eval 'status_is 1 && stderr_has "[unreadable-file]"'

finish
