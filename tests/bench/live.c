/* Plays the live zone for `count` seconds. It prints the microseconds for each, the bytes of a guard, and the fights.
 */
#include "bench/live.h"

#include <math.h>
#include <stdlib.h>

static int64_t seed = 1;
static double side;

static double draw(void) {
    seed = next_seed(seed);
    return (double)seed / 2147483647;
}

Spot live_place(void) {
    double x = draw() * side;
    return (Spot){.x = x, .y = draw() * side};
}

int live_turn(Spot from, Spot *to) {
    const double way = HERO_SPEED * TICKS_PER_TURN * STEP_MS / 1000.0;
    double angle = draw() * 2 * G_PI;
    *to = (Spot){.x = fmin(fmax(from.x + way * cos(angle), 0), side),
                 .y = fmin(fmax(from.y + way * sin(angle), 0), side)};
    return (int)fmax(floor(hypot(to->x - from.x, to->y - from.y) / way * TICKS_PER_TURN + 0.5), 1);
}

int main(int argc, char **argv) {
    if (argc != 4)
        give_up("usage, in tests/bench: PROGRAM SECONDS GUARDS HEROES");
    Task task = {"live", read_number(argv[1]), read_number(argv[2]), read_number(argv[3]), ""};
    side = sqrt(task.size * 160.0);
    double before = peak_bytes();
    live_begin(&task, side);
    double bytes = (peak_bytes() - before) / task.size;
    double start = cpu_seconds();
    for (int tick = 1; tick <= task.count * 1000 / STEP_MS; tick++)
        live_tick(tick, tick == 1 ? 0 : tick % TICKS_PER_TURN, tick == 1 ? 1 : TICKS_PER_TURN);
    print_score((Score){(cpu_seconds() - start) * 1e6 / task.count, bytes, live_fights()});
    return EXIT_SUCCESS;
}
