/* Owns a command's line of options, its messages and its exit status. */
#pragma once

#include "load/load.h"

enum {
    TM_EXIT_FINE,
    TM_EXIT_FAULTS, /* the map has errors, met a run error or failed a test */
    TM_EXIT_USAGE   /* wrong usage, or an unreadable file */
};

typedef struct TmCommand {
    const char *name;
    const char *arguments; /* for the usage line, such as "FILE..." */
    const char *summary;
    /* Its own options. A string is G_OPTION_ARG_FILENAME, which passes bytes through in any locale. */
    const GOptionEntry *entries;
    /* What options mean when they have no '=', such as "--schema=map"; ended by NULL, or NULL. */
    const char *const *bare_options;
    bool takes_tests; /* tm_command_load() accepts a tests file, and gives its map with the tests */

    bool explain; /* load maps so that the values of their conditions' parts can be told */

    trigmap_time world_start; /* on the host's clock; the times of run errors are shown from it */

    /* Filled in by tm_command_start(): */
    char **files; /* ended by NULL */
    guint file_count;
    bool color;
    trigmap_load_options load;
    trigmap_limits limits;
    GPtrArray *allowed_folders; /* ended by NULL, as load.allowed_folders */
    char **library_folders;
    GBytes *input;       /* standard input, once it has been read */
    GArray *named_files; /* see outputs.h */
} TmCommand;

/* Reads the command line. False if there is no more to do than to finish with *status. */
bool tm_command_start(TmCommand *command, char **argv, int *status);
/* Frees the command's parts. Returns the status to exit with, which is TM_EXIT_USAGE if output was lost. */
int tm_command_finish(TmCommand *command, int status);
/* Prints the message and how to get help, and returns TM_EXIT_USAGE. */
int tm_usage_error(const TmCommand *command, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Prints "NAME: MESSAGE" on standard error. */
void tm_command_say(const TmCommand *command, const char *format, ...) G_GNUC_PRINTF(2, 3);
void tm_command_allow_folder(TmCommand *command, const char *folder);
