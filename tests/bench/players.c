/* players WORK COUNT SIZE MODE: the works with many players, which have no rivals. It prints "FIGURE BYTES RESULT". */
#include "bench/contest.h"
#include "trigmap.h"

#include <stdlib.h>
#include <string.h>

enum { PRESENT_PLAYERS = 10, KILLS_PER_TICK = 200, WILD = 1 };

static trigmap_map *map;
static trigmap_world *world;
static int64_t messages;

typedef struct Account {
    trigmap_id player;
    trigmap_unit hero;
} Account;

static void must(bool holds) {
    if (!holds)
        give_up(trigmap_world_error(world));
}

static void settle(void) {
    must(trigmap_advance(world, trigmap_now(world)) == TRIGMAP_OK);
}

static int64_t result(void) {
    trigmap_value value;
    must(trigmap_get_variable(world, trigmap_map_find(map, TRIGMAP_VARIABLES, "result"), &value) == TRIGMAP_OK);
    return value.as.integer + messages;
}

static trigmap_unit spawn(const char *type, trigmap_id owner, int number) {
    trigmap_unit unit = 0;
    int row = number / 1000;
    trigmap_point at = {number % 1000, row, 0};
    must(trigmap_unit_spawned(world, trigmap_map_find(map, TRIGMAP_UNIT_TYPES, type), owner, at, 0, &unit) ==
         TRIGMAP_OK);
    return unit;
}

/* The behavior "units" goes on the hero, and any other on the player. */
static Account log_in(int number, const char *behavior) {
    Account account = {0};
    g_autofree char *name = g_strdup_printf("account_%06d", number);
    must(trigmap_add_player(world, name, &account.player) == TRIGMAP_OK);
    must(trigmap_player_joined(world, account.player) == TRIGMAP_OK);
    account.hero = spawn("hero", account.player, number);
    trigmap_value holder = strcmp(behavior, "units") == 0 ? trigmap_unit_value(account.hero)
                                                          : trigmap_id_value(TRIGMAP_PLAYER, account.player);
    must(trigmap_attach(world, holder, trigmap_map_find(map, TRIGMAP_BEHAVIORS, behavior), NULL, 0) == TRIGMAP_OK);
    settle();
    return account;
}

static Account *log_all_in(int count, const char *behavior) {
    Account *accounts = g_new0(Account, count);
    for (int i = 0; i < count; i++)
        accounts[i] = log_in(i, behavior);
    return accounts;
}

/* Random ones of `size` heroes kill `count` wolves. In nanoseconds for each kill, without the wolf's making. */
static Score measure_kills(const Task *task) {
    Account *accounts = log_all_in(task->size, task->mode);
    int64_t seed = 1;
    double seconds = 0;
    for (int tick = 0; tick < task->count / KILLS_PER_TICK; tick++) {
        trigmap_unit wolves[KILLS_PER_TICK];
        for (int i = 0; i < KILLS_PER_TICK; i++)
            wolves[i] = spawn("wolf", WILD, i);
        settle();
        double start = cpu_seconds();
        for (int i = 0; i < KILLS_PER_TICK; i++) {
            seed = next_seed(seed);
            must(trigmap_unit_died(world, wolves[i], accounts[seed % task->size].hero) == TRIGMAP_OK);
        }
        settle();
        seconds += cpu_seconds() - start;
    }
    g_free(accounts);
    return (Score){.figure = seconds * 1e9 / task->count, .result = result()};
}

/* `size` players come and leave without being removed, and then the trigger that the mode names runs `count` times. In
 * microseconds for each. */
static Score measure_visitors(const Task *task) {
    for (int i = 0; i < task->size + PRESENT_PLAYERS; i++) {
        Account account = log_in(i, "players");
        if (i < task->size) {
            must(trigmap_unit_removed(world, account.hero) == TRIGMAP_OK);
            must(trigmap_player_left(world, account.player) == TRIGMAP_OK);
        }
    }
    trigmap_id trigger = trigmap_map_find(map, TRIGMAP_TRIGGERS, task->mode);
    double start = cpu_seconds();
    for (int i = 0; i < task->count; i++) {
        must(trigmap_run(world, trigger, true) == TRIGMAP_OK);
        settle();
    }
    return (Score){.figure = (cpu_seconds() - start) * 1e6 / task->count, .result = result()};
}

/* `count` accounts come and go, `size` at a time. In microseconds for each; and by the mode the process's peak
 * "memory", or the size of a "save" at the end. */
static Score measure_accounts(const Task *task) {
    Account *accounts = g_new0(Account, task->size);
    double start = cpu_seconds();
    for (int i = 0; i < task->count; i++) {
        Account *account = &accounts[i % task->size];
        if (account->player != 0)
            must(trigmap_remove_player(world, account->player) == TRIGMAP_OK);
        *account = log_in(i, "quest");
        must(trigmap_unit_died(world, spawn("wolf", WILD, 0), account->hero) == TRIGMAP_OK);
        must(trigmap_advance(world, i) == TRIGMAP_OK);
    }
    Score score = {(cpu_seconds() - start) * 1e6 / task->count, peak_bytes(), result()};
    if (strcmp(task->mode, "save") == 0) {
        size_t size = 0;
        trigmap_save *save = trigmap_save_world(world, NULL, 0);
        must(trigmap_save_bytes(save, &size) != NULL);
        trigmap_save_free(save);
        score.bytes = (double)size;
    }
    g_free(accounts);
    return score;
}

/* One of `size` players is exported, removed and imported `count` times, and kills a wolf after each. In microseconds
 * for the step that the mode names, and the bytes that travel. */
static Score measure_travel(const Task *task) {
    Account *accounts = log_all_in(task->size, "quest");
    trigmap_export_options options = TRIGMAP_EXPORT_OPTIONS_INIT;
    options.units = true;
    double exporting = 0;
    double importing = 0;
    size_t size = 0;
    for (int i = 0; i < task->count; i++) {
        Account *account = &accounts[i % task->size];
        double start = cpu_seconds();
        trigmap_save *save = trigmap_export_player(world, account->player, &options);
        const void *bytes = trigmap_save_bytes(save, &size);
        exporting += cpu_seconds() - start;
        must(bytes != NULL && trigmap_remove_player(world, account->player) == TRIGMAP_OK);

        start = cpu_seconds();
        trigmap_value units = trigmap_none_value();
        trigmap_save *read = trigmap_save_from_bytes(bytes, size, NULL);
        account->player = trigmap_import_player(world, read, NULL, &units, NULL);
        importing += cpu_seconds() - start;
        must(account->player != 0 && units.as.list.count == 1);
        account->hero = units.as.list.items[0].as.unit;
        must(trigmap_unit_died(world, spawn("wolf", WILD, 0), account->hero) == TRIGMAP_OK);
        settle();
        trigmap_save_free(read);
        trigmap_save_free(save);
    }
    g_free(accounts);
    return (Score){(strcmp(task->mode, "export") == 0 ? exporting : importing) * 1e6 / task->count, (double)size,
                   result()};
}

static void on_message(G_GNUC_UNUSED void *context, G_GNUC_UNUSED const trigmap_call *call) {
    messages++;
}

static void on_error(G_GNUC_UNUSED void *context, G_GNUC_UNUSED trigmap_world *in, const trigmap_diagnostic *error) {
    give_up(error->message);
}

int main(int argc, char **argv) {
    static const Work works[] = {{"kills", measure_kills},
                                 {"visitors", measure_visitors},
                                 {"accounts", measure_accounts},
                                 {"travel", measure_travel},
                                 {NULL, NULL}};
    const Work *work = argc == 5 ? find_work(works, argv[1]) : NULL;
    if (work == NULL)
        give_up("usage, in tests/bench: players WORK COUNT SIZE MODE");
    trigmap_diagnostics *errors = NULL;
    map = trigmap_load_file("players.xml", NULL, &errors);
    if (map == NULL)
        give_up(trigmap_diagnostics_text(errors));
    trigmap_host *host = trigmap_host_new(map);
    trigmap_bind(host, "message", on_message, NULL);
    trigmap_world_options options = TRIGMAP_WORLD_OPTIONS_INIT;
    options.on_error = on_error;
    world = trigmap_world_new(host, &options, &errors);
    if (world == NULL)
        give_up(trigmap_diagnostics_text(errors));
    settle();
    print_score(work->measure(&(Task){argv[1], read_number(argv[2]), read_number(argv[3]), 0, argv[4]}));
    return EXIT_SUCCESS;
}
