/* Owns the game that map-run debugs: a map in the sandbox, a test, or a recording. It goes in numbered steps, which
 * come out the same however often it is saved, restored or begun again. */
#pragma once

#include "tools/test/runner.h"

typedef struct TmDebuggeeOptions {
    trigmap_map *map;
    const TmTest *test;    /* or NULL */
    const char *recording; /* its path, or NULL */
    trigmap_world_options world;
    trigmap_time until;       /* from the world's start */
    trigmap_time local_start; /* or 0 */
    trigmap_sandbox_output_fn on_output;
    void *context;
} TmDebuggeeOptions;

typedef struct TmDebuggee TmDebuggee;
typedef struct TmDebuggeeSave TmDebuggeeSave;

/* It owns the map from now on, also if this fails. NULL then, and *errors says why. */
TmDebuggee *tm_debuggee_new(const TmDebuggeeOptions *options, TmDiagnostics **errors);
void tm_debuggee_free(TmDebuggee *debuggee);
/* It is another after each restore. */
trigmap_world *tm_debuggee_world(const TmDebuggee *debuggee);
/* Whether it is a replay of what another map or engine recorded. */
bool tm_debuggee_has_changed(const TmDebuggee *debuggee);

/* The number of the next step, which is higher than that of the last; or 0 if the game is over. */
uint64_t tm_debuggee_next_step(const TmDebuggee *debuggee);
void tm_debuggee_step(TmDebuggee *debuggee);
/* Once it is over: how, in a sentence that the caller frees. Stores whether a test failed or a replay diverged. */
char *tm_debuggee_ending(const TmDebuggee *debuggee, bool *has_failed);

/* Between steps. NULL if it can't be saved, as a test can't. */
TmDebuggeeSave *tm_debuggee_save(TmDebuggee *debuggee);
size_t tm_debuggee_save_size(const TmDebuggeeSave *save);
void tm_debuggee_save_free(TmDebuggeeSave *save);
/* Goes back to a save, or with NULL to the start. False if that fails, and then it goes back to the start. */
bool tm_debuggee_restore(TmDebuggee *debuggee, const TmDebuggeeSave *save);
