/* Answers what the tools ask about files: which file a path means, whether it has changed, and what it holds. */
#pragma once

#include "load/load.h"

/* The name that diagnostics give to standard input. */
#define TM_STDIN_PATH "<stdin>"

/* Makes a request read these bytes, under that name. */
void tm_request_input(TmRequest *request, GBytes *input);

/* The same for every path to one file. The caller frees it. */
char *tm_file_identity(const char *path);
/* A text that changes whenever the file does, also when it comes or goes. The caller frees it. */
char *tm_file_stamp(const char *path);

/* The text of a file's bytes, whatever is wrong with their encoding. The caller releases it. */
TmSource *tm_decode_tolerantly(const char *path, const void *bytes, size_t size);
/* Finds a source's kind from its first tag, however broken the rest is. False if it is not one of Trigmap's files. */
bool tm_find_file_kind(TmSource *source, TmFileKind *kind);

/* Whether a load failed because its main file couldn't be read. A missing include is a fault of the map instead. */
bool tm_is_unreadable(const TmDiagnostics *diagnostics);
/* Whether a diagnostic has a certain fix, in a file that the user can edit. */
bool tm_is_fixable(const TmDiagnostic *diagnostic);
