/* Days and times of day. A calendar time counts milliseconds from midnight on 1 January 1970, in the local zone. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { TM_DAY = 24 * 60 * 60 * 1000, TM_DAYS_IN_WEEK = 7 };

/* When a <daily> happens. */
typedef struct TmSchedule {
    int32_t time_of_day;
    uint8_t days; /* a bit for each, from Monday; never 0 */
} TmSchedule;

static inline int64_t tm_time_of_day(int64_t time) {
    return (time % TM_DAY + TM_DAY) % TM_DAY;
}

static inline int64_t tm_day_of(int64_t time) {
    return (time - tm_time_of_day(time)) / TM_DAY;
}

/* 0 is Monday. */
int tm_weekday_of(int64_t time);
/* How long it is from this time to the schedule's next, which is later. */
int64_t tm_time_until(TmSchedule schedule, int64_t time);
/* Reads "5:00" or "05:00:30". */
bool tm_parse_time_of_day(const char *text, int32_t *time_of_day);

/* Reads a test's start_time, or --start-time, as a local time since 1970. An offset only names the game's zone. */
bool tm_parse_start_time(const char *text, int64_t *local);
