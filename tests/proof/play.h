/* Plays a map in the sandbox in several ways, none of which may change what happens. */
#pragma once

#include <glib.h>

#include "trigmap.h"

/* What the text of each of a generated map's <log>s starts with, and what an edit makes of that. */
#define LABEL "~a"
#define EDITED_LABEL "~A"

/* The calendar of generated games: they start one second before a Saturday. */
#define UTC_OFFSET (2 * 86400000 - 1000)

typedef struct Manner {
    const char *name;
    bool plain;        /* with plain graphs and no event index */
    bool untraced;     /* the transcript then holds only what the map shows, and its run errors */
    bool collecting;   /* the collector runs at every chance */
    bool in_steps;     /* and then does only a little each time */
    bool reloading;    /* after each advance it is saved, and goes on in a fresh world */
    bool editing;      /* and that is of the map with some of its texts edited */
    trigmap_time tick; /* 0 goes from each thing that falls due to the next */
} Manner;

typedef struct Game {
    const void *text; /* of the map */
    size_t size;
    trigmap_limits limits;
    uint64_t seed;
    trigmap_time until;
    unsigned most_lines; /* of the trace, after which the game stops early; 0 for no end */
} Game;

/* A path in the source tree, which is top_srcdir or else the current folder. The caller frees it. */
char *source_path(const char *relative);
/* The map can take in the files that the test maps share, whatever folder it names, and no others. */
trigmap_map *load_game(const Game *game, bool plain, trigmap_diagnostics **errors);
/* Plays in the first manner, which is traced, and then in each of the others. Returns NULL if all agree, and else
 * where they part. The caller frees it. */
char *compare_manners(const Game *game, trigmap_map *map, const Manner *manners, size_t count);
/* All that a traced game shows. The caller frees it. */
char *transcribe(const Game *game, trigmap_map *map);
/* The text of a save made at the game's end. The caller frees it. */
char *save_at_end(const Game *game, trigmap_map *map);
/* NULL if the texts are the same, and else the first line that isn't. The caller frees it. */
char *find_difference(const char *name, const char *wanted, const char *got);
void collect_eagerly(trigmap_world *world, bool in_steps);
