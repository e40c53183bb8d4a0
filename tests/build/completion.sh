#!/bin/sh
# Checks bash completion, against a stand-in's help and the real commands'.
. "${top_srcdir:?}/tests/support/tap.sh"

if ! command -v bash >/dev/null; then
    skip "completion" "no bash"
    finish
fi

cat >complete.bash <<'END'
. "$1/src/cli/completion.bash"
shift
COMP_WORDS=("$@")
COMP_CWORD=$(($# - 1))
_trigmap "$1"
[ ${#COMPREPLY[@]} -eq 0 ] || printf '%s\n' "${COMPREPLY[@]}" | LC_ALL=C sort | paste -sd, -
END

# offers MATCHES WORD...: the last word completes to these.
offers() {
    wanted=$1
    shift
    run bash complete.bash "$top_srcdir" "$@"
    stdout_is "$wanted"
}

cat >sample <<'END'
#!/bin/sh
echo 'usage: sample [OPTION]... MAP
  --format=json|github  how to write; see also --unreal
  --folder DIR          where to look
  -o, --output FILE     where to write
  --seed N              the seed
  --trace               say more'
END
chmod +x sample
mkdir zone
touch "a map.xml" a.txt

check "options come from the help" offers --folder,--format,--output,--seed,--trace ./sample --
check "an option's choices follow =" offers github,json ./sample --format =
check "a choice is narrowed" offers json ./sample --format = j
check "a folder option takes folders" offers zone ./sample --folder ""
check "a file option takes any file" offers "a map.xml,a.txt" ./sample -o a
check "a number takes nothing" offers "" ./sample --seed ""
check "the rest are maps and folders" offers "a map.xml,zone" ./sample --trace ""
check "map-lint's help is understood" offers --version map-lint --vers
check "map-run's help is understood" offers --until map-run --unt

finish
