/* Plays the game that a page's timeline shows. */
#ifndef TM_CLI_VIEW_GAME_H
#define TM_CLI_VIEW_GAME_H

#include "cli/common/common.h"
#include "sandbox/trigmap-sandbox.h"
#include "tools/view/timeline.h"

typedef struct TmGame {
    TmCommand *command;
    TmTimeline *timeline;
    trigmap_sandbox *sandbox; /* while it plays */
    trigmap_time until;
    uint64_t seed;
    bool had_fault; /* a run error, or a replay that diverged */
} TmGame;

/* These return an exit status. A fault isn't a failure here, since the timeline shows what led to it. */
int tm_play_in_sandbox(TmGame *game);
int tm_play_recording(TmGame *game, const char *path);

#endif
