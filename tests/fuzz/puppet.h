/* A host that does whatever a string of bytes tells it to, between advances and inside every callback. */
#pragma once

#include "fuzz/target.h"

enum { REMEMBERED = 16, GUEST_COUNT = 3 };
/* The first byte chooses the map, and the second has these traits. */
enum { TRACED = 1, EAGER = 2, HOST_APPROACHES = 4, FEW_STEPS = 8, LITTLE_MEMORY = 48, RECORDED = 192 };

typedef struct Puppet {
    const uint8_t *bytes, *end;
    unsigned map_seed, traits;
    bool keeps_world; /* it neither restores, nor starts or stops recordings */
    bool was_restored;
    trigmap_limits limits;
    trigmap_world_options options;
    trigmap_map *map;
    trigmap_host *host;
    trigmap_world *world;
    /* The latest that it has heard of, stale ones too: */
    trigmap_unit units[REMEMBERED];
    trigmap_ticket tickets[REMEMBERED];
    unsigned unit_count, ticket_count;
    GHashTable *started; /* the tickets that it has been given, and not yet had stopped */
    GPtrArray *lists;    /* the items of the values that it has made */
    GString *diary;      /* all that it heard and was answered */
    GString *recording;
    /* The latest save of each guest, and of one of the map's own players. */
    trigmap_save *travellers[GUEST_COUNT + 1];
    trigmap_save *bank;
    unsigned imports, removals; /* of players, that have succeeded */
    unsigned depth;             /* in callbacks */
} Puppet;

/* An eager collector does only a little at a time in half of the maps. When a handle turns stale then depends on how
 * much garbage the graphs make. */
static inline bool collects_in_steps(unsigned map_seed) {
    return map_seed % 2 == 0;
}

/* puppet.c. There must be two bytes or more. */
void puppet_open(Puppet *puppet, const uint8_t *data, size_t size, bool plain);
void puppet_take_world(Puppet *puppet, trigmap_world *world);
/* Makes calls until the bytes run out. */
void puppet_play(Puppet *puppet);
/* Returns the diary, which the caller frees. */
char *puppet_close(Puppet *puppet);

/* puppet-saves.c */
trigmap_status start_recording(Puppet *puppet);
/* Stops the recording, and replays it. */
trigmap_status check_recording(Puppet *puppet);
/* Goes on in a world that is restored from a save. */
trigmap_status restore_world(Puppet *puppet);

/* puppet-travel.c. Guests are the players that the puppet adds. */
/* Gives a guest units and behaviors, and lets it join. */
trigmap_status welcome_guest(Puppet *puppet, unsigned guest);
/* Exports, removes or imports a player or the bank. */
trigmap_status travel(Puppet *puppet);
/* Imports a player or a bank, and tells whether it was taken. A refusal must leave the world as it was. */
bool import_save(Puppet *puppet, const trigmap_save *save, bool is_bank);
/* Opens a game of random bytes, in which all guests have been welcomed. */
void open_with_guests(Puppet *puppet, unsigned seed, unsigned traits, size_t size, bool plain);

/* puppet-values.c. Once the bytes run out, each choice is 0. */
unsigned choose(Puppet *puppet, unsigned count);
void remember_unit(Puppet *puppet, trigmap_unit unit);
/* These are right nearly always. */
trigmap_id any_id(Puppet *puppet, trigmap_category category);
trigmap_id any_player(Puppet *puppet);
trigmap_unit any_unit(Puppet *puppet);
trigmap_ticket any_ticket(Puppet *puppet);
double any_real(Puppet *puppet);
trigmap_point any_point(Puppet *puppet);
const char *any_text(Puppet *puppet);
trigmap_value any_value(Puppet *puppet, const trigmap_type *type);
/* A list with a value for each member. */
trigmap_value any_values(Puppet *puppet, const trigmap_info *const *members, size_t count);

/* puppet-calls.c: makes one call of the API. */
void make_call(Puppet *puppet);
