/* Finds and reads a map's files, on disk or through the host's reader. It owns the rules that keep a map inside the
 * allowed folders, and the limit on its bytes. */
#pragma once

#include "load/xml/context.h"

/* Offsets have 32 bits, and a file can grow threefold on its way to UTF-8. */
#define TM_MOST_FILE_BYTES (UINT64_C(1) << 30)

typedef struct TmFiles {
    const trigmap_load_options *options;
    GPtrArray *folders; /* the allowed ones, in the form of a TmFile's identity */
    uint64_t bytes_left;
} TmFiles;

typedef enum TmFetch { TM_FETCHED, TM_NO_SUCH_FILE, TM_UNREADABLE, TM_FORBIDDEN, TM_TOO_LARGE } TmFetch;

/* One file, on its way from a path to its bytes. */
typedef struct TmFile {
    char *path;     /* to show */
    char *identity; /* the same for all paths to one file */
    char *bytes;    /* from g_malloc(), followed by a NUL */
    size_t size;
    const char *cause; /* of TM_UNREADABLE */
} TmFile;

void tm_files_init(TmFiles *files, const TmLoad *load);
void tm_files_clear(TmFiles *files);
void tm_file_clear(TmFile *file);

/* Fills all of the file: from the request's bytes, if it has them. */
TmFetch tm_fetch_main(TmFiles *files, const TmRequest *request, TmFile *file);
/* Fills its path and identity, for a name that a map gives, with either kind of slash. Reads nothing. */
TmFetch tm_locate(const TmFiles *files, const char *folder, const char *name, TmFile *file);
/* Fills the bytes of a file that was located. */
TmFetch tm_fetch(TmFiles *files, TmFile *file);
/* The name of a file beside a missing one that was probably meant, or NULL. The caller frees it. */
char *tm_similar_file(const TmFiles *files, const TmFile *file);
