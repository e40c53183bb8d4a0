/* The names that a save uses. Its contents are written first, and each name is listed when it is first referred to, so
 * a declaration that the world has nothing of costs nothing. */
#pragma once

#include "run/save/writer.h"

/* How much of a trigger's or action's sketch a reload may need. */
typedef enum TmDetail { TM_DIGESTS_ONLY, TM_WITH_EVENTS, TM_WITH_STATEMENTS } TmDetail;

/* Lists what every save has: what holds values, and what a reload must be able to tell from something new. */
void tm_open_listings(TmWriter *writer);
void tm_close_listings(TmWriter *writer);
/* Puts an entry's place in the save's table; 0 stays 0. */
void tm_put_id(TmWriter *writer, const TmNames *table, int64_t id);
/* Lists all of a table in its own order, so that its entries' places are their numbers in the map. */
void tm_list_whole(TmWriter *writer, const TmNames *table);
/* Puts a behavior, and lists its triggers. */
void tm_put_behavior(TmWriter *writer, const TmBehavior *behavior);
/* Puts a trigger or an action that has state. */
void tm_put_sketched(TmWriter *writer, const TmDecl *decl, TmDetail detail);
/* "(map ...)", once all else is written. */
void tm_write_names(TmWriter *writer);

static inline void tm_put_decl(TmWriter *writer, trigmap_category category, int64_t id) {
    tm_put_id(writer, writer->outline->decls[category], id);
}
