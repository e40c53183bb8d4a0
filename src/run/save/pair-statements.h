/* Which statement and listener of an edited trigger or action each of the saved one's has become. */
#pragma once

#include "run/save/reader.h"

typedef enum TmLikeness {
    TM_SAME_TEXT,
    TM_EDITED_TEXT,
    TM_UNKNOWN_TEXT /* it was edited, but a save of version 1 doesn't tell how: statements keep their numbers */
} TmLikeness;

typedef struct TmPairing {
    TmLikeness likeness;
    const TmDecl *owner;
    const TmSketch *before; /* of an edited text */
    uint32_t *to;           /* the same; by a statement's old number: its new one, or 0 */
    TmSketch after;         /* see tm_new_sketch() */
} TmPairing;

/* Of a trigger or an action, with its entry in the save or NULL. */
TmPairing *tm_pair_texts(TmReader *reader, const TmDecl *owner, TmSavedName *entry);
const TmSketch *tm_new_sketch(TmReader *reader, TmPairing *pairing);
/* With as many lines as can be had. */
const TmSketch *tm_saved_sketch(TmReader *reader, TmSavedName *entry);

/* 0 if it was deleted. */
uint32_t tm_paired_statement(const TmPairing *pairing, uint32_t old);
/* The listener with the same text as the saved one with this number, or NULL. It belongs to the wait with this old
 * number, or with 0 to the trigger. `listeners` are those of the new text. */
const TmListener *tm_paired_listener(const TmPairing *pairing, uint32_t statement, int64_t number,
                                     const TmListener *listeners);
