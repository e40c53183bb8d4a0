/* Owns a table of sentences in which equal ones have one number, so that a page holds each once. */
#pragma once

#include "tools/view/sentence.h"

typedef struct TmTexts TmTexts;

/* The sentence numbered 0 is the empty one. */
TmTexts *tm_texts_new(void);
void tm_texts_free(TmTexts *texts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmTexts, tm_texts_free)

/* It copies the sentence. */
uint32_t tm_texts_add(TmTexts *texts, TmSentence sentence);
TmSentence tm_texts_at(const TmTexts *texts, uint32_t number);
/* Adds them all as a member of the JSON object that is open at the end of `out`. */
void tm_write_texts(GString *out, const char *member, const TmTexts *texts);
/* Adds numbers to the JSON array that is open at the end of `out`. */
void tm_write_numbers(GString *out, const int64_t *numbers, size_t count);
