/* Loads the files that a command line names, as its options ask. */
#pragma once

#include "cli/common/command.h"
#include "tools/common/files.h"

/* All of standard input, which is read at the first call. The command owns it. */
GBytes *tm_command_input(TmCommand *command);
/* Loads a file, or standard input for "-", and prints nothing. It sets the request's path and options. */
TmLoad *tm_command_read(TmCommand *command, const char *path, TmRequest request);
/* A map, or else NULL with its errors printed. Sets *status either way. */
trigmap_map *tm_command_load(TmCommand *command, const char *path, int *status);
/* The exit status that a load's diagnostics call for. */
int tm_load_status(const TmDiagnostics *diagnostics);
