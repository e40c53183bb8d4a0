/* The steps of walkers: that which all take together, and those by which a few catch up in between. */
#pragma once

#include "run/engine/crossings.h"
#include "run/store/walks.h"

/* The step is due. */
void tm_step_walkers(TmWorld *world);

/* Some walkers are gathered. They take a step to where they are, with all whose ranges they cross in turn, and the net
 * crossings are raised. `move` is NULL, or what has gathered them, whose crossings are among those. */
void tm_catch_up_after(TmWorld *world, const TmMove *move);

/* Returns whether there were any. */
static inline bool tm_catch_up_gathered(TmWorld *world) {
    bool has_any = world->walks.gathered.tail > 0;
    if (has_any)
        tm_catch_up_after(world, NULL);
    return has_any;
}

void tm_gather_passers(TmWorld *world, int64_t unit);

/* Those that are passing through a range with this unit, which is about to jump, to go or to change sides. */
static inline void tm_catch_up_passers(TmWorld *world, int64_t unit) {
    if (tm_is_between_steps(world)) {
        tm_gather_passers(world, unit);
        tm_catch_up_gathered(world);
    }
}

/* Of any unit. */
void tm_catch_up_walk(TmWorld *world, int64_t unit);
/* Those that can have been in the box since their last step. */
void tm_catch_up_near(TmWorld *world, TmBox box);

/* The unit has another place or walk than was foreseen. Asks for any extra step that this calls for. */
void tm_foresee_change(TmWorld *world, int64_t place);
