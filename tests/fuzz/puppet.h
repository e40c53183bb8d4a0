/* A host that does whatever a string of bytes tells it to, between advances and inside every callback. */
#ifndef TESTS_FUZZ_PUPPET_H
#define TESTS_FUZZ_PUPPET_H

#include "fuzz/target.h"

enum { REMEMBERED = 16 };

typedef struct Puppet {
    const uint8_t *bytes, *end;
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
    unsigned depth;      /* in callbacks */
} Puppet;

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

#endif
