/* Plays a map in the sandbox, writes down what happens, and compares the transcripts. */
#include "proof/play.h"

#include "run/store/collect.h"
#include "sandbox/trigmap-sandbox.h"

#include <string.h>

typedef struct Transcript {
    GString *all;    /* with the trace */
    GString *shown;  /* without */
    GString *errors; /* a save doesn't keep their counts */
    char *save;      /* or NULL */
    unsigned lines;
    trigmap_time end;
} Transcript;

typedef struct Table {
    const Game *game;
    const Manner *manner;
    trigmap_map *map;
    Transcript *transcript;
    trigmap_sandbox *sandbox;
    trigmap_world *world;
    GRand *edits;
} Table;

char *source_path(const char *relative) {
    const char *top = g_getenv("top_srcdir");
    return g_build_filename(top != NULL ? top : ".", relative, NULL);
}

static bool read_shared(void *context, const char *path, trigmap_file *file) {
    static const char *const shared[] = {"tests/maps/world.xml", "tests/run/api/maps/game.xml",
                                         "tests/run/api/maps/bank.xml"};
    static char *texts[G_N_ELEMENTS(shared)];
    (void)context;
    g_autofree char *name = g_path_get_basename(path);
    for (size_t i = 0; i < G_N_ELEMENTS(shared); i++) {
        if (strcmp(strrchr(shared[i], '/') + 1, name) == 0) {
            g_autofree char *whole = source_path(shared[i]);
            return (texts[i] != NULL || g_file_get_contents(whole, &texts[i], NULL, NULL)) &&
                   trigmap_file_write(file, texts[i], strlen(texts[i])) == TRIGMAP_OK;
        }
    }
    return false;
}

trigmap_map *load_game(const Game *game, bool plain, trigmap_diagnostics **errors) {
    static const char *const folders[] = {"/maps", NULL};
    trigmap_load_options options = TRIGMAP_LOAD_OPTIONS_INIT;
    options.read = read_shared;
    options.allowed_folders = folders;
    options.limits = &game->limits;
    options.unoptimised = plain;
    return trigmap_load_memory("/maps/some/folder/map.xml", game->text, game->size, &options, errors);
}

G_GNUC_PRINTF(2, 3) static void show(Transcript *transcript, const char *format, ...) {
    size_t start = transcript->shown->len;
    va_list args;
    va_start(args, format);
    g_string_append_vprintf(transcript->shown, format, args);
    va_end(args);
    g_string_append(transcript->all, transcript->shown->str + start);
}

static void on_output(void *context, trigmap_world *world, const trigmap_sandbox_output *output) {
    (void)world;
    show(context, "%" G_GINT64_FORMAT " shows %d %s %s to %u\n", (gint64)output->time, (int)output->kind, output->name,
         output->text, output->player);
}

static void on_trace(void *context, trigmap_world *world, const trigmap_trace *trace) {
    Transcript *transcript = context;
    (void)world;
    transcript->lines++;
    g_string_append_printf(transcript->all, "%" G_GINT64_FORMAT " trigger %u at %u:%u: %s\n", (gint64)trace->time,
                           trace->trigger, trace->place.line, trace->place.column, trace->text);
}

void collect_eagerly(trigmap_world *world, bool in_steps) {
    world->heap.eagerness = in_steps ? TM_COLLECTS_A_BIT_ALWAYS : TM_COLLECTS_ALL_ALWAYS;
    tm_expect_garbage(world);
}

static void open_table(Table *table, const trigmap_save *save) {
    trigmap_world_options options = TRIGMAP_WORLD_OPTIONS_INIT;
    options.seed = table->game->seed;
    options.limits = &table->game->limits;
    options.utc_offset = UTC_OFFSET;
    options.unindexed = table->manner->plain;
    options.on_trace = table->manner->untraced ? NULL : on_trace;
    options.trace_context = table->transcript;
    table->sandbox = trigmap_sandbox_new(table->map, on_output, table->transcript);
    trigmap_host *host = trigmap_sandbox_host(table->sandbox);
    if (save == NULL) {
        table->world = trigmap_world_new(host, &options, NULL);
    } else {
        trigmap_diagnostics *errors = NULL;
        size_t size = 0;
        const void *blob = trigmap_save_blob(save, &size);
        trigmap_sandbox_load(table->sandbox, blob, size);
        table->world =
            (table->manner->editing ? trigmap_world_carry_over : trigmap_world_restore)(host, &options, save, &errors);
        show(table->transcript, "%s", trigmap_diagnostics_text(errors));
        trigmap_diagnostics_free(errors);
    }
    if (table->world != NULL && table->manner->collecting)
        collect_eagerly(table->world, table->manner->in_steps);
}

static void close_table(const Table *table) {
    trigmap_world_free(table->world);
    trigmap_sandbox_free(table->sandbox);
}

static trigmap_save *save_table(const Table *table) {
    size_t size = 0;
    const void *blob = trigmap_sandbox_save(table->sandbox, table->world, &size);
    return trigmap_save_world(table->world, blob, size);
}

/* Writes about half of the map's labels in capitals. That moves nothing, so the places in the trace stay the same. */
static trigmap_map *edit_texts(const Table *table) {
    g_autofree char *text = g_strndup(table->game->text, table->game->size);
    for (char *at = text; (at = strstr(at, LABEL)) != NULL; at++)
        if (g_rand_boolean(table->edits))
            memcpy(at, EDITED_LABEL, strlen(LABEL)); /* NOLINT(bugprone-not-null-terminated-result): it is mid-text */
    Game edited = *table->game;
    edited.text = text;
    return load_game(&edited, false, NULL);
}

static void carry_over(Table *table) {
    trigmap_save *save = save_table(table);
    close_table(table);
    trigmap_map_free(table->map);
    table->map = edit_texts(table);
    open_table(table, save);
    trigmap_save_free(save);
    trigmap_sandbox_advance(table->sandbox, table->world, trigmap_now(table->world));
}

static void reload(Table *table) {
    uint64_t hash = trigmap_world_hash(table->world);
    trigmap_save *save = save_table(table);
    close_table(table);
    open_table(table, save);
    trigmap_save_free(save);
    if (trigmap_world_hash(table->world) != hash)
        show(table->transcript, "the restored world has another hash\n");
    trigmap_sandbox_advance(table->sandbox, table->world, trigmap_now(table->world));
}

static void show_end(const Table *table) {
    const trigmap_diagnostics *errors = trigmap_run_errors(table->world);
    for (size_t i = 0; i < trigmap_diagnostics_count(errors); i++) {
        const trigmap_diagnostic *error = trigmap_diagnostics_get(errors, i);
        g_string_append_printf(table->transcript->errors, "%" G_GINT64_FORMAT " error at %u:%u, %u times: %s\n",
                               (gint64)error->time, error->place.line, error->place.column, (unsigned)error->count,
                               error->message);
    }
    for (trigmap_id id = 1; id <= trigmap_map_count(table->map, TRIGMAP_VARIABLES); id++) {
        const trigmap_info *variable = trigmap_map_info(table->map, TRIGMAP_VARIABLES, id);
        trigmap_value value;
        if (trigmap_get_variable(table->world, id, &value) == TRIGMAP_OK) {
            const char *text = trigmap_format(table->world, variable->type, value);
            show(table->transcript, "%s ends as %s\n", variable->name, text != NULL ? text : "too long a text");
        }
    }
}

static void play_on(Table *table, trigmap_time until, unsigned most_lines) {
    Transcript *transcript = table->transcript;
    trigmap_time tick = table->manner->tick;
    for (trigmap_time time = 0;;) {
        trigmap_sandbox_advance(table->sandbox, table->world, time);
        transcript->end = time;
        if (time >= until || trigmap_game_over(table->world, NULL) || (most_lines && transcript->lines > most_lines))
            return;
        if (table->manner->reloading)
            (table->manner->editing ? carry_over : reload)(table);
        time = tick > 0 ? time + tick : trigmap_sandbox_next_due(table->sandbox, table->world);
        time = MIN(time, until);
    }
}

static const Manner saving = {.name = "to be saved"};

static Transcript play(const Game *game, trigmap_map *map, const Manner *manner, const Transcript *first) {
    Transcript transcript = {.all = g_string_new(NULL), .shown = g_string_new(NULL), .errors = g_string_new(NULL)};
    Table table = {.game = game,
                   .manner = manner,
                   .map = trigmap_map_retain(map),
                   .transcript = &transcript,
                   .edits = g_rand_new_with_seed((guint32)game->seed)};
    open_table(&table, NULL);
    if (table.world != NULL) {
        play_on(&table, first != NULL ? first->end : game->until, first != NULL ? 0 : game->most_lines);
        show_end(&table);
    }
    if (manner == &saving) {
        size_t size = 0;
        trigmap_save *save = save_table(&table);
        const char *bytes = trigmap_save_bytes(save, &size);
        transcript.save = g_strndup(bytes, size);
        trigmap_save_free(save);
    }
    close_table(&table);
    trigmap_map_free(table.map);
    g_rand_free(table.edits);
    return transcript;
}

static void clear_transcript(Transcript *transcript) {
    g_string_free(transcript->all, TRUE);
    g_string_free(transcript->shown, TRUE);
    g_string_free(transcript->errors, TRUE);
}

char *find_difference(const char *name, const char *wanted, const char *got) {
    size_t line = 0;
    size_t before = 0;
    size_t at = 0;
    for (; wanted[at] == got[at] && wanted[at] != '\0'; at++) {
        if (wanted[at] == '\n') {
            before = line;
            line = at + 1;
        }
    }
    if (wanted[at] == got[at])
        return NULL;
    return g_strdup_printf("%s, after\n  %.*swanted\n  %.*s\nbut got\n  %.*s", name, (int)(line - before),
                           wanted + before, (int)strcspn(wanted + line, "\n"), wanted + line,
                           (int)strcspn(got + line, "\n"), got + line);
}

char *compare_manners(const Game *game, trigmap_map *map, const Manner *manners, size_t count) {
    Transcript first = play(game, map, &manners[0], NULL);
    char *difference = NULL;
    for (size_t i = 1; i < count && difference == NULL; i++) {
        const Manner *manner = &manners[i];
        trigmap_map *own = manner->plain ? load_game(game, true, NULL) : trigmap_map_retain(map);
        if (own == NULL) {
            difference = g_strdup_printf("%s, the map doesn't load", manner->name);
            break;
        }
        Transcript other = play(game, own, manner, &first);
        if (manner->editing)
            g_string_replace(other.all, EDITED_LABEL, LABEL, 0);
        difference = manner->untraced ? find_difference(manner->name, first.shown->str, other.shown->str)
                                      : find_difference(manner->name, first.all->str, other.all->str);
        if (difference == NULL && !manner->reloading)
            difference = find_difference(manner->name, first.errors->str, other.errors->str);
        clear_transcript(&other);
        trigmap_map_free(own);
    }
    clear_transcript(&first);
    return difference;
}

char *transcribe(const Game *game, trigmap_map *map) {
    Transcript transcript = play(game, map, &(Manner){.name = "traced"}, NULL);
    char *all = g_strconcat(transcript.all->str, transcript.errors->str, NULL);
    clear_transcript(&transcript);
    return all;
}

char *save_at_end(const Game *game, trigmap_map *map) {
    Transcript transcript = play(game, map, &saving, NULL);
    clear_transcript(&transcript);
    return transcript.save;
}
