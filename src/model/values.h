/* What can be done with a value, knowing only its type: compare it, write it as text, hand it to the host. */
#pragma once

#include "model/map.h"

/* What only a world knows about values. Without one, units and players are the map's own. */
typedef struct TmValueContext {
    const TmMap *map;
    void *world; /* or NULL, and then so are the functions */
    void (*format_unit)(void *world, GString *out, int64_t unit);
    const char *(*player_name)(void *world, int64_t player);
    trigmap_unit (*unit_handle)(void *world, int64_t unit);
    /* Closes the gaps that gone units left in a list with a membership. */
    void (*settle)(TmList *group);
    GHashTable *exported;  /* or NULL: from each list that has been exported to its items, to share them */
    const char *language;  /* that texts are written and exported in, or NULL for their first wordings */
    bool shows_names;      /* a unit type is written as players read it */
    GPtrArray **languages; /* or NULL: writing a text adds the languages that it has; see model/texts.h */
} TmValueContext;

/* Its slots, with those of its lists and texts. It may stop counting once it is past `most`. */
size_t tm_value_size(const TmType *type, const TmSlot *value, size_t most);
/* Lists and records are equal part by part, and so are made regions. */
bool tm_value_equal(const TmValueContext *context, const TmType *type, const TmSlot *a, const TmSlot *b);
/* Appends the value as a template shows it. It may stop once `out` is longer than `limit` bytes. */
void tm_value_format(const TmValueContext *context, GString *out, const TmType *type, const TmSlot *value,
                     size_t limit);
/* Texts and regions are borrowed, and the items of lists and records are put in the arena. */
trigmap_value tm_value_export(const TmValueContext *context, TmArena *arena, const TmType *type, const TmSlot *value);

/* The type behind one that trigmap_map_info() handed out. */
const TmType *tm_type_from_public(const trigmap_type *type);
