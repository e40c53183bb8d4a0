/* Owns playing a debugged game in both directions, as the driver of an adapter.
 *
 * To go back, it lets the present step run out unseen, restores a save, and plays on in silence: once to find the
 * moment that is wanted, and once more to stop there. */
#pragma once

#include "debug/adapter.h"
#include "tools/dap/debuggee.h"

typedef struct TmGamePlayer TmGamePlayer;

typedef struct TmClientLink {
    void *context;
    void (*send)(void *context, const char *bytes, size_t size);
    /* Appends what has come, waiting for some if it may. False once nothing more will. */
    bool (*receive)(void *context, GString *input, bool may_wait);
    /* Calls tm_game_player_open(); or returns what is wrong with the arguments, for the caller to free. */
    char *(*launch)(void *context, json_t *arguments);
    void (*flush)(void *context); /* the game's output that has been held back */
} TmClientLink;

TmGamePlayer *tm_game_player_new(const TmClientLink *link);
void tm_game_player_free(TmGamePlayer *player);
TmAdapter *tm_game_player_adapter(const TmGamePlayer *player);

typedef enum TmAtEnd { TM_ENDS, TM_STOPS_IF_FAILED, TM_STOPS } TmAtEnd;

/* Takes over the debuggee. */
void tm_game_player_open(TmGamePlayer *player, TmDebuggee *debuggee, TmAtEnd at_end);
/* The game has met a run error, which its exit code is to tell. */
void tm_game_player_note_error(TmGamePlayer *player);
/* Serves the client until it leaves. */
void tm_game_player_serve(TmGamePlayer *player);
