/* A map for people to look at: its declarations as sentences, its diagrams, and the page that shows them. */
#pragma once

#include "model/map.h"
#include "tools/common/json.h"

typedef enum TmLanguage { TM_ENGLISH, TM_CHINESE, TM_LANGUAGE_COUNT } TmLanguage;

typedef struct TmTimeline TmTimeline;

typedef struct TmView {
    trigmap_map *map;
    TmArena arena;
    GPtrArray *listed;   /* the TmDecls that have an entry in the page */
    GHashTable *entries; /* from each of them to its place in `listed`, plus one */
    GPtrArray *diagrams; /* of TmDiagram */
} TmView;

/* The view borrows the map. */
TmView *tm_view_new(trigmap_map *map);
void tm_view_free(TmView *view);
/* The place of a declaration among those that are listed, or -1. */
int tm_view_entry(const TmView *view, const TmDecl *decl);
int tm_view_entry_by_id(const TmView *view, trigmap_category category, trigmap_id id);
/* The place among the map's sources of the file of a trigmap_place, or -1. */
int tm_view_file(const TmView *view, const char *path);
/* A page that is passed on mustn't show its writer's folders. These give a source's path from the map's folder, and a
 * text with such paths in place of the sources' own. The caller frees them. */
char *tm_view_file_name(const TmView *view, guint file);
char *tm_view_hide_folders(const TmView *view, const char *text);

/* Appends diagrams as DOT, and returns how many. A name takes only those of that trigger, action or behavior, and
 * "links" those of who starts whom; NULL takes all. */
guint tm_write_dot(GString *out, const TmView *view, TmLanguage language, const char *name);
