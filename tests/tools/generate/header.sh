#!/bin/sh
# map-lint --header: the header compiles and works, a game that disagrees with it doesn't, and a stale one is caught.
# shellcheck source=tests/support/tap.sh
. "${top_srcdir:?}/tests/support/tap.sh"

here=$top_srcdir/tests/tools/generate
strict="-Wall -Wextra -Wpedantic -Wshadow -Werror"
cp "$here/dungeon.xml" "$here/awkward.xml" "$here/game.c" .

# shellcheck disable=SC2086 # the compilers and their flags are lists of words
{
    c_takes() { ${CC:-cc} -std=c11 $strict -I"$top_srcdir/src" -I. -fsyntax-only "$1"; }
    cxx_takes() { ${CXX:-c++} -x c++ -std=c++11 $strict -I"$top_srcdir/src" -I. -fsyntax-only "$1"; }
    # Without -Werror, so that a mere warning doesn't count.
    c_refuses() { ! ${CC:-cc} -std=c11 -I"$top_srcdir/src" -I. -fsyntax-only "$1"; }
    links() {
        "$top_builddir/libtool" --quiet --tag=CC --mode=link ${CC:-cc} ${CFLAGS:-} ${LDFLAGS:-} -no-install \
            -I"$top_srcdir/src" -I. -o "$1" "$1.c" "$top_builddir/libtrigmap.la"
    }
}

# header_after EDIT: writes dungeon.h from the vocabulary as this sed script changes it.
header_after() {
    sed "$1" "$here/dungeon.xml" >edited.xml
    map-lint --header edited.xml >dungeon.h || echo "Bail out! no header after $1"
}

map-lint --header awkward.xml >awkward.h
printf '#include "awkward.h"\n#include "awkward.h"\nint one(void);\nint one(void) { return X1ST_GAME______X__BIND_火; }\n' >awkward.c
check "keywords, macros, Chinese names and hostile docs make valid C" c_takes awkward.c
if command -v "${CXX:-c++}" >/dev/null; then
    check "and valid C++" cxx_takes awkward.c
    header_after ''
    check "a game compiles as C++" cxx_takes game.c
else
    skip "the header is valid C++" "no C++ compiler"
fi

cat >fresh.c <<'C'
#include "awkward.h"

int main(int argc, char **argv) {
    trigmap_map *map = trigmap_load_file(argv[argc - 1], NULL, NULL);
    x1st_game______x__ids ids;
    bool found = x1st_game______x__find_ids(map, &ids) == TRIGMAP_OK && ids.event_tick != 0;
    trigmap_map_free(map);
    return !found;
}
C
echo '<map format="1"><use vocabulary="awkward.xml"/><event name="tick"/></map>' >hiding.xml
check "what isn't bound needs no definition" links fresh
check "the header agrees with its vocabulary, also where a map hides a name" ./fresh hiding.xml

echo '<vocabulary format="1"/>' >empty.xml
map-lint --header empty.xml dungeon.xml >both.h
echo '#include "both.h"' >both.c
check "an empty vocabulary and a second one share a header" c_takes both.c

cat >days.xml <<'END'
<vocabulary format="1" name="days">
  <action name="open_shop"><param name="days" type="weekday[]"/><param name="to" type="player" each="true"/></action>
  <function name="market_day" type="weekday"/>
</vocabulary>
END
map-lint --header days.xml >days.h
echo '#include "days.h"' >days.c
check "a game's entries may have days of the week" c_takes days.c
sed 's/each="true"/& optional="true"/' days.xml >optional.xml
run map-lint --header optional.xml
check "a relay reads every argument, so a game's can't be optional" stderr_has "[unknown-attribute]"

header_after 's/name="text"/name="words"/; s/{text}/{words}/'
check "a renamed parameter doesn't compile" c_refuses game.c
header_after 's/name="best_loot" type="loot"/name="best_loot" type="int"/'
check "another type of answer doesn't compile" c_refuses game.c
header_after 's/<param name="by"/<param name="gold" type="int"\/>&/'
check "an event with one more parameter doesn't compile" c_refuses game.c
header_after 's/name="found" type="loot"/name="found" type="item"/'
check "an event's parameter of another type doesn't compile" c_refuses game.c
header_after 's/name="cleave"/name="slash"/'
check "a renamed option doesn't compile" c_refuses game.c
header_after 's/<order name="cast">/<action name="bow"\/>&/'
check "a game that lacks a new action still compiles" c_takes game.c
run links game
check "but the linker misses it" stderr_has dungeon_do_bow

header_after ''
check "a game that agrees compiles" c_takes game.c
check "and links" links game

cat >map.xml <<'XML'
<map format="1">
  <use vocabulary="dungeon.xml"/>
  <player name="red"/>
  <unit name="ann" type="ghoul" owner="red" at="point(0, 0)"/>
  <event name="cast"/>
  <trigger>
    <events><looted unit="ann"/></events>
    <actions>
      <yell unit="ann" text="{event.found} {best_loot(5)}"/>
      <order unit="ann"><cast spell="event.by"/></order>
    </actions>
  </trigger>
</map>
XML
run ./game map.xml
check "events, actions, functions and orders carry their values" stdout_is \
    "game: ann yells loot(what: 7, count: 3) loot(what: 105, count: 2)
game: cast 845, cleave 1"

# stale_after EDIT NAME: the built game meets a vocabulary that has changed since.
stale_after() {
    sed "$1" "$here/dungeon.xml" >dungeon.xml
    run ./game map.xml
    stdout_is "stale: $2"
}
check "another id for an option is stale" stale_after 's/id="845"/id="846"/' cast
check "a field of another type is stale" stale_after 's/name="count" type="int"/name="count" type="real"/' best_loot
check "an added parameter is stale" stale_after 's/<sentence lang="en">/<param name="loud" type="bool" value="true"\/>&/' yell
check "a property that has gone is stale" stale_after '/name="mana"/d' mana

sed 's/It burns/It is hot/' "$here/dungeon.xml" >dungeon.xml
run ./game map.xml
check "a new doc isn't stale" status_is 0

cat >bank.xml <<'XML'
<vocabulary format="1" name="bank">
  <action name="withdraw" answers="int"><param name="amount" type="int"/></action>
  <action name="lock" can_fail="true"/>
</vocabulary>
XML
cat >toll.xml <<'XML'
<map format="1">
  <use vocabulary="bank.xml"/>
  <variable name="sum" type="int"/>
  <variable name="got" type="int"/>
  <trigger>
    <events><map_starts/></events>
    <actions>
      <withdraw amount="1" into="sum"/>
      <withdraw amount="2" into="got"/>
      <increase variable="sum" by="got"/>
      <lock><on_failure><increase variable="sum" by="100"/></on_failure></lock>
    </actions>
  </trigger>
</map>
XML
cat >teller.c <<'C'
#include "bank.h"
#include <stdio.h>

void bank_do_withdraw(void *ticket, const trigmap_call *call, const bank_withdraw_args *args) {
    if (args->amount == 1)
        bank_return_withdraw(call, 3);
    else
        trigmap_call_defer(call, (trigmap_ticket *)ticket);
}

void bank_do_lock(void *context, const trigmap_call *call) {
    (void)context;
    trigmap_call_refuse(call);
}

static void play(trigmap_map *map, trigmap_host *host, const trigmap_ticket *ticket) {
    trigmap_world *world = trigmap_world_new(host, NULL, NULL);
    trigmap_value sum;
    trigmap_advance(world, 0);
    bank_finish_withdraw(world, *ticket, 20);
    trigmap_advance(world, 1);
    trigmap_get_variable(world, trigmap_map_find(map, TRIGMAP_VARIABLES, "sum"), &sum);
    printf("%d\n", (int)sum.as.integer);
    trigmap_world_free(world);
}

int main(void) {
    trigmap_map *map = trigmap_load_file("toll.xml", NULL, NULL);
    trigmap_host *host = trigmap_host_new(map);
    trigmap_ticket ticket = 0;
    if (bank_bind(host, &ticket) == TRIGMAP_OK)
        play(map, host, &ticket);
    else
        printf("stale: %s\n", bank_stale(map));
    trigmap_host_free(host);
    trigmap_map_free(map);
    return 0;
}
C
map-lint --header bank.xml >bank.h
check "a game with actions that answer compiles" c_takes teller.c
check "and links" links teller
run ./teller
check "it answers at once, answers later, and refuses" stdout_is 123
sed 's/ can_fail="true"//' bank.xml >edited.xml && mv edited.xml bank.xml
sed '/<lock>/d' toll.xml >edited.xml && mv edited.xml toll.xml
run ./teller
check "an action that can no longer fail is stale" stdout_is "stale: lock"

finish
