/* Owns how the tools tell the time. They show times from a world's start, whatever its host's clock said then. Their
 * own worlds start at 0, and get a calendar from `utc_offset` alone. */
#pragma once

#include "trigmap.h"

/* Where the host's clock stood as the world started. */
trigmap_time tm_start_of(const trigmap_world *world);
/* A time of the API, counted from the world's start. TRIGMAP_NEVER stays what it is. */
trigmap_time tm_since_start(const trigmap_world *world, trigmap_time time);
/* The present, as a map's `now` has it. */
trigmap_time tm_game_now(const trigmap_world *world);
/* The reverse of tm_since_start(), but no later than TRIGMAP_TIME_MAX. */
trigmap_time tm_on_host_clock(const trigmap_world *world, trigmap_time game_time);

/* The `utc_offset` that starts a map at a local time, or with 0 on the default day. It is 0 for a map that doesn't go
 * by the calendar, whose saves and recordings then have no clock. */
trigmap_time tm_calendar_offset(const trigmap_map *map, trigmap_time local_start);
