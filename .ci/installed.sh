#!/bin/sh
# Uses the commands, libraries and files that are installed under a prefix.
#
# usage: top_srcdir=DIR installed.sh PREFIX
. "${top_srcdir:?}/tests/support/tap.sh"

prefix=$1
data=$prefix/share/trigmap
export PKG_CONFIG_PATH="$prefix/lib/pkgconfig:${PKG_CONFIG_PATH-}"

# build_host OUTPUT SOURCE FLAGS
build_host() {
    # shellcheck disable=SC2086
    cc "$2" -o "$1" $3 ${LDFLAGS-}
}

use_commands() {
    run "$prefix/bin/map-lint" "$data/maps/outpost.xml"
    check "map-lint passes an installed map" status_is 0
    run "$prefix/bin/map-run" hello.xml
    check "map-run plays a map" stdout_is "0.000 hello"
    check "the schema works by itself" xmllint --noout --schema "$data/schema/map.xsd" hello.xml
    for command in "$prefix"/bin/*; do
        name=${command##*/}
        check "$name runs" "$command" --version
        check "$name has a man page" test -s "$prefix/share/man/man1/$name.1"
        check "$name has completion" test -s "$prefix/share/bash-completion/completions/$name"
    done
}

use_libraries() {
    smallest=$prefix/share/doc/trigmap/examples/smallest.c
    check "the smallest host compiles" build_host shared "$smallest" "$(pkg-config --cflags --libs trigmap)"
    run ./shared hello.xml
    check "and runs a map" stdout_has hello
    run readelf -d shared
    check "by the library's soname" stdout_has "[libtrigmap.so.0]"

    check "it links statically" build_host static "$smallest" \
        "$(pkg-config --cflags trigmap) $(pkg-config --static --libs trigmap | sed 's/-ltrigmap/-l:libtrigmap.a/')"
    run ./static hello.xml
    check "and runs a map so" stdout_has hello
    if [ -f "$(pkg-config --variable=libdir libxml-2.0)/libxml2.a" ]; then
        check "it links with no shared library at all" build_host alone "$smallest" \
            "-static $(pkg-config --static --cflags --libs trigmap-sandbox)"
        run ./alone hello.xml
        check "and runs a map so" stdout_has hello
    fi

    printf '#include <trigmap-sandbox.h>\nint main(void) { return !trigmap_version(); }\n' >sandbox.c
    check "the sandbox links" build_host sandbox sandbox.c \
        "-Wl,--no-as-needed $(pkg-config --cflags --libs trigmap-sandbox)"
    check "and loads" ./sandbox

    check "the Lua module loads a map" env LUA_CPATH="$prefix/lib/lua/5.4/?.so" \
        lua5.4 -e 'assert(require("trigmap").load_file("hello.xml"))'
    check "the package for skynet is installed whole" diff -r "$top_srcdir/src/skynet/trigmap" "$prefix/share/lua/5.4/trigmap"
}

# finds VERSION: whether CMake takes this Trigmap for one of that version.
finds() {
    cmake -S "$top_srcdir/tests/build/cmake" -B game -DCMAKE_PREFIX_PATH="$PWD/moved" -DWANTED="$1"
}

refuses() {
    run finds "$1"
    status_is 1 && stderr_has "requested version"
}

use_cmake() {
    cp -R "$prefix" moved
    check "CMake refuses it for a later version" refuses 99
    check "and for a range that ends before it" refuses '0.1...<0.2'
    check "but finds it for an earlier one, in a copy of the prefix" finds 0.1
    check "it builds hosts, and lints the samples" cmake --build game
    run game/shared hello.xml
    check "trigmap::trigmap runs a map" stdout_has hello
    run readelf -d game/shared
    check "with the library of the copy" stdout_has "/moved/lib"
    run game/static hello.xml
    check "trigmap::static runs a map" stdout_has hello
    run readelf -d game/static
    check "with no shared Trigmap" stdout_lacks libtrigmap
    run game/sandboxed hello.xml
    check "trigmap::sandbox brings the library with it" stdout_has hello
    run cmake -S "$prefix/share/doc/trigmap/examples" -B example -DCMAKE_PREFIX_PATH="$prefix"
    check "the manual's example builds" cmake --build example
}

cat >hello.xml <<'END'
<map format="1" name="hello">
  <trigger name="greet">
    <events><map_starts/></events>
    <actions><log text="hello"/></actions>
  </trigger>
</map>
END

use_commands
use_libraries
use_cmake
finish
