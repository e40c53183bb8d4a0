#!/bin/sh
# proof.sh SEEDS JOBS: gcc and clang, at -O0 and -O2, must give the same traces; then so many generated maps must each
# play the same in every manner.
set -eu
# shellcheck source=tests/proof/builds.sh
. "${top_srcdir:?}/tests/proof/builds.sh"

for build in gcc-O2 gcc-O0 clang-O2 clang-O0; do
    (
        enter_build $build "${build%-*}" "-${build#*-}"
        "${MAKE:-make}" -s -j"$2" map-run tests/proof/generated
    )
    sh "$top_srcdir/tests/proof/traces.sh" _builds/$build $(($1 / 10)) >_builds/$build.traces
    if [ $build != gcc-O2 ]; then
        diff _builds/gcc-O2.traces _builds/$build.traces
        echo "$build: $(wc -l <_builds/$build.traces) traces agree with those of gcc-O2"
    fi
done

status=0
_builds/gcc-O2/tests/proof/generated 1 "$1" >_builds/generated.log || status=$?
grep -v '^ok ' _builds/generated.log
echo "$(grep -c '^ok ' _builds/generated.log) of $1 generated maps play the same in every manner"
exit $status
