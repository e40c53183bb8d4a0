#!/bin/sh
# Cross-builds Trigmap for 64-bit Windows under _builds/windows, and writes its zip in the current folder.
#
# usage: build.sh [CONFIGURE-ARGUMENT...]
set -eu
top_srcdir=$(cd "$(dirname "$0")/../../.." && pwd)
. "$top_srcdir/src/ports/debian.sh"

host=x86_64-w64-mingw32
out=$PWD
version=$(sed -n 's/^#define TRIGMAP_VERSION "\(.*\)"$/\1/p' "$top_srcdir/src/trigmap.h")
name=trigmap-$version-windows-x64

need_packages zip
libraries=$(sh "$top_srcdir/src/ports/windows/dependencies.sh")
mkdir -p _builds/windows
cd _builds/windows
unset PKG_CONFIG_PATH
# Libtool would start Wine to translate paths, for wrappers that are never run.
configure_trigmap --host=$host --disable-static --prefix=/trigmap --datadir=/trigmap/share --docdir=/trigmap/docs \
    CC="$ccache$host-gcc -static-libgcc" CFLAGS="${CFLAGS:--O2}" CPPFLAGS="-isystem $libraries/include" LDFLAGS="-L$libraries/lib" \
    PKG_CONFIG=pkg-config ac_tool_warned=yes PKG_CONFIG_LIBDIR="$libraries/lib/pkgconfig" lt_cv_to_host_file_cmd=func_convert_file_noop "$@"
make -j"$jobs"
rm -rf staged
make -s install DESTDIR="$PWD/staged" >/dev/null

cd staged
mv trigmap "$name"
cd "$name"
cp "$libraries"/bin/* bin
$host-strip bin/*
# The name that Visual C++ expects. GCC and Clang find it too.
for library in lib/lib*.dll.a; do mv "$library" "lib/$(basename "${library#lib/lib}" .dll.a).lib"; done
rm -rf lib/*.la lib/pkgconfig share/man share/bash-completion share/lua
sed "s/@VERSION@/$version/; s/\$/\r/" "$top_srcdir/src/ports/windows/README.txt" >README.txt

# The compiler links parts of its own runtime into every file.
cp -R "$libraries/licenses" .
mkdir licenses/mingw-w64 licenses/libgcc
cp /usr/share/doc/mingw-w64-common/copyright licenses/mingw-w64
cp /usr/share/doc/gcc-mingw-w64-base/copyright /usr/share/common-licenses/GPL-3 licenses/libgcc

cd ..
rm -f "$out/$name.zip"
zip -qrX "$out/$name.zip" "$name"
echo "$out/$name.zip"
