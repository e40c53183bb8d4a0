/* Converts between a host's clock and game time, and gives the tools' worlds their calendar. */
#include "tools/common/clock.h"

#include "model/calendar.h"
#include "run/debug/debug.h"

/* Monday, 1 January 2024. It is fixed, so that a game comes out the same on any day. */
enum { DEFAULT_DAY = 19723 };

trigmap_time tm_start_of(const trigmap_world *world) {
    return tm_debug_start_time(world);
}

trigmap_time tm_since_start(const trigmap_world *world, trigmap_time time) {
    return time != TRIGMAP_NEVER ? time - tm_start_of(world) : time;
}

trigmap_time tm_game_now(const trigmap_world *world) {
    return tm_since_start(world, trigmap_now(world));
}

trigmap_time tm_on_host_clock(const trigmap_world *world, trigmap_time game_time) {
    return MIN(game_time + tm_start_of(world), TRIGMAP_TIME_MAX);
}

trigmap_time tm_calendar_offset(const trigmap_map *map, trigmap_time local_start) {
    if (!tm_map_uses_calendar(map))
        return 0;
    return local_start != 0 ? local_start : (trigmap_time)DEFAULT_DAY * TM_DAY;
}
