/* What the tests of limits share: a map of a few declarations, played in the sandbox. */
#pragma once

#include "proof/play.h"
#include "support/suite.h"

extern trigmap_limits limits; /* for the next load or world; each test starts with the defaults */
extern trigmap_map *map;
extern trigmap_world *world;
extern unsigned errors_heard; /* by the world's on_error */

/* Pieces of a map. */
#define ON(events, actions) "<trigger><events>" events "</events><actions>" actions "</actions></trigger>"
#define AT_START(actions) ON("<map_starts/>", actions)
#define TIMES(count, actions) "<repeat times='" #count "'>" actions "</repeat>"
#define FOR_EVER(actions) "<while that='true'>" actions "</while>"
#define VARIABLE(name, type) "<variable name='" #name "' type='" #type "'/>"
#define PROCEDURE(name, actions) "<trigger name='" #name "'><actions>" actions "</actions></trigger>"

TCase *new_case(const char *name);
/* The declarations stand beside those of tests/maps/world.xml, and an int `n`. Returns the first error, or NULL. */
G_GNUC_PRINTF(1, 2) const trigmap_diagnostic *try_load(const char *declarations, ...);
/* Makes a world of the map that was loaded, and advances it to 0. */
void start(void);
void play(const char *declarations);
void advance(trigmap_time time);
int64_t int_variable(const char *name);
/* There has been one run error, of this rule and with this in its message; for a NULL rule, none. */
void expect_error(const char *rule, const char *part);

TCase *load_limits_case(void);
TCase *run_limits_case(void);
TCase *runaways_case(void);
TCase *endurance_case(void);
TCase *collector_case(void);
