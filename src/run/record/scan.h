/* Reading a recording: its lines, and the items of one line. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>

/* The rest of one line. After the first problem, whatever is read is empty or 0. */
typedef struct TmItems {
    const char *at, *end;
    TmArena *arena; /* holds what is read, and the problem */
    const char *problem;
} TmItems;

/* Takes the next whole line, without its end, off some bytes. False if there is none. */
bool tm_next_line(TmItems *bytes, TmItems *line);
void tm_item_problem(TmItems *scan, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The first character of the next item; 0 at the end, and after a problem. */
char tm_item_peek(TmItems *scan);
/* These two pass the next item if it is the given one. */
bool tm_item_mark(TmItems *scan, char mark);
bool tm_item_is(TmItems *scan, const char *word);
const char *tm_item_word(TmItems *scan);
const char *tm_item_text(TmItems *scan);
int64_t tm_item_int(TmItems *scan);
uint64_t tm_item_count(TmItems *scan, unsigned base);
/* It is a problem if anything is left. Returns whether there has been none. */
bool tm_item_finish(TmItems *scan);
/* The key of a TmMention for "TYPE#NUMBER" or "TYPE@ALIAS", and else 0. */
int64_t tm_unit_key(const char *word);
