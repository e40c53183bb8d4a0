/* The works written straight in C, with no script at all: the floor for any engine. */
#include "bench/contest.h"

#include <string.h>

const Work own_works[] = {{NULL, NULL}};

static Task task;
static int64_t result;

typedef struct Unit {
    int type, owner;
    double life;
    int64_t rage;
} Unit;

typedef void (*Handler)(Unit *unit, const Unit *source, double amount);

static Unit *units;
static Handler *handlers; /* by type */
static int64_t hit_count;
static double hit_total;

int64_t work_result(void) {
    int64_t rage = 0;
    for (int i = 0; handlers != NULL && i < HIT_UNITS; i++)
        rage += units[i].rage * (i + 1);
    return result + rage + hit_count + (int64_t)hit_total;
}

static void enrage(Unit *unit, const Unit *source, double amount) {
    if (amount > 3 + unit->type % 5 && unit->life < 900 && source->owner != unit->owner) {
        hit_count++;
        hit_total += amount;
        unit->rage++;
    }
}

void damage_begin(const Task *given) {
    units = g_new(Unit, HIT_UNITS);
    handlers = g_new(Handler, given->size);
    for (int i = 0; i < HIT_UNITS; i++) {
        units[i] = (Unit){.type = i % given->size, .owner = i % OWNERS, .life = FULL_LIFE};
        handlers[units[i].type] = enrage;
    }
}

void damage_tick(const Hit *hits, G_GNUC_UNUSED int64_t time) {
    for (const Hit *hit = hits; hit < hits + HITS_PER_TICK; hit++) {
        Unit *unit = &units[hit->unit];
        unit->life = hit->life;
        handlers[unit->type](unit, &units[hit->source], hit->amount);
    }
}

/* A timing wheel with a bucket for each millisecond. A run is no more than its seed. */
enum { BUCKETS = LONGEST_WAIT + 1 };

static struct {
    int64_t *seeds;
    size_t count, capacity;
} wheel[BUCKETS];
static int64_t now;

void waits_begin(G_GNUC_UNUSED const Task *given) {
}

void waits_start(int64_t seed) {
    seed = next_seed(seed);
    int64_t at = (now + 1 + seed % LONGEST_WAIT) % BUCKETS;
    if (wheel[at].count == wheel[at].capacity) {
        wheel[at].capacity = wheel[at].capacity * 2 + 16;
        wheel[at].seeds = g_renew(int64_t, wheel[at].seeds, wheel[at].capacity);
    }
    wheel[at].seeds[wheel[at].count++] = seed;
}

void waits_advance(int64_t time) {
    while (now < time) {
        int64_t at = ++now % BUCKETS;
        for (size_t i = 0; i < wheel[at].count; i++) {
            result += wheel[at].seeds[i];
            waits_start(wheel[at].seeds[i]);
        }
        wheel[at].count = 0;
    }
}

/* The heartbeat of zone.lua, with its square of four cells. */
enum { CELL = 2 * SIGHT };

typedef struct Guard {
    Spot at;
    int corner;
    int foe; /* counted from 1 */
} Guard;

static GArray *guards;
static int columns;
static int *first_in_cell, *next_in_cell, *cell_of; /* of the players, counted from 1 */

static int cell_at(double x, double y) {
    return (int)(y / CELL + 1) * columns + (int)(x / CELL + 1);
}

void zone_begin(const Task *given, int side) {
    task = *given;
    guards = g_array_new(FALSE, FALSE, sizeof(Guard));
    columns = side / CELL + 3;
    first_in_cell = g_new0(int, (size_t)columns *columns);
    next_in_cell = g_new0(int, task.others + 1);
    cell_of = g_new0(int, task.others + 1);
}

void zone_add_guard(Spot at) {
    Guard guard = {.at = at, .corner = cell_at(at.x - SIGHT, at.y - SIGHT)};
    g_array_append_val(guards, guard);
}

static bool sees(const Guard *guard, const Spot *player) {
    double dx = player->x - guard->at.x;
    double dy = player->y - guard->at.y;
    return dx * dx + dy * dy <= SIGHT * SIGHT;
}

static int look_round(const Guard *guard, const Spot *players) {
    for (int i = 0; i < 4; i++) {
        for (int player = first_in_cell[guard->corner + i / 2 * columns + i % 2]; player != 0;
             player = next_in_cell[player])
            if (sees(guard, &players[player - 1]))
                return player;
    }
    return 0;
}

void zone_step(const Spot *players, G_GNUC_UNUSED int64_t time, bool beats) {
    if (!beats)
        return;
    for (int player = 1; player <= task.others; player++)
        first_in_cell[cell_of[player]] = 0;
    for (int player = 1; player <= task.others; player++) {
        cell_of[player] = cell_at(players[player - 1].x, players[player - 1].y);
        next_in_cell[player] = first_in_cell[cell_of[player]];
        first_in_cell[cell_of[player]] = player;
    }
    for (guint i = 0; i < guards->len; i++) {
        Guard *guard = &g_array_index(guards, Guard, i);
        if (guard->foe != 0 && !sees(guard, &players[guard->foe - 1])) {
            guard->foe = 0;
            result--;
        }
        if (guard->foe == 0) {
            guard->foe = look_round(guard, players);
            result += guard->foe != 0;
        }
    }
}

static void arithmetic(void) {
    int64_t seed = 1 + result % 1000;
    for (int i = 1; i <= task.size; i++) {
        seed = next_seed(seed);
        result += seed % 8 < 7 ? seed % 100 : -50;
    }
}

static void lists(void) {
    GArray *list = g_array_new(FALSE, FALSE, sizeof(int64_t));
    for (int64_t i = 1; i <= task.size; i++) {
        int64_t item = i * 3;
        g_array_append_val(list, item);
    }
    int64_t *items = (int64_t *)(void *)list->data;
    for (int i = 1; i < task.size; i++)
        items[i] += items[i - 1];
    for (int i = 0; i < task.size; i++)
        result += items[i];
    g_array_unref(list);
}

static void groups(void) {
    for (Unit *unit = units; unit < units + task.size; unit++)
        if (unit->life < 50)
            result += ++unit->rage;
}

void loops_begin(const Task *given) {
    task = *given;
    units = g_new0(Unit, task.size);
    for (int i = 0; i < task.size; i++)
        units[i].life = 1 + i % 100;
}

void loops_run(void) {
    if (strcmp(task.mode, "arithmetic") == 0)
        arithmetic();
    else if (strcmp(task.mode, "lists") == 0)
        lists();
    else
        groups();
}
