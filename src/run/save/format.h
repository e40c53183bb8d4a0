/* What the writer and the reader of saves agree on. docs/saves.md describes the whole format. */
#pragma once

#include "model/sketch.h"

enum { TM_SAVE_VERSION = 2, TM_PLAYER_VERSION = 1, TM_BANK_VERSION = 1 };

typedef enum TmSaveKind { TM_WORLD_SAVE, TM_PLAYER_SAVE, TM_BANK_SAVE, TM_SAVE_KIND_COUNT } TmSaveKind;

/* A text of this many bytes is written once, however many values share it. */
enum { TM_SHARED_TEXT_BYTES = 64 };

typedef enum TmPresence { TM_AWAITED, TM_LIVING, TM_GONE, TM_REFUSED, TM_PRESENCE_COUNT } TmPresence;

extern const char *const tm_presence_words[TM_PRESENCE_COUNT];
extern const char *const tm_line_words[TM_LINE_KIND_COUNT];

/* Of a player, a unit type or a placed unit; else NULL. */
const TmInitialSetup *tm_initial_setup_of(const TmDecl *decl);

/* Where the initial value of one of a behavior's variables lies in an instance, if the variable is ever assigned. */
uint32_t tm_initial_value_slot(const TmBehavior *behavior, uint32_t place);
