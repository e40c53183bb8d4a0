#!/bin/sh
# Cross-builds Trigmap's libraries for Windows from Debian's sources, unless the cache has them, and prints their prefix.
#
# GLib and libcsv are DLLs, since the LGPL lets a user replace them. The rest are static. Each leaves its licence in
# PREFIX/licenses, last of all, so that folder also tells what is built.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=src/ports/debian.sh
. "$here/../debian.sh"

host=x86_64-w64-mingw32
prefix=$cache/windows
work=$cache/windows-work
unset CC CFLAGS CPPFLAGS LDFLAGS MAKEFLAGS PKG_CONFIG_PATH
export PKG_CONFIG_LIBDIR="$prefix/lib/pkgconfig"

# describe_module NAME VERSION LIBS
describe_module() {
    printf 'Name: %s\nDescription: %s\nVersion: %s\nCflags: -I%s\nLibs: -L%s %s\n' \
        "$1" "$1" "$2" "$prefix/include${4:+ $4}" "$prefix/lib" "$3" >"$prefix/lib/pkgconfig/$1.pc"
}

configure_static() {
    CONFIG_SHELL=/bin/sh /bin/sh ./configure --host=$host --prefix="$prefix" --disable-shared \
        --disable-dependency-tracking --disable-maintainer-mode CFLAGS=-O2 "$@"
}

build_zlib() {
    $host-gcc -O2 -c adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c
    $host-ar crs "$prefix/lib/libz.a" ./*.o
    cp zlib.h zconf.h "$prefix/include"
    describe_module zlib "$version" -lz
}

build_libcsv() {
    $host-gcc -O2 -s -shared -static-libgcc libcsv.c -I. -o "$prefix/bin/libcsv-3.dll" -Wl,--out-implib,"$prefix/lib/libcsv.dll.a"
    cp csv.h "$prefix/include"
}

build_jansson() {
    cmake -S . -B _build -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$host-gcc -DCMAKE_C_FLAGS=-O2 \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DJANSSON_BUILD_DOCS=OFF -DJANSSON_EXAMPLES=OFF -DJANSSON_WITHOUT_TESTS=ON
    ninja -C _build -j"$jobs" install
    # That spelling is for Microsoft's printf(). Ours and GLib's follow the standard.
    sed -i 's/"I64d"/"lld"/' "$prefix/include/jansson_config.h"
}

build_pcre2() {
    configure_static
    make -j"$jobs" libpcre2-8.la
    cp .libs/libpcre2-8.a "$prefix/lib"
    cp src/pcre2.h "$prefix/include"
    describe_module libpcre2-8 "$version" -lpcre2-8 -DPCRE2_STATIC
}

# It needs no iconv: the loader hands it UTF-8, which GLib makes from Windows' own code pages.
build_libxml2() {
    [ -f configure ] || autoreconf --install
    configure_static --with-minimum --with-schemas --with-regexps --with-pattern --with-push --with-sax1 --with-tree \
        --with-valid --with-threads --without-iconv --without-python --without-zlib --without-lzma
    make -j"$jobs" libxml2.la
    cp .libs/libxml2.a "$prefix/lib"
    mkdir -p "$prefix/include/libxml"
    cp include/libxml/*.h "$prefix/include/libxml"
    describe_module libxml-2.0 "$version" -lxml2 -DLIBXML_STATIC
}

# Only libglib is built, with the program by which it starts others. Meson still asks for GObject's libffi, and for a
# libintl with a real ngettext().
build_glib() {
    describe_module libffi 3.4 ""
    cp "$here/libintl.h" "$prefix/include"
    echo 'void ngettext(void) {} void bind_textdomain_codeset(void) {}' | $host-gcc -c -x c - -o intl.o
    cat >cross.ini <<END
[binaries]
c = '$host-gcc'
ar = '$host-ar'
strip = '$host-strip'
windres = '$host-windres'
pkgconfig = 'pkg-config'
[properties]
needs_exe_wrapper = true
[built-in options]
c_args = ['-I$prefix/include']
c_link_args = ['$PWD/intl.o', '-static-libgcc']
[host_machine]
system = 'windows'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
END
    meson setup _build --cross-file cross.ini --wrap-mode=nodownload -Doptimization=2 -Ddebug=false -Dnls=disabled -Dtests=false
    ninja -C _build -j"$jobs" glib/libglib-2.0-0.dll glib/gspawn-win64-helper.exe glib/gspawn-win64-helper-console.exe
    cp _build/glib/*.dll _build/glib/*.exe "$prefix/bin"
    cp _build/glib/libglib-2.0.dll.a "$prefix/lib"
    mkdir -p "$prefix/include/glib/deprecated"
    cp glib/*.h "$prefix/include/glib"
    cp glib/deprecated/*.h "$prefix/include/glib/deprecated"
    cp glib/glib.h _build/glib/glibconfig.h "$prefix/include"
    describe_module glib-2.0 "$version" -lglib-2.0
}

# build NAME SOURCE-PACKAGE LICENCE-FILE...
build() {
    name=$1 package=$2
    shift 2
    [ ! -d "$prefix/licenses/$name" ] || return 0
    echo "building $name for Windows; the log is $work/$name.log" >&2
    rm -rf "${work:?}/$name"
    mkdir -p "$work/$name/licenses" "$prefix/bin" "$prefix/include" "$prefix/lib/pkgconfig" "$prefix/licenses"
    cd "$work/$name"
    private_apt "$work/apt" deb-src source "$package" >"$work/$name.log"
    cd "$package"-*/
    debian_version=$(dpkg-parsechangelog -S Version)
    version=$(echo "${debian_version#*:}" | sed 's/^\([0-9.]*[0-9]\).*/\1/')
    "build_$name" >>"$work/$name.log" 2>&1
    cp -L "$@" ../licenses
    cp debian/copyright ../licenses/debian-copyright.txt
    echo "$name $version, built from Debian's source package $package $debian_version:" \
        "https://snapshot.debian.org/package/$package/$debian_version/" >../licenses/source.txt
    mv ../licenses "$prefix/licenses/$name"
}

need_packages gcc-mingw-w64-x86-64-win32 meson ninja-build cmake dpkg-dev pkgconf
build zlib zlib LICENSE
build libcsv libcsv COPYING.LESSER
build jansson jansson LICENSE
build pcre2 pcre2 LICENCE
build libxml2 libxml2 Copyright
build glib glib2.0 COPYING
cd /
rm -rf "$work"
echo "$prefix"
