#!/bin/sh
# Cross-builds Trigmap for ARM Linux under _builds/ARCHITECTURE. Its folder emulated runs the commands under qemu.
#
# usage: build.sh arm64|armhf [CONFIGURE-ARGUMENT...]
set -eu
top_srcdir=$(cd "$(dirname "$0")/../../.." && pwd)
. "$top_srcdir/src/ports/debian.sh"

architecture=${1-}
case $architecture in
arm64) host=aarch64-linux-gnu emulator=qemu-aarch64 ;;
armhf) host=arm-linux-gnueabihf emulator=qemu-arm ;;
*) echo "usage: $0 arm64|armhf [CONFIGURE-ARGUMENT...]" >&2 && exit 2 ;;
esac
shift

need_packages "gcc-$host" "libc6-dev-$architecture-cross"
root=$(sh "$top_srcdir/src/ports/arm/dependencies.sh" "$architecture")
mkdir -p "_builds/$architecture/emulated"
cd "_builds/$architecture"
unset PKG_CONFIG_PATH
export PKG_CONFIG_SYSROOT_DIR="$root"
configure_trigmap --host="$host" --disable-static CC="$ccache$host-gcc" CFLAGS="${CFLAGS:--O2}" \
    CPPFLAGS="-isystem $root/usr/include -isystem $root/usr/include/$host" \
    LDFLAGS="-L$root/usr/lib/$host -Wl,-rpath-link,$root/usr/lib/$host:$root/lib/$host" \
    PKG_CONFIG=pkg-config ac_tool_warned=yes PKG_CONFIG_LIBDIR="$root/usr/lib/$host/pkgconfig" "$@"
make -j"$jobs"
make -j"$jobs" tests/proof/generated

for program in map-lint map-run map-view tests/proof/generated; do
    printf '#!/bin/sh\nexec %s -L "%s" "%s" "$@"\n' "$emulator" "$root" "$PWD/$program" >"emulated/${program##*/}"
done
chmod +x emulated/*
