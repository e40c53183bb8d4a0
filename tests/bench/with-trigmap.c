/* The works through Trigmap's public API. */
#include "bench/contest.h"
#include "trigmap.h"

#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { SPAWNS_PER_TICK = 1000, CHANGES_PER_TICK = 200, GUARDS_PER_DEATH = 5000 };

static Task task;
static trigmap_host *host;
static trigmap_world *world;
static trigmap_unit *units;
static trigmap_id wanted; /* the event, trigger or type that the work uses again and again */

static void must(trigmap_status status) {
    if (status != TRIGMAP_OK)
        give_up(trigmap_world_error(world));
}

static trigmap_id find(trigmap_category category, const char *name) {
    return trigmap_map_find(trigmap_host_map(host), category, name);
}

static void on_error(G_GNUC_UNUSED void *context, G_GNUC_UNUSED trigmap_world *in, const trigmap_diagnostic *error) {
    give_up(error->message);
}

static trigmap_world *make_world(void) {
    trigmap_world_options options = TRIGMAP_WORLD_OPTIONS_INIT;
    options.on_error = on_error;
    trigmap_diagnostics *errors = NULL;
    trigmap_world *made = trigmap_world_new(host, &options, &errors);
    if (made == NULL || trigmap_advance(made, 0) != TRIGMAP_OK)
        give_up(trigmap_diagnostics_text(errors));
    return made;
}

/* Without a text, the path is read. */
static void load(const Task *given, const char *path, const GString *text) {
    trigmap_diagnostics *errors = NULL;
    trigmap_map *map = text != NULL ? trigmap_load_memory(path, text->str, text->len, NULL, &errors)
                                    : trigmap_load_file(path, NULL, &errors);
    if (map == NULL)
        give_up(trigmap_diagnostics_text(errors));
    task = *given;
    host = trigmap_host_new(map);
    trigmap_map_free(map);
    world = make_world();
}

static trigmap_unit spawn(trigmap_id type, trigmap_id owner, Spot at) {
    static int spawned;
    trigmap_unit unit = 0;
    must(trigmap_unit_spawned(world, type, owner, (trigmap_point){at.x, at.y, 0}, 0, &unit));
    if (++spawned % SPAWNS_PER_TICK == 0)
        must(trigmap_advance(world, 0));
    return unit;
}

/* In rows of a thousand. */
static Spot parade_spot(int n) {
    int row = n / 1000;
    return (Spot){.x = n % 1000, .y = row};
}

static int64_t result_of(trigmap_world *of) {
    trigmap_value value;
    must(trigmap_get_variable(of, find(TRIGMAP_VARIABLES, "result"), &value));
    return value.as.integer;
}

int64_t work_result(void) {
    int64_t sum = result_of(world);
    trigmap_value value;
    if (strcmp(task.work, "damage") == 0) {
        for (int i = 0; i < HIT_UNITS; i++) {
            must(trigmap_get_field(world, units[i], find(TRIGMAP_UNIT_FIELDS, "rage"), &value));
            sum += value.as.integer * (i + 1);
        }
        must(trigmap_get_variable(world, find(TRIGMAP_VARIABLES, "total"), &value));
        sum += (int64_t)value.as.real;
    }
    return sum;
}

static GString *write_damage_map(const Task *given) {
    GString *map = g_string_new("<map format='1' name='damage'><unit_type name='bystander'/>"
                                "<property name='rage' type='int'/>"
                                "<variable name='result' type='int'/><variable name='total' type='real'/>");
    for (int i = 0; i < OWNERS; i++)
        g_string_append_printf(map, "<player name='player_%d'/>", i);
    for (int i = 0; i < given->size; i++) {
        g_string_append_printf(map,
                               "<unit_type name='type_%d' max_life='%d'/>"
                               "<trigger><events><unit_damaged unit='type_%d'/></events><conditions>"
                               "<check that='event.amount gt %d'/>"
                               "<check that='event.unit.life lt 900'/>"
                               "<check that='event.source.owner != event.unit.owner'/>"
                               "</conditions><actions>"
                               "<increase variable='result'/>"
                               "<increase variable='total' by='event.amount'/>"
                               "<increase variable='event.unit.rage'/>"
                               "</actions></trigger>",
                               i, FULL_LIFE, i, 3 + i % 5);
    }
    for (int i = 0; i < given->others; i++) {
        g_string_append_printf(map,
                               "<unit name='other_%d' type='bystander' owner='player_0' at='point(%d, -%d)'/>"
                               "<trigger><events><unit_damaged unit='other_%d'/></events>"
                               "<actions><increase variable='result' by='%d'/></actions></trigger>",
                               i, i % 1000, 1 + i / 1000, i, i);
    }
    return g_string_append(map, "</map>");
}

void damage_begin(const Task *given) {
    GString *map = write_damage_map(given);
    load(given, "damage.xml", map);
    g_string_free(map, TRUE);
    units = g_new(trigmap_unit, HIT_UNITS);
    trigmap_id first_type = find(TRIGMAP_UNIT_TYPES, "type_0");
    for (int i = 0; i < HIT_UNITS; i++)
        units[i] = spawn(first_type + i % task.size, 1 + i % OWNERS, parade_spot(i));
    must(trigmap_advance(world, 0));
}

void damage_tick(const Hit *hits, int64_t time) {
    if (task.mode[0] != '\0') {
        trigmap_hit batch[HITS_PER_TICK];
        for (int i = 0; i < HITS_PER_TICK; i++)
            batch[i] = (trigmap_hit){units[hits[i].unit], units[hits[i].source], hits[i].amount, hits[i].life};
        must(trigmap_units_damaged(world, batch, HITS_PER_TICK));
    } else {
        for (const Hit *hit = hits; hit < hits + HITS_PER_TICK; hit++)
            must(trigmap_unit_damaged(world, units[hit->unit], units[hit->source], hit->amount, hit->life));
    }
    must(trigmap_advance(world, time));
}

void waits_begin(const Task *given) {
    load(given, "waits.xml", NULL);
    wanted = find(TRIGMAP_EVENTS, "start");
}

void waits_start(int64_t seed) {
    trigmap_value value = trigmap_int_value(seed);
    must(trigmap_raise(world, wanted, &value, 1));
}

void waits_advance(int64_t time) {
    must(trigmap_advance(world, time));
}

typedef struct Guard {
    trigmap_unit unit;
    Spot post;
} Guard;

/* Only the work "ticks" has these: its guards, and the microseconds that each advance took. */
static GArray *guards, *advances;

void zone_begin(const Task *given, G_GNUC_UNUSED int side) {
    load(given, strstr(given->mode, "timers") != NULL ? "zone-timers.xml" : "zone.xml", NULL);
    wanted = find(TRIGMAP_UNIT_TYPES, "monster");
    units = g_new(trigmap_unit, task.others);
}

void zone_add_guard(Spot at) {
    Guard guard = {spawn(wanted, 0, at), at};
    if (guards != NULL)
        g_array_append_val(guards, guard);
}

static double thread_microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static void advance_with_deaths(int64_t time) {
    static int64_t seed = 1;
    for (guint i = 0; i < MAX(guards->len / GUARDS_PER_DEATH, 1); i++) {
        seed = next_seed(seed);
        Guard *guard = &g_array_index(guards, Guard, seed % guards->len);
        must(trigmap_unit_died(world, guard->unit, 0));
        must(trigmap_unit_spawned(world, wanted, 0, (trigmap_point){guard->post.x, guard->post.y, 0}, 0, &guard->unit));
    }
    double start = thread_microseconds();
    must(trigmap_advance(world, time));
    g_array_append_vals(advances, &(double){thread_microseconds() - start}, 1);
}

void zone_step(const Spot *players, int64_t time, G_GNUC_UNUSED bool beats) {
    for (int i = 0; i < task.others; i++)
        if (time == 0)
            units[i] = spawn(find(TRIGMAP_UNIT_TYPES, "hero"), 0, players[i]);
        else
            must(trigmap_unit_moved(world, units[i], (trigmap_point){players[i].x, players[i].y, 0}));
    if (advances != NULL)
        advance_with_deaths(time);
    else
        must(trigmap_advance(world, time));
    if (task.others == 0 && trigmap_next_due(world) != TRIGMAP_NEVER)
        give_up("a zone without players has something to do");
}

static bool discard(G_GNUC_UNUSED void *context, G_GNUC_UNUSED const void *bytes, G_GNUC_UNUSED size_t size) {
    return true;
}

static void start_recording(void) {
    trigmap_recording_options options = TRIGMAP_RECORDING_OPTIONS_INIT;
    options.write = discard;
    must(trigmap_recording_start(world, &options));
}

static int by_length(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* A zone in which one of 5,000 guards dies in each of `count` ticks, and is replaced. The mode may have the words
 * "recorded" and "timers". In microseconds for the median advance, and in place of bytes for the worst. */
static Score measure_ticks(const Task *given) {
    guards = g_array_new(FALSE, FALSE, sizeof(Guard));
    Zone zone = zone_make(given);
    if (strstr(task.mode, "recorded") != NULL)
        start_recording();
    advances = g_array_sized_new(FALSE, FALSE, sizeof(double), (guint)task.count);
    Score score = {.result = zone_play(&zone, MAX(task.count / STEPS_PER_BEAT, 1))};
    g_array_sort(advances, by_length);
    score.figure = g_array_index(advances, double, advances->len / 2);
    score.bytes = g_array_index(advances, double, advances->len - 1);
    zone_free(&zone);
    return score;
}

static void raise_army(int size) {
    units = g_new(trigmap_unit, size);
    for (int i = 0; i < size; i++)
        units[i] = spawn(find(TRIGMAP_UNIT_TYPES, "soldier"), 0, parade_spot(i));
    must(trigmap_advance(world, 0));
}

void loops_begin(const Task *given) {
    load(given, "loops.xml", NULL);
    wanted = find(TRIGMAP_TRIGGERS, task.mode);
    must(trigmap_set_variable(world, find(TRIGMAP_VARIABLES, "turns"), trigmap_int_value(task.size)));
    raise_army(task.size);
}

void loops_run(void) {
    must(trigmap_run(world, wanted, true));
    must(trigmap_advance(world, 0));
}

/* Of `size` watches, one has its input changed `count` times. In nanoseconds for each change. */
static Score measure_watches(const Task *given) {
    load(given, "watches.xml", NULL);
    raise_army(task.size);
    trigmap_id rage = find(TRIGMAP_UNIT_FIELDS, "rage");
    double start = cpu_seconds();
    for (int i = 1; i <= task.count; i++) {
        must(trigmap_unit_changed(world, units[task.size / 2], rage, trigmap_int_value(i % 10)));
        if (i % CHANGES_PER_TICK == 0)
            must(trigmap_advance(world, i));
    }
    return (Score){.figure = (cpu_seconds() - start) * 1e9 / task.count, .result = work_result()};
}

static GString *write_creature_map(int kinds, bool sleeps) {
    GString *map = g_string_new("<map format='1' name='creatures'><include library='sleeper'/><tag "
                                "name='heroes'/><variable name='result' type='int'/>");
    for (int i = 0; i < kinds; i++) {
        g_string_append_printf(
            map, "<unit_type name='kind_%d'><behave as='spells_%d'/>%s</unit_type><behavior name='spells_%d'>", i, i,
            sleeps ? "<behave as='sleeper(audience: heroes)'/>" : "", i);
        for (int spell = 0; spell < 2; spell++) {
            g_string_append_printf(map,
                                   "<trigger><events><every period='random(%ds, 60s)'/></events>"
                                   "<actions><increase variable='result'/></actions></trigger>",
                                   8 + spell + i % 20);
        }
        g_string_append(map, "</behavior>");
    }
    return g_string_append(map, "</map>");
}

/* `size` creatures of `others` kinds, each with two spell timers, for `count` seconds. In the mode "asleep" they are
 * sleepers, and nothing may be due. In microseconds for a game second, and bytes for a creature. */
static Score measure_creatures(const Task *given) {
    bool sleeps = strcmp(given->mode, "asleep") == 0;
    g_autoptr(GString) map = write_creature_map(given->others, sleeps);
    load(given, "creatures.xml", map);
    size_t before = trigmap_world_memory(world);
    for (int i = 0; i < task.size; i++)
        spawn(find(TRIGMAP_UNIT_TYPES, "kind_0") + i % task.others, 0, parade_spot(i));
    must(trigmap_advance(world, 0));
    double start = cpu_seconds();
    for (int64_t time = STEP_MS; time <= (int64_t)task.count * 1000; time += STEP_MS)
        must(trigmap_advance(world, time));
    if (sleeps && trigmap_next_due(world) != TRIGMAP_NEVER)
        give_up("a zone of sleepers has something to do");
    return (Score){(cpu_seconds() - start) * 1e6 / task.count,
                   (double)(trigmap_world_memory(world) - before) / task.size, work_result()};
}

/* `size` lookouts stroll to and fro for `count` seconds, with no enemy near. In the mode "walks" each
 * leg is reported, and else each step. In microseconds for a game second. The result is the sum of their places. */
static Score measure_strollers(const Task *given) {
    enum { LEG = 20, TICKS_PER_LEG = 50, APART = 13 };
    load(given, "strollers.xml", NULL);
    bool walks = strcmp(task.mode, "walks") == 0;
    units = g_new(trigmap_unit, task.size);
    for (int i = 0; i < task.size; i++)
        units[i] = spawn(find(TRIGMAP_UNIT_TYPES, "wolf"), find(TRIGMAP_PLAYERS, "wild"),
                         (Spot){.x = parade_spot(i).x * APART, .y = parade_spot(i).y * APART});
    spawn(find(TRIGMAP_UNIT_TYPES, "hero"), find(TRIGMAP_PLAYERS, "heroes"), (Spot){.x = -100});
    must(trigmap_advance(world, 0));
    double start = cpu_seconds();
    for (int tick = 0; tick < task.count * 1000 / STEP_MS; tick++) {
        bool goes_out = tick / TICKS_PER_LEG % 2 == 0;
        double share = walks ? 1 : (double)(tick % TICKS_PER_LEG + 1) / TICKS_PER_LEG;
        for (int i = 0; i < task.size && (!walks || tick % TICKS_PER_LEG == 0); i++) {
            trigmap_point to = {parade_spot(i).x * APART + LEG * (goes_out ? share : 1 - share),
                                parade_spot(i).y * APART, 0};
            must(walks ? trigmap_unit_walks(world, units[i], &to, 1, LEG * 1000.0 / TICKS_PER_LEG / STEP_MS)
                       : trigmap_unit_moved(world, units[i], to));
        }
        must(trigmap_advance(world, (int64_t)tick * STEP_MS));
    }
    must(trigmap_advance(world, (int64_t)task.count * 1000));
    Score score = {.figure = (cpu_seconds() - start) * 1e6 / task.count, .result = work_result()};
    for (int i = 0; i < task.size; i++) {
        trigmap_point at;
        must(trigmap_unit_position(world, units[i], &at));
        score.result += (int64_t)at.x;
    }
    return score;
}

/* Makes and starts `count` worlds of the map that the mode names. In microseconds and bytes for each. */
static Score measure_worlds(const Task *given) {
    load(given, given->mode, NULL);
    trigmap_world **worlds = g_new0(trigmap_world *, task.count);
    double before = peak_bytes();
    double start = cpu_seconds();
    for (int i = 0; i < task.count; i++)
        worlds[i] = make_world();
    Score score = {(cpu_seconds() - start) * 1e6 / task.count, (peak_bytes() - before) / task.count, 0};
    for (int i = 0; i < task.count; i++)
        trigmap_world_free(worlds[i]);
    g_free((void *)worlds);
    return score;
}

static gpointer play_worlds(gpointer sum) {
    int64_t own_sum = 0;
    for (int i = 0; i < task.count / task.size; i++) {
        trigmap_world *played = make_world();
        trigmap_advance(played, 60000);
        own_sum += result_of(played);
        trigmap_world_free(played);
    }
    *(int64_t *)sum = own_sum;
    return NULL;
}

/* `size` threads play `count` worlds of that map between them, a minute each. In elapsed microseconds for each. */
static Score measure_threads(const Task *given) {
    load(given, given->mode, NULL);
    GThread **threads = g_new(GThread *, task.size);
    int64_t *sums = g_new0(int64_t, task.size);
    Score score = {0};
    gint64 start = g_get_monotonic_time();
    for (int i = 0; i < task.size; i++)
        threads[i] = g_thread_new("worlds", play_worlds, &sums[i]);
    for (int i = 0; i < task.size; i++) {
        g_thread_join(threads[i]);
        score.result += sums[i];
    }
    score.figure = (double)(g_get_monotonic_time() - start) / task.count;
    g_free((void *)threads);
    g_free(sums);
    return score;
}

/* The same in processes, which share nothing: the most that this machine can give. */
static Score measure_processes(const Task *given) {
    load(given, given->mode, NULL);
    int ends[2];
    if (pipe(ends) != 0)
        give_up("there is no pipe");
    Score score = {0};
    int64_t sum = 0;
    gint64 start = g_get_monotonic_time();
    for (int i = 0; i < task.size; i++) {
        if (fork() == 0) {
            play_worlds(&sum);
            _exit(write(ends[1], &sum, sizeof sum) != sizeof sum);
        }
    }
    close(ends[1]);
    while (wait(NULL) > 0 && read(ends[0], &sum, sizeof sum) == sizeof sum)
        score.result += sum;
    score.figure = (double)(g_get_monotonic_time() - start) / task.count;
    close(ends[0]);
    return score;
}

static void restore(const trigmap_save *save) {
    size_t size = 0;
    const void *bytes = trigmap_save_bytes(save, &size);
    trigmap_diagnostics *errors = NULL;
    trigmap_save *read = trigmap_save_from_bytes(bytes, size, &errors);
    world = read != NULL ? trigmap_world_restore(host, NULL, read, &errors) : NULL;
    if (world == NULL)
        give_up(trigmap_diagnostics_text(errors));
    trigmap_save_free(read);
}

/* Makes and plays a zone, then takes the steps up to the one that the mode names: "afresh", "save" or "restore"; or
 * with "record" it starts a recording. In milliseconds for that last step, and the bytes of the save. The result comes
 * from playing on. */
static Score measure_save(const Task *given) {
    Score score = {0};
    double start = cpu_seconds();
    Zone zone = zone_make(given);
    zone_play(&zone, task.count);
    trigmap_save *save = NULL;
    if (strcmp(task.mode, "record") == 0) {
        start = cpu_seconds();
        start_recording();
    } else if (strcmp(task.mode, "afresh") != 0) {
        size_t size = 0;
        start = cpu_seconds();
        save = trigmap_save_world(world, NULL, 0);
        trigmap_save_bytes(save, &size);
        score.bytes = (double)size;
    }
    if (strcmp(task.mode, "restore") == 0) {
        trigmap_world_free(world);
        start = cpu_seconds();
        restore(save);
    }
    score.figure = (cpu_seconds() - start) * 1e3;
    score.result = zone_play(&zone, 4);
    trigmap_save_free(save);
    zone_free(&zone);
    return score;
}

const Work own_works[] = {
    {"save", measure_save},     {"watches", measure_watches},     {"creatures", measure_creatures},
    {"worlds", measure_worlds}, {"threads", measure_threads},     {"processes", measure_processes},
    {"ticks", measure_ticks},   {"strollers", measure_strollers}, {NULL, NULL}};
