/* Reads the durations and numbers that people type. */
#include "cli/common/numbers.h"

#include "model/tests.h"

#include <string.h>

#define DIGITS "0123456789"

static trigmap_time unit_length(const char *unit) {
    static const struct {
        const char *name;
        trigmap_time length;
    } units[] = {{"ms", 1}, {"s", 1000}, {"min", 60000}, {"h", 3600000}};
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++)
        if (strcmp(unit, units[i].name) == 0)
            return units[i].length;
    return 0;
}

/* Where the digits end, with their fraction if they have one; NULL if there are none. */
static const char *after_decimal(const char *word) {
    const char *end = word + strspn(word, DIGITS);
    if (end == word)
        return NULL;
    return *end == '.' && g_ascii_isdigit(end[1]) ? end + 1 + strspn(end + 1, DIGITS) : end;
}

bool tm_parse_typed_duration(const char *word, trigmap_time *duration) {
    const char *end = after_decimal(word);
    guint64 total = 0;
    guint64 scale = 1;
    guint64 unit = end ? (guint64)unit_length(end) : 0;
    if (unit == 0)
        return false;
    for (bool in_fraction = false; word < end; word++)
        if (*word == '.')
            in_fraction = true;
        else if (!g_uint64_checked_mul(&total, total, 10) || !g_uint64_checked_add(&total, total, *word - '0') ||
                 !g_uint64_checked_mul(&scale, scale, in_fraction ? 10 : 1))
            return false;
    if (!g_uint64_checked_mul(&total, total, unit) || total % scale != 0 || total / scale > TRIGMAP_TIME_MAX)
        return false;
    *duration = (trigmap_time)(total / scale);
    return true;
}

bool tm_parse_typed_real(const char *word, double *real) {
    const char *end = after_decimal(word + (*word == '-'));
    if (!end || *end)
        return false;
    *real = g_ascii_strtod(word, NULL);
    return true;
}

bool tm_option_duration(const TmCommand *command, const char *option, const char *text, trigmap_time least,
                        trigmap_time *duration) {
    if (!text)
        return true;
    if (!tm_parse_typed_duration(text, duration))
        tm_usage_error(command, "--%s takes whole milliseconds with a unit, such as 250ms, 1.5s, 2min or 1h, not '%s'",
                       option, text);
    else if (*duration < least)
        tm_usage_error(command, "--%s must be at least %" G_GINT64_FORMAT "ms", option, least);
    else
        return true;
    return false;
}

bool tm_option_start_time(const TmCommand *command, const char *text, trigmap_time *local) {
    if (!text || tm_parse_start_time(text, local))
        return true;
    tm_usage_error(command, "--start-time takes " TM_START_TIME_FORMS ", not '%s'", text);
    return false;
}

bool tm_option_count(const TmCommand *command, const char *option, const char *text, uint64_t least, uint64_t most,
                     uint64_t *count) {
    guint64 number = *count;
    if (text && !g_ascii_string_to_unsigned(text, 10, least, most, &number, NULL)) {
        tm_usage_error(command,
                       "--%s takes a whole number from %" G_GUINT64_FORMAT " to %" G_GUINT64_FORMAT ", not '%s'",
                       option, least, most, text);
        return false;
    }
    *count = number;
    return true;
}
