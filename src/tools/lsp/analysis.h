/* Owns the loads that the server keeps, and finds elements and names in them. */
#pragma once

#include "load/expr/query.h"
#include "tools/lsp/prune.h"
#include "tools/lsp/workspace.h"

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

/* `drafts`, from TmFileId to GString, stand in for those files. It and the query may be NULL. The pruning is of the
 * other files. */
TmAnalysis *tm_analysis_new(const TmServer *server, const char *path, GHashTable *drafts, TmPruning pruning,
                            TmCompletionQuery *query);
void tm_analysis_free(TmAnalysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmAnalysis, tm_analysis_free)
/* These are up to date, and last until the next message. */
TmAnalysis *tm_analysis_of_path(TmServer *server, const char *path);
TmAnalysis *tm_analysis_of(TmServer *server, const TmBuffer *buffer);
/* Whether it is a table that no map names, of which there is nothing to say. */
bool tm_is_stray_table(TmServer *server, const TmBuffer *buffer);
TmFileId tm_file_of(const TmAnalysis *analysis, const TmSource *source);
/* These give NULL if there is none. */
const TmElement *tm_root_in(const TmAnalysis *analysis, TmFileId file);
const TmDeclared *tm_declared_at(const TmAnalysis *analysis, TmSpan name);
/* Whether an expression declares it, as `p in players() where ...` does, and so no element. */
bool tm_is_named_member(const TmAnalysis *analysis, const TmDecl *decl);
/* The innermost element at an offset. */
const TmElement *tm_element_at(const TmElement *root, uint32_t offset);
/* The use or declaration of a name at an offset. Its decl is NULL if there is none. */
TmUse tm_name_at(const TmAnalysis *analysis, TmFileId file, uint32_t offset);
