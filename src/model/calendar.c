/* Works out days of the week, and reads times of day. */
#include "model/calendar.h"

#include <glib.h>

enum { WEEKDAY_OF_DAY_0 = 3 };

int tm_weekday_of(int64_t time) {
    return (int)((tm_day_of(time) % TM_DAYS_IN_WEEK + TM_DAYS_IN_WEEK + WEEKDAY_OF_DAY_0) % TM_DAYS_IN_WEEK);
}

int64_t tm_time_until(TmSchedule schedule, int64_t time) {
    int64_t wait = schedule.time_of_day - tm_time_of_day(time);
    while (wait <= 0 || (schedule.days >> tm_weekday_of(time + wait) & 1) == 0)
        wait += TM_DAY;
    return wait;
}

bool tm_parse_time_of_day(const char *text, int32_t *time_of_day) {
    /* A Chinese input method types the colon and the digits at full width. */
    g_autofree char *plain = g_strstrip(g_utf8_normalize(text, -1, G_NORMALIZE_NFKC));
    if (!g_regex_match_simple("^([01]?[0-9]|2[0-3])(:[0-5][0-9]){1,2}$", plain, 0, 0))
        return false;
    *time_of_day = 0;
    char *at = plain;
    for (int32_t unit = 60 * 60 * 1000; *at != '\0'; unit /= 60)
        *time_of_day += (int32_t)g_ascii_strtoull(at + (*at == ':'), &at, 10) * unit;
    return true;
}

bool tm_parse_start_time(const char *text, int64_t *local) {
    /* A Chinese input method types at full width, and GLib wants the time with all of its digits. */
    g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    g_auto(GStrv) parts = g_regex_split_simple(
        "^\\s*([-0-9]+)(?:(?:[Tt]|\\s+)([0-9]{1,2}:[0-9]{2})(:[0-9.]+)?\\s*(Z|[-+][0-9:]+)?)?\\s*$", plain ? plain : "",
        0, 0);
    guint count = g_strv_length(parts);
    if (count < 3)
        return false;
    const char *time = count > 3 ? parts[2] : "00:00";
    g_autofree char *whole = g_strconcat(parts[1], time[1] == ':' ? "T0" : "T", time,
                                         count > 4 && *parts[3] ? parts[3] : ":00", count > 5 ? parts[4] : "Z", NULL);
    g_autoptr(GDateTime) date = g_date_time_new_from_iso8601(whole, NULL);
    if (date == NULL)
        return false;
    *local = g_date_time_to_unix(date) * 1000 +
             (g_date_time_get_utc_offset(date) + g_date_time_get_microsecond(date)) / 1000;
    return *local > 0;
}
