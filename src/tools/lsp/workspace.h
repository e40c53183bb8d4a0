/* Owns the server's state: the editor's buffers, and which file of the workspace takes in which. */
#pragma once

#include "tools/common/files.h"

/* The same for every path to one file. */
typedef GQuark TmFileId;

/* A file that the editor has open. Its text counts, and not what is on the disk. */
typedef struct TmBuffer {
    char *uri;
    TmFileId file;
    TmSource *source; /* its had_bom says that the editor counts one at the start of the first line */
    gint64 version;   /* the editor's */
    guint64 edition;  /* differs from that of every other text that the server has held */
} TmBuffer;

typedef struct TmServer {
    const trigmap_load_options *load;
    const char *const *allowed_rules;
    GStrv library_folders; /* as absolute paths */
    GPtrArray *roots;      /* the workspace's folders */
    GHashTable *buffers;   /* by TmFileId */
    GHashTable *outlines;  /* of the workspace's files, by TmFileId */
    GHashTable *analyses;  /* by the main file's path */
    GHashTable *shown;     /* from a URI to the JSON of the diagnostics last sent for it */
    guint64 turn;          /* counts the messages */
    char *language;
    bool takes_markdown, takes_snippets;
    bool folders_changed, diagnostics_due;
    bool initialized, shut_down;
} TmServer;

void tm_workspace_init(TmServer *server);
void tm_workspace_clear(TmServer *server);
TmFileId tm_file_id(const char *path);
/* For g_free(). A buffer that is no file gets a path where there is none. */
char *tm_path_of_uri(const char *uri);
/* These give NULL if it isn't open. */
TmBuffer *tm_buffer_of(const TmServer *server, TmFileId file);
TmBuffer *tm_buffer_at(const TmServer *server, const char *uri);
void tm_buffer_set(TmServer *server, const char *uri, const char *text, gint64 version);
/* The file as the editor has it, or else as it is on the disk; NULL if there is none. */
GBytes *tm_current_bytes(const TmServer *server, const char *path);
/* A text for g_free() that changes whenever those bytes do. */
char *tm_current_stamp(const TmServer *server, const char *path);
/* The paths of the main files whose loads take a file in, itself perhaps among them; the most telling is first. */
GPtrArray *tm_main_files(TmServer *server, TmFileId file);
/* The path of the main file that a buffer is checked with, for g_free(). */
char *tm_context_of(TmServer *server, const TmBuffer *buffer);

/* The main file that an editor would check a part with: one beside it or a folder up that takes it in, or else the
 * part itself. The path is absolute, for g_free(). */
char *tm_main_file_near(const trigmap_load_options *load, const char *path);
