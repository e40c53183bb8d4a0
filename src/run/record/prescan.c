/* Goes through a whole recording before any of it is replayed: reads its head, refuses it if it is damaged, and notes
 * the last line that names each unit, so that the replay keeps the unit that long whenever its collector runs. */
#include "run/record/prescan.h"

#include "base/digest.h"
#include "run/api/world.h"
#include "run/record/journal.h"
#include "run/record/perform.h"
#include "run/record/values.h"

#include <string.h>

typedef struct Surveyor {
    TmPrescan *prescan;
    trigmap_host *host;
    const TmBinding *like;
    bool in_body, ended;
    bool may_call; /* the last line was an advance, a call of the host inside a call, or a call's end */
    size_t depth;  /* of calls */
    trigmap_time time;
    uint64_t sum; /* of the lines before this one */
} Surveyor;

static void bind(Surveyor *surveyor, const TmBindingWord *kind, uint32_t id, bool has_stop) {
    TmBinding *binding = &tm_bindings_of(surveyor->host, kind)[id];
    binding->context = surveyor->like->context;
    if (kind->category == TRIGMAP_ORDERS && !binding->is_hold) {
        binding->start = surveyor->like->start;
        binding->stop = has_stop ? surveyor->like->stop : NULL;
    } else if (kind->category == TRIGMAP_UNIT_FIELDS || kind->category == TRIGMAP_PLAYER_FIELDS) {
        const TmVariable *field = (const TmVariable *)binding->decl;
        binding->call = field->read_only || field->type->has_lists ? NULL : surveyor->like->call;
    } else {
        binding->call = surveyor->like->call;
    }
}

/* An edited map may use what the recorded host left unbound. Its first call is then where the replay diverges. */
static void bind_what_must_be(Surveyor *surveyor) {
    const TmMap *map = surveyor->host->map;
    for (const TmBindingWord *kind = tm_binding_words; kind->word != NULL; kind++) {
        for (uint32_t id = 1; id <= tm_map_count(map, kind->category); id++) {
            const TmDecl *decl = tm_map_get(map, kind->category, id);
            bool is_entry = kind->category == TRIGMAP_ACTIONS || kind->category == TRIGMAP_FUNCTIONS;
            if (kind->category == TRIGMAP_ORDERS || (is_entry && decl->origin != TRIGMAP_BUILT_IN))
                bind(surveyor, kind, id, false);
        }
    }
}

static void read_binding(Surveyor *surveyor, TmItems *line) {
    const TmBindingWord *kind = tm_binding_words;
    while (kind->word != NULL && !tm_item_is(line, kind->word))
        kind++;
    if (kind->word == NULL) {
        tm_item_problem(line, "'%s' is nothing that can be bound", tm_item_word(line));
        return;
    }
    const TmDecl *decl = tm_find_recorded(surveyor->host->map, kind->category, tm_item_word(line));
    bool has_stop = tm_item_is(line, "stop");
    if (decl != NULL)
        bind(surveyor, kind, decl->id, has_stop);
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

static void read_head_line(Surveyor *surveyor, TmItems *line) {
    TmPrescan *prescan = surveyor->prescan;
    if (tm_item_mark(line, '|')) {
        g_string_append_c(g_string_append_len(prescan->save, line->at, line->end - line->at), '\n');
        line->at = line->end;
    } else if (tm_item_is(line, "engine")) {
        prescan->same_engine = strcmp(tm_item_text(line), trigmap_version()) == 0;
    } else if (tm_item_is(line, "map")) {
        g_string_assign(prescan->map_name, tm_item_text(line));
    } else if (tm_item_is(line, "fingerprint")) {
        prescan->fingerprint = tm_item_count(line, 16);
    } else if (tm_item_is(line, "seed")) {
        prescan->options.seed = tm_item_count(line, 10);
    } else if (tm_item_is(line, "option")) {
        read_option(prescan, line);
    } else if (tm_item_is(line, "limit")) {
        read_limit(prescan, line);
    } else if (tm_item_is(line, "bind")) {
        read_binding(surveyor, line);
    } else if (tm_item_is(line, "from")) {
        prescan->is_running = tm_item_is(line, "running");
        if (!prescan->is_running && !tm_item_is(line, "restored"))
            tm_item_problem(line, "'running' or 'restored' is missing");
    } else if (tm_item_is(line, "begin")) {
        surveyor->in_body = true;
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

static bool is_one_of(const char *word, const char *const *words) {
    return g_strv_contains(words, word);
}

/* One that stands between advances. */
static void read_outer_line(Surveyor *surveyor, TmItems *line, const char *word) {
    if (surveyor->depth > 0) {
        tm_item_problem(line, "'%s' stands inside a call", word);
    } else if (strcmp(word, "advance") == 0) {
        trigmap_time time = tm_item_int(line);
        if (time < surveyor->time || time > TRIGMAP_TIME_MAX) {
            tm_item_problem(line, "time can't go from %" G_GINT64_FORMAT " ms to %" G_GINT64_FORMAT " ms",
                            (gint64)surveyor->time, (gint64)time);
        }
        surveyor->time = time;
    } else if (strcmp(word, "end") == 0) {
        surveyor->ended = true;
    } else if (tm_item_count(line, 16) != surveyor->sum && strcmp(word, "sum") == 0) {
        tm_item_problem(line, "the checksum is wrong: something before this line has been changed");
    }
    surveyor->may_call = strcmp(word, "advance") == 0;
}

static void read_body_line(Surveyor *surveyor, TmItems *line) {
    const char *word = tm_item_word(line);
    if (surveyor->ended) {
        tm_item_problem(line, "there is more after the end");
    } else if (tm_is_recorded_call(word)) {
        surveyor->may_call = surveyor->depth > 0;
    } else if (strcmp(word, "call") == 0) {
        if (!surveyor->may_call)
            tm_item_problem(line, "a call stands where nothing could make one");
        tm_item_int(line);
        if (++surveyor->depth > TM_DEEPEST_CALLBACK)
            tm_item_problem(line, "more than %d calls stand inside each other", TM_DEEPEST_CALLBACK);
        surveyor->may_call = false;
    } else if (is_one_of(word, (const char *[]){"return", "refuse", "fail", NULL})) {
        if (surveyor->depth-- == 0)
            tm_item_problem(line, "'%s' stands outside any call", word);
        surveyor->may_call = true;
    } else if (is_one_of(word, (const char *[]){"advance", "hash", "sum", "end", NULL})) {
        read_outer_line(surveyor, line, word);
        return;
    } else {
        tm_item_problem(line, "no line starts with '%s'", word);
    }
    note_mentions(surveyor->prescan, line);
}

static void read_first_line(TmItems *line) {
    line->at += strlen(TM_RECORDING_MAGIC);
    uint64_t version = tm_item_count(line, 10);
    if (version != TM_RECORDING_VERSION) {
        tm_item_problem(line, "its format is version %" G_GUINT64_FORMAT ", and this engine reads only version %d",
                        (guint64)version, TM_RECORDING_VERSION);
    }
}

static bool is_text(const TmItems *line) {
    const char *at = line->at;
    while (at < line->end && !g_ascii_iscntrl(*at))
        at++;
    return at == line->end && g_utf8_validate_len(line->at, (gsize)(line->end - line->at), NULL);
}

static void read_line(Surveyor *surveyor, TmItems *line) {
    TmItems whole = *line;
    if (!is_text(line))
        tm_item_problem(line, "the line has a control character, or isn't UTF-8");
    else if (surveyor->prescan->line == 1)
        read_first_line(line);
    else if (surveyor->in_body)
        read_body_line(surveyor, line);
    else
        read_head_line(surveyor, line);
    surveyor->sum = tm_digest_bytes(surveyor->sum, whole.at, (size_t)(whole.end - whole.at) + 1);
}

bool tm_prescan(TmPrescan *prescan, TmItems *bytes, trigmap_host *host, const TmBinding *like) {
    *prescan = (TmPrescan){.options = TRIGMAP_WORLD_OPTIONS_INIT,
                           .limits = TRIGMAP_LIMITS_INIT,
                           .map_name = g_string_new(NULL),
                           .save = g_string_new(NULL),
                           .mentions = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL)};
    Surveyor surveyor = {.prescan = prescan, .host = host, .like = like, .sum = TM_DIGEST_START};
    size_t magic = strlen(TM_RECORDING_MAGIC);
    size_t head_lines = 0;
    if ((size_t)(bytes->end - bytes->at) < magic || memcmp(bytes->at, TM_RECORDING_MAGIC, magic) != 0) {
        tm_item_problem(bytes, "it doesn't start with 'trigmap recording', so it isn't one");
        return false;
    }
    bind_what_must_be(&surveyor);
    for (TmItems line; tm_next_line(bytes, &line); tm_arena_reset(bytes->arena)) {
        prescan->line++;
        read_line(&surveyor, &line);
        if (!tm_item_finish(&line)) {
            bytes->problem = line.problem;
            return false;
        }
        if (surveyor.in_body && head_lines == 0) {
            head_lines = prescan->line;
            prescan->body = *bytes;
        }
    }
    if (!surveyor.in_body || (surveyor.ended && bytes->at != bytes->end)) {
        tm_item_problem(bytes, surveyor.in_body ? "there is more after the end" : "it is cut off inside its head");
        return false;
    }
    prescan->line = head_lines;
    return true;
}

void tm_prescan_clear(TmPrescan *prescan) {
    g_string_free(prescan->map_name, TRUE);
    g_string_free(prescan->save, TRUE);
    g_clear_pointer(&prescan->mentions, g_hash_table_unref);
}
