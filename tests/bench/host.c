/* The game that every contestant serves: it makes the work, times it, and prints "FIGURE BYTES RESULT". */
#include "bench/contest.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TICK_MS = 50, HIT_TICKS = 500, AREA_PER_GUARD = 160, GRAINS = 16 };

static int draw(int64_t *seed, int bound) {
    *seed = next_seed(*seed);
    return (int)(*seed % bound);
}

/* In nanoseconds for each hit. */
static Score measure_damage(const Task *task) {
    Hit *hits = g_new(Hit, (size_t)HIT_TICKS * HITS_PER_TICK);
    int64_t seed = 1;
    for (int i = 0; i < HIT_TICKS * HITS_PER_TICK; i++) {
        hits[i].unit = draw(&seed, HIT_UNITS);
        hits[i].source = draw(&seed, HIT_UNITS);
        hits[i].amount = 1 + draw(&seed, 50);
        hits[i].life = 1 + draw(&seed, FULL_LIFE);
    }
    damage_begin(task);
    int64_t ticks = task->count / HITS_PER_TICK;
    double start = cpu_seconds();
    for (int64_t tick = 0; tick < ticks; tick++)
        damage_tick(hits + tick % HIT_TICKS * HITS_PER_TICK, (tick + 1) * TICK_MS);
    double seconds = cpu_seconds() - start;
    g_free(hits);
    return (Score){.figure = seconds * 1e9 / task->count, .result = work_result()};
}

static int64_t count_wakings(int64_t seed, int64_t until) {
    int64_t wakings = -1;
    for (int64_t time = 0; time <= until; time += 1 + seed % LONGEST_WAIT) {
        seed = next_seed(seed);
        wakings++;
    }
    return wakings;
}

/* In nanoseconds for each waking with its next wait, and bytes for each run. */
static Score measure_waits(const Task *task) {
    waits_begin(task);
    double before = peak_bytes();
    int64_t wakings = 0;
    for (int64_t seed = 1; seed <= task->size; seed++) {
        wakings += count_wakings(seed, task->count);
        waits_start(seed);
        if (seed % 1000 == 0 || seed == task->size)
            waits_advance(0);
    }
    double start = cpu_seconds();
    for (int64_t time = TICK_MS; time <= task->count; time += TICK_MS)
        waits_advance(time);
    return (Score){(cpu_seconds() - start) * 1e9 / (double)wakings, (peak_bytes() - before) / task->size,
                   work_result()};
}

/* Sixteenths are exact both as doubles and as a map's reals, so all agree on who is in sight. */
static Spot draw_spot(int64_t *seed, int side) {
    double x = (double)draw(seed, side * GRAINS) / GRAINS;
    return (Spot){.x = x, .y = (double)draw(seed, side * GRAINS) / GRAINS};
}

Zone zone_make(const Task *task) {
    Zone zone = {.side = (int)sqrt((double)task->size * AREA_PER_GUARD),
                 .player_count = task->others,
                 .always_beats = strcmp(task->work, "busy-zone") == 0,
                 .players = g_new(Spot, task->others),
                 .steps = g_new(Spot, task->others)};
    int64_t seed = 1;
    double before = peak_bytes();
    zone_begin(task, zone.side);
    for (int i = 0; i < task->size; i++)
        zone_add_guard(draw_spot(&seed, zone.side));
    for (int i = 0; i < zone.player_count; i++) {
        double angle = draw(&seed, 360) * G_PI / 180;
        zone.players[i] = draw_spot(&seed, zone.side);
        zone.steps[i] =
            (Spot){.x = round(cos(angle) * GRAINS / 2) / GRAINS, .y = round(sin(angle) * GRAINS / 2) / GRAINS};
    }
    zone_step(zone.players, 0, true);
    zone.guard_bytes = (peak_bytes() - before) / task->size;
    return zone;
}

static void walk(double *at, double *step, int side) {
    *step = *at + *step < 0 || *at + *step >= side ? -*step : *step;
    *at += *step;
}

int64_t zone_play(Zone *zone, int beats) {
    int64_t sum = 0;
    for (int step = 1; step <= beats * STEPS_PER_BEAT; step++) {
        for (int i = 0; i < zone->player_count; i++) {
            walk(&zone->players[i].x, &zone->steps[i].x, zone->side);
            walk(&zone->players[i].y, &zone->steps[i].y, zone->side);
        }
        zone->time += STEP_MS;
        zone_step(zone->players, zone->time, zone->always_beats || step % STEPS_PER_BEAT == 0);
        sum += step % STEPS_PER_BEAT == 0 ? work_result() : 0;
    }
    return sum;
}

void zone_free(Zone *zone) {
    g_free(zone->players);
    g_free(zone->steps);
}

/* In microseconds for each game second, and for each thousand players if there are any; and bytes for each guard. */
static Score measure_zone(const Task *task) {
    Zone zone = zone_make(task);
    double start = cpu_seconds();
    int64_t result = zone_play(&zone, task->count);
    double per_second = (cpu_seconds() - start) * 1e9 / (double)zone.time;
    zone_free(&zone);
    return (Score){task->others > 0 ? per_second * 1000 / task->others : per_second, zone.guard_bytes, result};
}

/* In nanoseconds for each turn. */
static Score measure_loops(const Task *task) {
    loops_begin(task);
    double start = cpu_seconds();
    for (int i = 0; i < task->count; i++)
        loops_run();
    return (Score){.figure = (cpu_seconds() - start) * 1e9 / task->count / task->size, .result = work_result()};
}

int main(int argc, char **argv) {
    static const Work shared_works[] = {{"damage", measure_damage},  {"waits", measure_waits}, {"zone", measure_zone},
                                        {"busy-zone", measure_zone}, {"loops", measure_loops}, {NULL, NULL}};
    if (argc != 5 && argc != 6)
        give_up("usage, in tests/bench: PROGRAM WORK COUNT SIZE OTHERS [MODE]");
    Task task = {argv[1], read_number(argv[2]), read_number(argv[3]), read_number(argv[4]), argc == 6 ? argv[5] : ""};
    const Work *work = find_work(shared_works, task.work);
    work = work != NULL ? work : find_work(own_works, task.work);
    if (work == NULL)
        give_up("this contestant has no such work");
    print_score(work->measure(&task));
    return EXIT_SUCCESS;
}
