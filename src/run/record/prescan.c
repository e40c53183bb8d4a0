/* Goes through a whole recording before any of it is replayed: reads its head, refuses it if it is damaged, and notes
 * the last line that names each unit, so that the replay keeps the unit that long whenever its collector runs. */
#include "run/record/prescan.h"

#include "base/digest.h"
#include "run/api/world.h"
#include "run/record/journal.h"
#include "run/record/perform.h"
#include "run/record/values.h"

#include <string.h>

typedef struct Scanner {
    TmPrescan *prescan;
    trigmap_host *host;
    const TmBinding *like;
    bool in_body, ended;
    bool may_call;            /* the last line was an advance, a call of the host inside a call, or a call's end */
    size_t advance;           /* the line of the advance that hasn't ended; or 0 */
    trigmap_time time_before; /* that advance */
    trigmap_time time;
    uint64_t sum; /* of the lines before this one */
} Scanner;

static void bind(Scanner *scanner, const TmBindingWord *kind, uint32_t id, bool has_stop) {
    TmBinding *binding = &tm_bindings_of(scanner->host, kind)[id];
    binding->context = scanner->like->context;
    if (kind->category == TRIGMAP_ORDERS && !binding->is_hold) {
        binding->start = scanner->like->start;
        binding->stop = has_stop ? scanner->like->stop : NULL;
    } else if (kind->category == TRIGMAP_UNIT_FIELDS || kind->category == TRIGMAP_PLAYER_FIELDS) {
        const TmVariable *field = (const TmVariable *)binding->decl;
        binding->call = field->read_only || field->type->has_lists ? NULL : scanner->like->call;
    } else {
        binding->call = scanner->like->call;
    }
}

/* An edited map may use what the recorded host left unbound. Its first call is then where the replay diverges. */
static void bind_what_must_be(Scanner *scanner) {
    const TmMap *map = scanner->host->map;
    for (const TmBindingWord *kind = tm_binding_words; kind->word != NULL; kind++) {
        for (uint32_t id = 1; id <= tm_map_count(map, kind->category); id++) {
            const TmDecl *decl = tm_map_get(map, kind->category, id);
            bool is_entry = kind->category == TRIGMAP_ACTIONS || kind->category == TRIGMAP_FUNCTIONS;
            if (kind->category == TRIGMAP_ORDERS || (is_entry && decl->origin != TRIGMAP_BUILT_IN))
                bind(scanner, kind, id, false);
        }
    }
}

static void read_binding(Scanner *scanner, TmItems *line) {
    const TmBindingWord *kind = tm_binding_words;
    while (kind->word != NULL && !tm_item_is(line, kind->word))
        kind++;
    if (kind->word == NULL) {
        tm_item_problem(line, "'%s' is nothing that can be bound", tm_item_word(line));
        return;
    }
    const TmDecl *decl = tm_find_recorded(scanner->host->map, kind->category, tm_item_word(line));
    bool has_stop = tm_item_is(line, "stop");
    if (decl != NULL)
        bind(scanner, kind, decl->id, has_stop);
}

static void read_limit(TmPrescan *prescan, TmItems *line) {
    for (const TmLimitWord *limit = tm_limit_words; limit->word != NULL; limit++) {
        if (tm_item_is(line, limit->word)) {
            *tm_limit_of(&prescan->limits, limit) = tm_item_count(line, 10);
            return;
        }
    }
    tm_item_problem(line, "there is no limit '%s'", tm_item_word(line));
}

static void read_option(TmPrescan *prescan, TmItems *line) {
    if (tm_item_is(line, "host_reports_approaches"))
        prescan->options.host_reports_approaches = true;
    else if (tm_item_is(line, "unindexed"))
        prescan->options.unindexed = true;
    else
        tm_item_problem(line, "there is no option '%s'", tm_item_word(line));
}

static void read_head_line(Scanner *scanner, TmItems *line) {
    TmPrescan *prescan = scanner->prescan;
    if (tm_item_mark(line, '|')) {
        g_string_append_c(g_string_append_len(prescan->save, line->at, line->end - line->at), '\n');
        line->at = line->end;
    } else if (tm_item_is(line, "engine")) {
        prescan->same_engine = strcmp(tm_item_text(line), trigmap_version()) == 0;
    } else if (tm_item_is(line, "map")) {
        tm_item_text(line);
    } else if (tm_item_is(line, "fingerprint")) {
        prescan->fingerprint = tm_item_count(line, 16);
    } else if (tm_item_is(line, "seed")) {
        prescan->options.seed = tm_item_count(line, 10);
    } else if (tm_item_is(line, "clock")) {
        prescan->options.start_time = tm_item_int(line);
        prescan->options.utc_offset = tm_item_int(line);
    } else if (tm_item_is(line, "option")) {
        read_option(prescan, line);
    } else if (tm_item_is(line, "limit")) {
        read_limit(prescan, line);
    } else if (tm_item_is(line, "bind")) {
        read_binding(scanner, line);
    } else if (tm_item_is(line, "from")) {
        prescan->is_running = tm_item_is(line, "running");
        if (!prescan->is_running && !tm_item_is(line, "restored"))
            tm_item_problem(line, "'running' or 'restored' is missing");
    } else if (tm_item_is(line, "begin")) {
        scanner->in_body = true;
        /* In later versions, what the host had prepared comes first, up to `ready`. */
        prescan->index.last_whole = prescan->index.version == 1 ? prescan->line : 0;
    } else {
        tm_item_problem(line, "no line of a head starts with '%s'", tm_item_word(line));
    }
}

static void note_mentions(TmPrescan *prescan, TmItems *line) {
    for (char next = tm_item_peek(line); next != '\0'; next = tm_item_peek(line)) {
        int64_t key = 0;
        if (next == '"')
            tm_item_text(line);
        else if (strchr("[]{}=;", next) != NULL)
            line->at++;
        else
            key = tm_unit_key(tm_item_word(line));
        TmMention *mention = key != 0 ? g_hash_table_lookup(prescan->mentions, &key) : NULL;
        if (key != 0 && mention == NULL) {
            mention = g_new0(TmMention, 1);
            mention->key = key;
            g_hash_table_add(prescan->mentions, mention);
        }
        if (mention != NULL)
            mention->last_line = prescan->line;
    }
}

static void mark_whole(Scanner *scanner) {
    scanner->prescan->index.last_whole = scanner->prescan->line;
}

/* Version 1 has no line for the end of an advance, so any line that can't be a part of one ends it. */
static void leave_advance(Scanner *scanner) {
    if (scanner->advance != 0)
        scanner->prescan->index.last_whole = scanner->prescan->line - 1;
    scanner->advance = 0;
}

static void read_time(Scanner *scanner, TmItems *line, trigmap_time earliest, trigmap_time latest) {
    scanner->time = tm_item_int(line);
    if (scanner->time < earliest || scanner->time > latest) {
        tm_item_problem(line, "time can't go from %" G_GINT64_FORMAT " ms to %" G_GINT64_FORMAT " ms", (gint64)earliest,
                        (gint64)scanner->time);
    }
}

static void read_advance(Scanner *scanner, TmItems *line) {
    scanner->time_before = scanner->time;
    read_time(scanner, line, scanner->time, TRIGMAP_TIME_MAX);
    scanner->advance = scanner->prescan->line;
    scanner->may_call = true;
}

static void read_done(Scanner *scanner, TmItems *line) {
    if (scanner->advance == 0)
        tm_item_problem(line, "no advance is going on");
    scanner->advance = 0;
    mark_whole(scanner);
}

static void read_stopped(Scanner *scanner, TmItems *line) {
    TmStoppedAdvance stop = {.line = scanner->advance, .cascades = tm_item_count(line, 10)};
    read_time(scanner, line, scanner->time_before, scanner->time);
    stop.time = scanner->time;
    g_array_append_val(scanner->prescan->index.stops, stop);
    read_done(scanner, line);
}

static void read_handle(Scanner *scanner, TmItems *line) {
    TmItems rest = *line;
    bool is_unit = tm_unit_key(tm_item_word(&rest)) != 0;
    uint64_t handle = tm_item_count(&rest, 10);
    if (!tm_item_finish(&rest) || !is_unit || (uint32_t)handle >= INT32_MAX / 2 || handle >> 32 > TM_LAST_GENERATION)
        tm_item_problem(line, "a unit that was made, and its handle, are missing");
    note_mentions(scanner->prescan, line);
}

static void read_blob(Scanner *scanner, TmItems *line) {
    TmLineIndex *index = &scanner->prescan->index;
    tm_item_peek(line);
    index->blob = *line;
    while (line->at < line->end && (g_ascii_isalnum(*line->at) || strchr("+/=", *line->at) != NULL))
        line->at++;
    if (line->at < line->end || (line->end - index->blob.at) % 4 != 0)
        tm_item_problem(line, "the blob isn't in base 64");
    index->last_blob = scanner->prescan->line;
    mark_whole(scanner);
}

static void read_ready(Scanner *scanner, G_GNUC_UNUSED TmItems *line) {
    mark_whole(scanner);
}

/* A check changes nothing, so a world that was whole before it still is. */
static void pass_check(Scanner *scanner) {
    if (scanner->prescan->index.last_whole == scanner->prescan->line - 1)
        mark_whole(scanner);
}

static void read_hash(Scanner *scanner, TmItems *line) {
    tm_item_count(line, 16);
    pass_check(scanner);
}

static void read_slices(Scanner *scanner, TmItems *line) {
    uint64_t first = tm_item_count(line, 10);
    if (first >= TM_SLICE_COUNT || tm_item_count(line, 10) > TM_SLICE_COUNT)
        tm_item_problem(line, "there are only %d slices", TM_SLICE_COUNT);
    read_hash(scanner, line);
}

static void read_sum(Scanner *scanner, TmItems *line) {
    if (tm_item_count(line, 16) != scanner->sum)
        tm_item_problem(line, "the checksum is wrong: something before this line has been changed");
    pass_check(scanner);
}

static void read_end(Scanner *scanner, G_GNUC_UNUSED TmItems *line) {
    scanner->ended = true;
    mark_whole(scanner);
}

/* False if the word starts none of the lines that stand outside all calls and aren't the host's own calls. */
static bool read_outer_line(Scanner *scanner, TmItems *line, const char *word) {
    static const struct {
        const char *word;
        void (*read)(Scanner *scanner, TmItems *line);
        bool may_be_in_advance;
    } kinds[] = {{"advance", read_advance, false}, {"done", read_done, true},      {"stopped", read_stopped, true},
                 {"handle", read_handle, true},    {"blob", read_blob, false},     {"ready", read_ready, false},
                 {"hash", read_hash, false},       {"slices", read_slices, false}, {"sum", read_sum, false},
                 {"end", read_end, false}};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (strcmp(word, kinds[i].word) == 0) {
            if (scanner->prescan->index.open_calls->len > 0)
                tm_item_problem(line, "'%s' stands inside a call", word);
            if (!kinds[i].may_be_in_advance)
                leave_advance(scanner);
            scanner->may_call = false;
            kinds[i].read(scanner, line);
            return true;
        }
    }
    return false;
}

static void read_body_line(Scanner *scanner, TmItems *line) {
    GArray *calls = scanner->prescan->index.open_calls;
    const char *word = tm_item_word(line);
    if (scanner->ended) {
        tm_item_problem(line, "there is more after the end");
    } else if (tm_is_recorded_call(word)) {
        scanner->may_call = calls->len > 0;
        if (calls->len == 0)
            leave_advance(scanner);
    } else if (strcmp(word, "call") == 0) {
        if (!scanner->may_call)
            tm_item_problem(line, "a call stands where nothing could make one");
        tm_item_int(line);
        if (g_array_append_val(calls, scanner->prescan->line)->len > TM_DEEPEST_CALLBACK)
            tm_item_problem(line, "more than %d calls stand inside each other", TM_DEEPEST_CALLBACK);
        scanner->may_call = false;
    } else if (g_strv_contains((const char *[]){"return", "refuse", "defer", "fail", NULL}, word)) {
        if (calls->len == 0)
            tm_item_problem(line, "'%s' stands outside any call", word);
        else
            g_array_set_size(calls, calls->len - 1);
        scanner->may_call = true;
    } else if (read_outer_line(scanner, line, word)) {
        return;
    } else {
        tm_item_problem(line, "no line starts with '%s'", word);
    }
    note_mentions(scanner->prescan, line);
}

static void read_first_line(TmPrescan *prescan, TmItems *line) {
    line->at += strlen(TM_RECORDING_MAGIC);
    uint64_t version = tm_item_count(line, 10);
    if (version < 1 || version > TM_RECORDING_VERSION) {
        tm_item_problem(line, "its format is version %" G_GUINT64_FORMAT ", and this engine reads versions 1 to %d",
                        (guint64)version, TM_RECORDING_VERSION);
    }
    prescan->index.version = (unsigned)version;
}

static bool is_text(const TmItems *line) {
    const char *at = line->at;
    while (at < line->end && !g_ascii_iscntrl(*at))
        at++;
    return at == line->end && g_utf8_validate_len(line->at, (gsize)(line->end - line->at), NULL);
}

static void read_line(Scanner *scanner, TmItems *line) {
    TmItems whole = *line;
    if (!is_text(line))
        tm_item_problem(line, "the line has a control character, or isn't UTF-8");
    else if (scanner->prescan->line == 1)
        read_first_line(scanner->prescan, line);
    else if (scanner->in_body)
        read_body_line(scanner, line);
    else
        read_head_line(scanner, line);
    scanner->sum = tm_digest_bytes(scanner->sum, whole.at, (size_t)(whole.end - whole.at) + 1);
}

bool tm_prescan(TmPrescan *prescan, TmItems *bytes, trigmap_host *host, const TmBinding *like) {
    *prescan = (TmPrescan){.options = TRIGMAP_WORLD_OPTIONS_INIT,
                           .limits = TRIGMAP_LIMITS_INIT,
                           .index = {.stops = g_array_new(FALSE, FALSE, sizeof(TmStoppedAdvance)),
                                     .open_calls = g_array_new(FALSE, FALSE, sizeof(size_t))},
                           .save = g_string_new(NULL),
                           .mentions = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL)};
    Scanner scanner = {.prescan = prescan, .host = host, .like = like, .sum = TM_DIGEST_START};
    size_t magic = strlen(TM_RECORDING_MAGIC);
    size_t head_lines = 0;
    if ((size_t)(bytes->end - bytes->at) < magic || memcmp(bytes->at, TM_RECORDING_MAGIC, magic) != 0) {
        tm_item_problem(bytes, "it doesn't start with 'trigmap recording', so it isn't one");
        return false;
    }
    bind_what_must_be(&scanner);
    for (TmItems line; tm_next_line(bytes, &line); tm_arena_reset(bytes->arena)) {
        prescan->line++;
        read_line(&scanner, &line);
        if (!tm_item_finish(&line)) {
            bytes->problem = line.problem;
            return false;
        }
        if (scanner.in_body && head_lines == 0) {
            head_lines = prescan->line;
            prescan->body = *bytes;
        }
    }
    if (!scanner.in_body || (scanner.ended && bytes->at != bytes->end)) {
        tm_item_problem(bytes, scanner.in_body ? "there is more after the end" : "it is cut off inside its head");
        return false;
    }
    prescan->line = head_lines;
    return true;
}

void tm_line_index_clear(TmLineIndex *index) {
    g_clear_pointer(&index->stops, g_array_unref);
    g_clear_pointer(&index->open_calls, g_array_unref);
}

void tm_prescan_clear(TmPrescan *prescan) {
    tm_line_index_clear(&prescan->index);
    g_string_free(prescan->save, TRUE);
    g_clear_pointer(&prescan->mentions, g_hash_table_unref);
}
