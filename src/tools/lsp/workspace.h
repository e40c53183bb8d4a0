/* Owns the server's state: the editor's buffers, and which file of the workspace takes in which. */
#pragma once

#include "tools/common/files.h"
#include "tools/lsp/capabilities.h"

/* The same for every path to one file. */
typedef GQuark TmFileId;

/* A document that the editor has open. Its text counts, and not what is on the disk. Through links, several may be one
 * file, and then the one in use, which was last opened, changed or asked about, stands for that file. */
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
    GStrv library_folders;   /* as absolute paths */
    GPtrArray *roots;        /* the workspace's folders */
    GHashTable *documents;   /* every TmBuffer, by its path */
    GHashTable *buffers;     /* those in use, by TmFileId */
    GHashTable *folder_uris; /* from a folder's path to the editor's spelling of its URI */
    GHashTable *file_ids;    /* of the paths that were met since the last message */
    GHashTable *outlines;    /* of the workspace's files, by TmFileId */
    GHashTable *analyses;    /* by the main file's path */
    GHashTable *shown;       /* from a URI to the JSON of the diagnostics last sent for it */
    guint64 turn;            /* counts the messages */
    guint64 edition_count;
    gint64 request_count; /* of the server's own */
    int pause;            /* for which the editor must be silent before a check, in milliseconds */
    TmClient client;
    gint64 parent; /* the id of the editor's process, or 0 */
    bool folders_changed, diagnostics_due;
    bool initialized, shut_down;
} TmServer;

void tm_workspace_init(TmServer *server);
void tm_workspace_clear(TmServer *server);
/* Starts on a message, before which anything may have happened on the disk. */
void tm_next_turn(TmServer *server);

TmFileId tm_file_id(const TmServer *server, const char *path);
/* For g_free(). A buffer that is no file gets a path where there is none. */
char *tm_path_of_uri(const char *uri);
/* For g_free(). Editors differ in what they escape, so as much of it as possible is spelt as this one has. */
char *tm_uri_of(const TmServer *server, const char *path);
/* Adds a folder to the workspace, or takes it out. */
void tm_set_root(TmServer *server, const char *uri, bool present);
bool tm_is_in_workspace(const TmServer *server, const char *path);
/* Whether a path has the ending of a spreadsheet's table, which is no XML. */
bool tm_is_table(const char *path);
/* Whether a path that has come, gone or changed could be, or hold, a file that a map reads. */
bool tm_may_hold_maps(const char *path);

/* These give NULL if it isn't open. */
TmBuffer *tm_buffer_of(const TmServer *server, TmFileId file);
TmBuffer *tm_buffer_at(const TmServer *server, const char *uri);
/* Takes over the text, which is from g_malloc(). */
void tm_buffer_set(TmServer *server, const char *uri, char *text, gint64 version);
void tm_buffer_close(TmServer *server, TmBuffer *buffer);
/* Makes it stand for its file, and returns the one that did. */
TmBuffer *tm_buffer_use(TmServer *server, TmBuffer *buffer);
/* A closed file as if it were open, for one request and then for tm_buffer_free(). NULL if there is no such file. */
TmBuffer *tm_buffer_read(TmServer *server, const char *uri);
void tm_buffer_free(TmBuffer *buffer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmBuffer, tm_buffer_free)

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
