#!/bin/sh
# Installs from a tarball and from a clone, deletes the source, and uses what was installed.
#
# usage: top_srcdir=DIR install.sh TARBALL REPOSITORY
. "${top_srcdir:?}/tests/support/tap.sh"

scratch=$PWD

from_tarball() {
    mkdir source && tar -xzf "$1" -C source --strip-components=1 &&
        (cd source && ./configure -q --prefix="$prefix" && make install) && rm -rf source
}

from_clone() {
    git clone -q "$1" source && (cd source && ./autogen.sh -q --prefix="$prefix" && make install) && rm -rf source
}

# build_host OUTPUT SOURCE FLAGS
build_host() {
    # shellcheck disable=SC2086
    cc "$2" -o "$1" $3
}

use_commands() {
    run "$prefix/bin/map-lint" "$data/maps/outpost.xml"
    check "$origin: map-lint passes an installed map" status_is 0
    run "$prefix/bin/map-run" hello.xml
    check "$origin: map-run plays a map" stdout_is "0.000 hello"
    check "$origin: the schema works by itself" xmllint --noout --schema "$data/schema/map.xsd" hello.xml
    for command in "$prefix"/bin/*; do
        name=${command##*/}
        check "$origin: $name runs" "$command" --version
        check "$origin: $name has a man page" test -s "$prefix/share/man/man1/$name.1"
        check "$origin: $name has completion" test -s "$prefix/share/bash-completion/completions/$name"
    done
}

use_libraries() {
    smallest=$prefix/share/doc/trigmap/examples/smallest.c
    check "$origin: the smallest host compiles" build_host shared "$smallest" "$(pkg-config --cflags --libs trigmap)"
    run ./shared hello.xml
    check "$origin: and runs a map" stdout_has hello
    run readelf -d shared
    check "$origin: by the library's soname" stdout_has "[libtrigmap.so.0]"

    check "$origin: it links statically" build_host static "$smallest" \
        "$(pkg-config --cflags trigmap) $prefix/lib/libtrigmap.a $(pkg-config --libs glib-2.0 libxml-2.0) -lm"
    run ./static hello.xml
    check "$origin: and runs a map so" stdout_has hello

    printf '#include <trigmap-sandbox.h>\nint main(void) { return !trigmap_version(); }\n' >sandbox.c
    check "$origin: the sandbox links" build_host sandbox sandbox.c \
        "-Wl,--no-as-needed $(pkg-config --cflags --libs trigmap-sandbox)"
    check "$origin: and loads" ./sandbox

    check "$origin: the Lua module loads a map" env LUA_CPATH="$prefix/lib/lua/5.4/?.so" \
        lua5.4 -e 'assert(require("trigmap").load_file("hello.xml"))'
}

cat >hello.xml <<'END'
<map format="1" name="hello">
  <trigger name="greet">
    <events><map_starts/></events>
    <actions><log text="hello"/></actions>
  </trigger>
</map>
END

for origin in tarball clone; do
    prefix=$scratch/$origin
    data=$prefix/share/trigmap
    export PKG_CONFIG_PATH="$prefix/lib/pkgconfig"
    rm -rf source shared static sandbox
    check "$origin: builds and installs" "from_$origin" "$1"
    shift
    use_commands
    use_libraries
done

finish
