/* A host that does whatever a string of bytes tells it to, between advances and inside every callback. */
#pragma once

#include "fuzz/target.h"

enum { REMEMBERED = 16 };
/* The first byte chooses the map, and the second has these traits. */
enum { TRACED = 1, EAGER = 2, HOST_APPROACHES = 4, FEW_STEPS = 8, LITTLE_MEMORY = 48, RECORDED = 192 };

typedef struct Puppet {
    const uint8_t *bytes, *end;
    unsigned traits;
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
    unsigned depth; /* in callbacks */
} Puppet;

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

/* puppet-values.c. Once the bytes run out, each choice is 0. */
unsigned choose(Puppet *puppet, unsigned count);
void remember_unit(Puppet *puppet, trigmap_unit unit);
/* These are right nearly always. */
trigmap_id any_id(Puppet *puppet, trigmap_category category);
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
