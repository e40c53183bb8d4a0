/* Owns the triggers that a debugger follows, with the latest lines that --why would have printed for each. They are
 * known by name, so they outlast a reload. */
#pragma once

#include "model/map.h"

typedef struct TmFollowing TmFollowing;
/* Hears of each line as it comes, and tells whether it counts. */
typedef bool (*TmFollowedLineFn)(void *context, const char *line);

TmFollowing *tm_following_new(TmFollowedLineFn on_line, void *context);
void tm_following_free(TmFollowing *following);
/* The world needs a trace. NULL lets go of the last one, which must happen before that is freed. */
void tm_following_set_world(TmFollowing *following, trigmap_world *world);

/* The trigger is one of the present world's. */
void tm_follow(TmFollowing *following, const TmTrigger *trigger, bool follows);
bool tm_is_followed(const TmFollowing *following, const TmTrigger *trigger);
bool tm_follows_any(const TmFollowing *following);
/* Appends the latest lines of a followed trigger, its totals, and what its runs wait for. */
void tm_following_report(TmFollowing *following, const TmTrigger *trigger, GString *out);

/* By its name, or for a behavior's also without the behavior's if no other has it. Else NULL, and the caller frees
 * *problem. */
const TmTrigger *tm_find_trigger(const TmMap *map, const char *name, char **problem);
/* Appends "[12.500] ", from the world's start. */
void tm_word_time(GString *out, const trigmap_world *world);
