/* Owns going back in a replay: a bookmark is a save of its world, with how far its recording has been read. */
#pragma once

#include "trigmap.h"

typedef struct TmBookmark TmBookmark;

/* Call it between steps. NULL if the replay is over, or its world can't be saved. */
TmBookmark *tm_bookmark_new(trigmap_replay *replay);
void tm_bookmark_free(TmBookmark *bookmark);
size_t tm_bookmark_size(const TmBookmark *bookmark);
/* Gives a replay of the same recording a new world, as its own was then. False, with nothing changed, if the save can't
 * be restored. */
bool tm_replay_return_to(trigmap_replay *replay, const TmBookmark *bookmark);
