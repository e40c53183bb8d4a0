# shellcheck shell=sh
# enter_build NAME COMPILER FLAGS: enters _builds/NAME, and configures it if it is new.
enter_build() {
    mkdir -p "_builds/$1" && cd "_builds/$1" || exit 1
    [ -f Makefile ] || ../source/configure -q --disable-shared CC="$2" CFLAGS="$3"
}
