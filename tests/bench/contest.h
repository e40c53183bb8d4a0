/* What the benchmark's host asks of each contestant. One program is linked for each, as the two Luas share symbols. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* The command line: WORK COUNT SIZE OTHERS MODE. Each work says what the numbers mean. */
typedef struct Task {
    const char *work;
    int count, size, others;
    const char *mode;
} Task;

/* All contestants of a row must come to the same result. */
typedef struct Score {
    double figure, bytes;
    int64_t result;
} Score;

typedef struct Work {
    const char *name; /* NULL ends a table */
    Score (*measure)(const Task *task);
} Work;

/* Those that only this contestant can do. */
extern const Work own_works[];

/* Of the process: CPU time in seconds, and the most memory that it has had resident. */
double cpu_seconds(void);
double peak_bytes(void);
G_NORETURN void give_up(const char *why);
/* NULL if the table has no such work. */
const Work *find_work(const Work *works, const char *name);
int read_number(const char *text);
void print_score(Score score);

/* The "minimal standard" generator, which is exact in a map, in C, and in doubles. */
static inline int64_t next_seed(int64_t seed) {
    return seed * 48271 % 2147483647;
}

/* The result of the work that was begun, so far. */
int64_t work_result(void);

/* Damage: `count` hits on units of `size` types, each type with a trigger. `others` more units have a trigger each, and
 * are never hit. Unit n has the type n % size and the owner n % OWNERS. */
enum { HIT_UNITS = 10000, OWNERS = 4, FULL_LIFE = 1000, HITS_PER_TICK = 200 };

typedef struct Hit {
    int32_t unit, source;
    double amount, life;
} Hit;

void damage_begin(const Task *given);
void damage_tick(const Hit *hits, int64_t time);

/* Waits: `size` runs that wait again and again, for `count` milliseconds. The result sums the seeds at all
 * wakings. */
enum { LONGEST_WAIT = 10000 };

void waits_begin(const Task *given);
void waits_start(int64_t seed);
void waits_advance(int64_t time);

/* Zone: `size` guards and `others` players, for `count` heartbeats. A guard is alert while a player is in its sight.
 * The result is the number that are alert. */
enum { SIGHT = 8, STEP_MS = 100, STEPS_PER_BEAT = 5 };

typedef struct Spot {
    double x, y, z;
} Spot;

void zone_begin(const Task *given, int side);
void zone_add_guard(Spot at);
/* Players are where they were last said to be. A heartbeat needs to hear of them only when it beats. */
void zone_step(const Spot *players, int64_t time, bool beats);

/* Loops: `count` calls of the routine that the mode names, each of `size` turns. Unit n has the life 1 + n % 100. */
void loops_begin(const Task *given);
void loops_run(void);

/* The host's side of a zone, for the works that need one. */
typedef struct Zone {
    int side, player_count;
    bool always_beats; /* in the work "busy-zone" */
    Spot *players, *steps;
    int64_t time;
    double guard_bytes;
} Zone;

Zone zone_make(const Task *task);
/* Returns the sum of the results at the heartbeats. */
int64_t zone_play(Zone *zone, int beats);
void zone_free(Zone *zone);
