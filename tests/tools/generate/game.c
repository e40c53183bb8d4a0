/* A small game on the header that map-lint writes from dungeon.xml. It is C and C++, and plays the map that it is
 * given. */
#include "dungeon.h"

#include <stdio.h>

void dungeon_do_yell(void *context, const trigmap_call *call, const dungeon_yell_args *args) {
    printf("%s: %s yells %s\n", (const char *)context, trigmap_unit_name(call->world, args->unit), args->text);
}

void dungeon_start_cast(void *context, const trigmap_call *call, const trigmap_order *order,
                        const dungeon_cast_args *args) {
    printf("%s: cast %d, cleave %d\n", (const char *)context, (int)args->spell, args->spell == DUNGEON_SPELL_CLEAVE);
    trigmap_order_ended(call->world, order->ticket, TRIGMAP_DONE);
}

void dungeon_stop_cast(void *context, trigmap_world *world, const trigmap_order *order, trigmap_stop_reason reason) {
    (void)world;
    (void)order;
    printf("%s: stopped for reason %d\n", (const char *)context, (int)reason);
}

dungeon_loot dungeon_answer_best_loot(void *context, const trigmap_call *call, const dungeon_best_loot_args *args) {
    (void)context;
    (void)call;
    dungeon_loot loot = {{100 + args->level}, 2};
    return loot;
}

static int play(trigmap_host *host) {
    static char name[] = "game";
    dungeon_ids ids;
    if (dungeon_bind(host, name) != TRIGMAP_OK || dungeon_find_ids(trigmap_host_map(host), &ids) != TRIGMAP_OK) {
        printf("stale: %s\n", dungeon_stale(trigmap_host_map(host)));
        return 1;
    }
    trigmap_world *world = trigmap_world_new(host, NULL, NULL);
    dungeon_loot found = {{7}, 3};
    trigmap_unit ann = trigmap_map_find(trigmap_host_map(host), TRIGMAP_UNITS, "ann");
    bool played = trigmap_advance(world, 0) == TRIGMAP_OK &&
                  dungeon_raise_looted(world, &ids, ann, found, DUNGEON_SPELL_CLEAVE) == TRIGMAP_OK &&
                  trigmap_advance(world, 1) == TRIGMAP_OK;
    trigmap_world_free(world);
    return !played;
}

int main(int argc, char **argv) {
    trigmap_map *map = trigmap_load_file(argv[argc - 1], NULL, NULL);
    trigmap_host *host = trigmap_host_new(map);
    int status = host ? play(host) : 2;
    trigmap_host_free(host);
    trigmap_map_free(map);
    return status;
}
