#!/bin/sh
# Unpacks Debian's libraries for another processor, unless the cache has them, and prints their root.
#
# usage: dependencies.sh arm64|armhf
set -eu
# shellcheck source=src/ports/debian.sh
. "$(dirname "$0")/../debian.sh"

architecture=$1
root=$cache/$architecture
if [ ! -d "$root" ]; then
    work=$cache/$architecture-work
    rm -rf "$work"
    mkdir -p "$work/root"
    cd "$work"
    # The cross compiler has a C library too, but without iconv's encodings.
    private_apt "$work/apt" deb download libc6 libgcc-s1 libstdc++6 libglib2.0-0 libglib2.0-dev libpcre2-8-0 libpcre2-dev \
        libxml2 libxml2-dev libicu72 libicu-dev liblzma5 liblzma-dev zlib1g zlib1g-dev libjansson4 libjansson-dev libcsv3 libcsv-dev >&2
    for package in ./*.deb; do dpkg -x "$package" root; done
    mv root "$root"
    rm -rf "$work"
fi
echo "$root"
