/* The items of a save's text, or of the hash. */
#pragma once

#include "run/save/writer.h"

#include <string.h>

/* "(WORD", on a line of its own or within one. */
void tm_put_line(TmWriter *writer, const char *word);
void tm_put_open(TmWriter *writer, const char *word);
void tm_put_close(TmWriter *writer);
void tm_put_word(TmWriter *writer, const char *word);
void tm_put_number(TmWriter *writer, int64_t number);
void tm_put_text(TmWriter *writer, const char *bytes, size_t length);
/* Whether the save has grown past the world's memory limit. */
bool tm_is_too_large(const TmWriter *writer);

static inline void tm_put_string(TmWriter *writer, const char *text) {
    tm_put_text(writer, text, strlen(text));
}
