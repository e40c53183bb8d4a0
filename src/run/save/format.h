/* What the writer and the reader of saves agree on. docs/saves.md describes the whole format. */
#ifndef TM_RUN_SAVE_FORMAT_H
#define TM_RUN_SAVE_FORMAT_H

#include "model/outline.h"
#include "run/facts.h"

#define TM_SAVE_MARK "trigmap save "
#define TM_SAVE_VERSION 1

/* A text of this many bytes is written once, however many values share it. */
enum { TM_SHARED_TEXT_BYTES = 64 };

typedef enum TmPresence { TM_AWAITED, TM_LIVING, TM_GONE, TM_REFUSED, TM_PRESENCE_COUNT } TmPresence;

typedef enum TmSubject { TM_OF_NOTHING, TM_OF_UNIT, TM_OF_PLAYER, TM_OF_HOLDER } TmSubject;

/* What a kind of fact holds. */
typedef struct TmFactForm {
    const char *word;
    TmSubject subject;
    trigmap_category named; /* the category of its id; TRIGMAP_TERRAINS if it has none */
    uint16_t last_mode;
    TmKind values[4]; /* if its id doesn't decide them; they end at TM_BROKEN */
} TmFactForm;

enum { TM_FACT_KIND_COUNT = TM_FACT_RUN + 1 };

extern const TmFactForm tm_fact_forms[TM_FACT_KIND_COUNT];
extern const char *const tm_presence_words[TM_PRESENCE_COUNT];

/* Where the first value of one of a behavior's variables lies in an instance, if the variable is ever assigned. */
uint32_t tm_first_value_slot(const TmBehavior *behavior, uint32_t place);

#endif
