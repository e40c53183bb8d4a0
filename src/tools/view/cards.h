/* Owns what the card of a unit or a player shows through time: its behaviors with their phases, variables and clocks,
 * its fields, and a player's objectives. */
#pragma once

#include "tools/view/timeline.h"

/* One unit's or player's. All zero is an empty one. */
typedef struct TmCard {
    GArray *rows;    /* as they stand now */
    GArray *changes; /* of the rows, in order */
} TmCard;

TmLabels *tm_labels_new(void);
void tm_labels_free(TmLabels *labels);

void tm_card_clear(TmCard *card);
/* These note what has changed since the last look. Call them between advances. */
void tm_card_look_at_unit(TmTimeline *timeline, trigmap_world *world, TmCard *card, trigmap_unit unit);
void tm_card_look_at_player(TmTimeline *timeline, trigmap_world *world, TmCard *card, trigmap_id player);

/* These add the members "card" and "labels" to the JSON object that is open at the end of `out`. */
void tm_write_card(GString *out, const TmTimeline *timeline, const TmCard *card, TmTexts *page_texts);
void tm_write_labels(GString *out, const TmTimeline *timeline, TmTexts *page_texts);
