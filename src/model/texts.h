/* Texts in several languages.
 *
 * A text is worded in all its languages when it is made, and carries them until a reader is known. So it shows the
 * values of that moment, draws its random numbers once, and needs nothing of its map when it is saved or travels.
 *
 * Its bytes are the first wording, and then a language and a wording for each translation, with a NUL between any two.
 * A translation is left out if its readers would get the same without it. The functions that make a text write those
 * bytes to an empty GString. */
#pragma once

#include "model/values.h"

/* The wording for this language, or else for its part before the '-', or else the first. NULL gives the first. */
const char *tm_text_in(const TmText *text, const char *language);
/* Each translation is a language, which its wording follows. These give NULL after the last. */
const char *tm_first_translation(const TmText *text);
const char *tm_next_translation(const TmText *text, const char *language);
const char *tm_translation_wording(const char *language);
/* Adds to the bytes of a text that is being made. */
void tm_append_translation(GString *out, const char *language, const char *wording);
/* Whether none of the wordings in these bytes is longer than the limit. */
bool tm_wordings_fit(const char *bytes, size_t size, uint64_t limit);
/* Adds the text's languages to a sorted set, which is made if it is NULL. It borrows them. */
void tm_add_languages(GPtrArray **languages, const TmText *text);

/* Makes the text of a TM_EXPR_TEMPLATE whose args' values lie one after the other. It may stop once a wording is
 * longer than the limit. */
void tm_make_template_text(const TmValueContext *context, GString *out, const TmExpr *template, const TmSlot *args,
                           size_t limit);
/* Makes one text of several, one for each of the wordings. */
void tm_make_translated_text(GString *out, const TmWording *wordings, const TmSlot *texts);
/* Makes the text of mm_ss(). */
void tm_make_clock_text(GString *out, int64_t duration);
