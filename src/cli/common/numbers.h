/* Reads the durations and numbers that people type, in options and in --play, whatever the locale. */
#pragma once

#include "cli/common/command.h"

/* Whole milliseconds up to TRIGMAP_TIME_MAX, written as in a map: 250ms, 1.5s, 2min, 1h. */
bool tm_parse_typed_duration(const char *word, trigmap_time *duration);
bool tm_parse_typed_real(const char *word, double *real);

/* These store an option's value, unless its text is NULL. If it is wrong they say so, and return false. */
bool tm_option_duration(const TmCommand *command, const char *option, const char *text, trigmap_time least,
                        trigmap_time *duration);
bool tm_option_start_time(const TmCommand *command, const char *text, trigmap_time *local);
bool tm_option_count(const TmCommand *command, const char *option, const char *text, uint64_t least, uint64_t most,
                     uint64_t *count);
