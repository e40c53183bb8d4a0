/* The parts of the language server, map-lint --lsp. */
#ifndef TM_TOOLS_LSP_LSP_H
#define TM_TOOLS_LSP_LSP_H

#include "load/probe.h"
#include "tools/common/files.h"
#include "tools/lsp/tags.h"
#include "tools/lsp/wire.h"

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

/* One load, and what it rests on. */
typedef struct TmAnalysis {
    char *path;
    TmLoad *load;
    GPtrArray *diagnostics; /* those to show; NULL until they are asked for */
    GArray *files;          /* the TmFileId of each source, by its order */
    GHashTable *declared;   /* from where a name stands in a source's text to its TmDeclared */
    GHashTable *stamps;     /* of each path that was read, or tried */
    guint64 turn;           /* when it was last wanted */
} TmAnalysis;

/* A request about an open file. */
typedef struct TmLspRequest {
    TmServer *server;
    json_t *params;
    TmBuffer *buffer;
    uint32_t offset; /* of its position, if it has one */
    char *error;     /* for the handler to set, from g_malloc() */
} TmLspRequest;

/* NULL is the protocol's null. */
typedef json_t *TmLspHandler(TmLspRequest *request);
TmLspHandler tm_answer_completion, tm_answer_hover, tm_answer_symbols, tm_answer_fixes;
TmLspHandler tm_answer_definition, tm_answer_references, tm_answer_prepare_rename, tm_answer_rename;

/* == workspace.c == */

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

/* == analysis.c == */

/* `drafts`, from TmFileId to GString, stand in for those files. It and the probe may be NULL. */
TmAnalysis *tm_analysis_new(const TmServer *server, const char *path, GHashTable *drafts, TmProbe *probe);
void tm_analysis_free(TmAnalysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmAnalysis, tm_analysis_free)
/* These are up to date, and last until the next message. */
TmAnalysis *tm_analysis_of_path(TmServer *server, const char *path);
TmAnalysis *tm_analysis_of(TmServer *server, const TmBuffer *buffer);
TmFileId tm_file_of(const TmAnalysis *analysis, const TmSource *source);
/* These give NULL if there is none. */
const TmElement *tm_root_in(const TmAnalysis *analysis, TmFileId file);
const TmDeclared *tm_declared_at(const TmAnalysis *analysis, TmSpan name);
/* The innermost element at an offset. */
const TmElement *tm_element_at(const TmElement *root, uint32_t offset);
/* The use or declaration of a name at an offset. Its decl is NULL if there is none. */
TmUse tm_name_at(const TmAnalysis *analysis, TmFileId file, uint32_t offset);

/* == positions.c == */

/* False if it is no position. One past the end of a line or of the text is at that end. */
bool tm_offset_of(const TmBuffer *buffer, json_t *position, uint32_t *offset);
json_t *tm_range_of(const TmServer *server, TmSpan span);
/* For g_free(). */
char *tm_uri_of(const TmServer *server, const char *path);
/* NULL for no place, and for one inside the engine. */
json_t *tm_location_of(const TmServer *server, TmSpan span);
/* Adds a TextEdit to a WorkspaceEdit, which starts as an empty object. */
void tm_add_edit(const TmServer *server, json_t *edit, TmSpan span, const char *text);

/* == diagnostics.c == */

/* Sends the diagnostics that have changed, and forgets the analyses that no buffer needs. */
void tm_publish_diagnostics(TmServer *server);

/* == describe.c == */

/* "function distance(from: point, to: point): real", for g_free(). The type may be NULL. */
char *tm_signature_of(const TmElement *declaration, const TmType *type);
/* A MarkupContent with a declaration's sentence and doc, below a heading that may be NULL; NULL if it would be empty.
 */
json_t *tm_description_of(const TmServer *server, const char *heading, const TmElement *declaration);

#endif
