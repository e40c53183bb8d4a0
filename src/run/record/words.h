/* The items of a recording's lines. */
#pragma once

#include "run/api/facts.h"

/* each appends a space, and then one item, to the journal's `out` */
void tm_journal_write_word(TmWorld *world, const char *word);
void tm_journal_write_int(TmWorld *world, int64_t number);
void tm_journal_write_count(TmWorld *world, uint64_t number);
void tm_journal_write_text(TmWorld *world, const char *text);
void tm_journal_write_name(TmWorld *world, const TmDecl *decl);
void tm_journal_write_simple(TmWorld *world, TmKind kind, int64_t value);
void tm_journal_write_value(TmWorld *world, const TmType *type, const TmSlot *value);
/* "{NAME=VALUE ...}" */
void tm_journal_write_args(TmWorld *world, const TmVariables *params, const TmSlot *args);
/* A whole line but its end. */
void tm_journal_write_fact(TmWorld *world, TmFact *fact);
