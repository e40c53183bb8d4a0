/* Owns the rule that an output never replaces an input, another output, or a user's work of another kind. */
#pragma once

#include "cli/common/command.h"

/* What a file holds, as far as the rule cares. */
typedef enum TmContent {
    TM_CONTENT_OTHER, /* such as a page, a report or a trace, which can be made again */
    TM_CONTENT_SAVE,
    TM_CONTENT_RECORDING,
    TM_CONTENT_PLAYER,
    TM_CONTENT_BANK,
    TM_CONTENT_SOURCE /* a map, a library, a vocabulary or tests */
} TmContent;

/* Each records a file that an option names, unless the path is NULL. The texts must outlive the checks. */
void tm_declare_input(TmCommand *command, const char *option, const char *path, TmContent content);
void tm_declare_output(TmCommand *command, const char *option, const char *path, TmContent content);
bool tm_has_outputs(const TmCommand *command);

/* Call this before anything is written. The map's files and standard input count as inputs too. A save may replace
 * the save that the game went on from. Returns an exit status, and has said why if it refuses. */
int tm_check_outputs(const TmCommand *command, const trigmap_map *map);

/* Replaces a file with a text, or says why it can't. Returns an exit status. */
int tm_write_output(const TmCommand *command, const char *path, const GString *text);
