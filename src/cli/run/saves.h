/* Saving a session's world, and putting a restored one in its place. */
#pragma once

#include "cli/run/session.h"

/* saves.c: these two print what goes wrong, and what is dropped */
trigmap_save *tm_session_save(TmSession *session);
/* If it fails, the session is as it was. */
bool tm_session_restore(TmSession *session, trigmap_map *map, const trigmap_save *save, bool carries);

/* watch.c */
enum { TM_WATCH_PERIOD_MS = 100 };

typedef struct TmFileWatch TmFileWatch;

TmFileWatch *tm_file_watch_new(const trigmap_map *map);
void tm_file_watch_free(TmFileWatch *watch);
/* If one of the map's files has changed, carries the world over to the new map. Returns an exit status. */
int tm_file_watch_poll(TmFileWatch *watch, TmSession *session);
