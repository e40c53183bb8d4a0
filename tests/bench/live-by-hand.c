/* The live zone straight in C, in the way of live-best.lua. */
#include "bench/live.h"

#include <math.h>

enum { CELL = SIGHT, CELLS_IN_SIGHT = 9, BOOKED_TICKS = 64 };

typedef struct Hero {
    Spot at;
    double dx, dy;
    int steps, life;
} Hero;

typedef struct Guard {
    double post_x, post_y, x, y;
    Hero *foe;
    struct Guard *next; /* among the chasers, or those who come home in one tick */
    int ready;
    bool rests;
} Guard;

static Guard *guards, *chasers, *homecomers[BOOKED_TICKS];
static Hero *heroes;
static int hero_count, columns;
static int *starts, *listed; /* the guards that can see into each cell */
static int64_t fights;

static int cell_at(double x, double y) {
    return (int)(y / CELL + 1) * columns + (int)(x / CELL + 1);
}

static int cell_in_sight(const Guard *guard, int number) {
    return cell_at(guard->post_x - SIGHT, guard->post_y - SIGHT) + number / 3 * columns + number % 3;
}

void live_begin(const Task *task, double side) {
    columns = (int)(side / CELL) + 3;
    guards = g_new0(Guard, task->size);
    starts = g_new0(int, (size_t)columns *columns + 2);
    listed = g_new(int, (size_t)task->size *CELLS_IN_SIGHT);
    for (int i = 0; i < task->size; i++) {
        Spot post = live_place();
        guards[i] = (Guard){.post_x = post.x, .post_y = post.y, .rests = true};
        for (int k = 0; k < CELLS_IN_SIGHT; k++)
            starts[cell_in_sight(&guards[i], k)]++;
    }
    for (int cell = 1; cell <= columns * columns + 1; cell++)
        starts[cell] += starts[cell - 1];
    for (int i = 0; i < task->size * CELLS_IN_SIGHT; i++)
        listed[--starts[cell_in_sight(&guards[i / CELLS_IN_SIGHT], i % CELLS_IN_SIGHT)]] = i / CELLS_IN_SIGHT;
    hero_count = task->others;
    heroes = g_new0(Hero, hero_count);
    for (int i = 0; i < hero_count; i++)
        heroes[i].at = live_place();
}

static double square_of(double x, double y) {
    return x * x + y * y;
}

static void move_hero(Hero *hero) {
    if (hero->steps > 0) {
        hero->at.x += hero->dx;
        hero->at.y += hero->dy;
        hero->steps--;
    }
    int cell = cell_at(hero->at.x, hero->at.y);
    for (int k = starts[cell]; k < starts[cell + 1]; k++) {
        Guard *guard = &guards[listed[k]];
        if (guard->rests && square_of(guard->post_x - hero->at.x, guard->post_y - hero->at.y) <= SIGHT * SIGHT) {
            *guard =
                (Guard){guard->post_x, guard->post_y, guard->post_x, guard->post_y, hero, chasers, guard->ready, false};
            chasers = guard;
            fights++;
        }
    }
}

/* Returns in how many ticks it is home, or 0 if it goes on. */
static int chase(Guard *guard, int now) {
    const double step = GUARD_SPEED * STEP_MS / 1000.0;
    double dx = guard->foe->at.x - guard->x;
    double dy = guard->foe->at.y - guard->y;
    if (square_of(dx, dy) > REACH * REACH) {
        double share = step / sqrt(square_of(dx, dy));
        guard->x += dx * share;
        guard->y += dy * share;
        double square = square_of(guard->x - guard->post_x, guard->y - guard->post_y);
        return square > LEASH * LEASH ? (int)ceil(sqrt(square) / step) : 0;
    }
    if (now >= guard->ready) {
        guard->ready = now + COOLDOWN_MS;
        guard->foe->life = 99;
    }
    return 0;
}

void live_tick(int tick, int first, int gap) {
    for (int i = first; i < hero_count; i += gap) {
        Spot to;
        heroes[i].steps = live_turn(heroes[i].at, &to);
        heroes[i].dx = (to.x - heroes[i].at.x) / heroes[i].steps;
        heroes[i].dy = (to.y - heroes[i].at.y) / heroes[i].steps;
    }
    for (int i = 0; i < hero_count; i++)
        move_hero(&heroes[i]);
    for (Guard **link = &chasers; *link != NULL;) {
        Guard *guard = *link;
        int ticks = chase(guard, tick * STEP_MS);
        if (ticks == 0) {
            link = &guard->next;
            continue;
        }
        *link = guard->next;
        guard->next = homecomers[(tick + ticks) % BOOKED_TICKS];
        homecomers[(tick + ticks) % BOOKED_TICKS] = guard;
    }
    for (Guard *guard = g_steal_pointer(&homecomers[tick % BOOKED_TICKS]); guard != NULL; guard = guard->next)
        guard->rests = true;
}

int64_t live_fights(void) {
    return fights;
}
