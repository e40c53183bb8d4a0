/* Reads a save's tables of names, and finds out whether it was made with this map and these libraries. */
#include "run/save/read-names.h"

#include "model/fingerprint.h"
#include "run/save/format.h"
#include "run/save/match-names.h"

#include <string.h>

static const char *keep_string(TmReader *reader) {
    return tm_arena_strdup(&reader->arena, tm_scan_string(reader));
}

static uint32_t scan_digest(TmReader *reader) {
    return (uint32_t)tm_scan_number(reader, 0, UINT32_MAX);
}

static void *keep_array(TmReader *reader, const GArray *array, size_t element_size) {
    return array->len > 0 ? tm_arena_copy(&reader->arena, array->data, array->len * element_size) : NULL;
}

static bool scan_line(TmReader *reader, TmLine *line) {
    *line = (TmLine){0};
    while (line->kind < TM_LINE_KIND_COUNT && !tm_scan_open(reader, tm_line_words[line->kind]))
        line->kind++;
    if (line->kind == TM_LINE_KIND_COUNT)
        return false;
    line->word = keep_string(reader);
    line->depth = scan_digest(reader);
    line->form = scan_digest(reader);
    line->text = scan_digest(reader);
    tm_scan_close(reader);
    return true;
}

static void scan_sketch(TmReader *reader, TmSketch *sketch) {
    sketch->digests.text = (uint64_t)tm_scan_any(reader);
    sketch->digests.form = (uint64_t)tm_scan_any(reader);
    sketch->digests.events = (uint64_t)tm_scan_any(reader);
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(TmLine));
    for (TmLine line; scan_line(reader, &line);)
        g_array_append_val(lines, line);
    sketch->count = lines->len;
    sketch->lines = keep_array(reader, lines, sizeof(TmLine));
    tm_sketch_number(&reader->arena, sketch);
}

static TmSavedBehave *scan_behave(TmReader *reader, TmSavedBehave *next) {
    TmSavedBehave *behave = TM_NEW(&reader->arena, TmSavedBehave);
    g_autoptr(GArray) args = g_array_new(FALSE, FALSE, sizeof *behave->args);
    *behave = (TmSavedBehave){.behavior = keep_string(reader), .next = next};
    while (tm_scan_more(reader)) {
        struct TmSavedArgument arg = {.param = keep_string(reader)};
        arg.digest = scan_digest(reader);
        g_array_append_val(args, arg);
    }
    tm_scan_close(reader);
    behave->count = args->len;
    behave->args = keep_array(reader, args, sizeof *behave->args);
    return behave;
}

static TmSavedName scan_entry(TmReader *reader) {
    TmSavedName entry = {.name = keep_string(reader)};
    entry.signature = tm_scan_peek(reader) == '"' ? keep_string(reader) : "";
    entry.of_library = tm_scan_word(reader, "library");
    bool has_number = tm_scan_more(reader) && tm_scan_peek(reader) != '(';
    entry.has_sketch = has_number && reader->version > 1;
    if (entry.has_sketch)
        scan_sketch(reader, &entry.sketch);
    else if (has_number)
        entry.fingerprint = (uint64_t)tm_scan_any(reader);
    while (tm_scan_open(reader, "behave"))
        entry.behaves = scan_behave(reader, entry.behaves);
    tm_scan_close(reader);
    return entry;
}

static void scan_table(TmReader *reader) {
    const char *title = keep_string(reader);
    g_autoptr(GArray) entries = g_array_new(FALSE, TRUE, sizeof(TmSavedName));
    g_array_set_size(entries, 1);
    while (tm_scan_open(reader, "")) {
        TmSavedName entry = scan_entry(reader);
        g_array_append_val(entries, entry);
    }
    tm_scan_close(reader);
    TmMatch *table = TM_NEW(&reader->arena, TmMatch);
    *table = (TmMatch){.count = entries->len - 1, .entries = keep_array(reader, entries, sizeof(TmSavedName))};
    tm_require(reader, g_hash_table_insert(reader->tables, (void *)title, table), "a table of names comes twice");
}

/* Version 1 has no sketches, and doesn't say what is a library's. A map that has the same things can. */
static void borrow_from(TmReader *reader, const TmMap *map, const TmNames *table, TmMatch *saved) {
    g_autoptr(GHashTable) by_fingerprint = g_hash_table_new(g_int64_hash, g_int64_equal);
    bool has_texts =
        table == tm_outline(map)->decls[TRIGMAP_TRIGGERS] || table == tm_outline(map)->decls[TRIGMAP_MAP_ACTIONS];
    uint64_t *fingerprints = TM_NEW_ARRAY(&reader->arena, uint64_t, (size_t)table->count + 1);
    for (uint32_t id = 1; has_texts && id <= table->count; id++) {
        fingerprints[id] = tm_fingerprint_decl(map, table->at[id].decl);
        g_hash_table_insert(by_fingerprint, &fingerprints[id], (void *)table->at[id].decl);
    }
    for (uint32_t i = 1; i <= saved->count; i++) {
        TmSavedName *entry = &saved->entries[i];
        uint32_t id = GPOINTER_TO_UINT(g_hash_table_lookup(table->numbers, entry->name));
        entry->of_library = id != 0 && tm_decl_is_from_library(table->at[id].decl);
        bool is_in_place = has_texts && i <= table->count && fingerprints[i] == entry->fingerprint;
        entry->like = is_in_place ? table->at[i].decl : g_hash_table_lookup(by_fingerprint, &entry->fingerprint);
        entry->has_sketch = entry->like != NULL;
        if (entry->has_sketch)
            entry->sketch = tm_sketch(NULL, entry->like, reader->old_names);
    }
}

static void complete_version_1(TmReader *reader, const TmMap *map) {
    for (int category = 0; category < TM_CATEGORY_COUNT; category++) {
        const TmNames *table = tm_outline(map)->decls[category];
        TmMatch *saved = table != NULL ? g_hash_table_lookup(reader->tables, table->title) : NULL;
        if (saved != NULL)
            borrow_from(reader, map, table, saved);
    }
}

static void refuse_map(TmReader *reader, const char *name) {
    const TmMap *map = reader->world->map;
    TmDiagnostic *error = strcmp(name, map->name) == 0
                              ? tm_file_error(reader->errors, reader->path, "map-changed",
                                              "the map '%s' has been edited since this save was made", name)
                              : tm_file_error(reader->errors, reader->path, "map-changed",
                                              "this save is of the map '%s', not of '%s'", name, map->name);
    tm_help(error, "restore it with the map that it was made with, or carry it over");
    tm_stop_reading(reader);
}

/* The fingerprint of version 1 takes in the libraries of its day. Returns the map with those, if it still loads so. */
static const TmMap *check_version_1(TmReader *reader, uint64_t fingerprint, bool *is_same) {
    const TmMap *map = reader->world->map;
    bool has_library = tm_map_has_library(map);
    *is_same =
        fingerprint == (has_library ? tm_fingerprint_map(map, TM_WHOLE_MAP, NULL) : reader->outline->fingerprint);
    const TmMap *released = !*is_same && has_library ? tm_map_as_released(map) : NULL;
    reader->adapts = reader->retests = reader->carries || !*is_same;
    if (released != NULL)
        *is_same = fingerprint == tm_fingerprint_map(released, TM_WHOLE_MAP, NULL);
    return released != NULL ? released : map;
}

static void check_libraries_and_data(TmReader *reader) {
    bool has_other_libraries = (uint64_t)tm_scan_any(reader) != reader->outline->libraries;
    bool has_other_data = (uint64_t)tm_scan_any(reader) != reader->outline->data;
    reader->adapts = reader->carries || has_other_libraries;
    reader->retests = has_other_libraries || (reader->carries && has_other_data) || reader->travel != NULL;
}

/* A `was` may stay in the map for good, so it counts only if the save's own map didn't have it yet. */
static void scan_renames(TmReader *reader) {
    g_autoptr(GHashTable) done = g_hash_table_new(NULL, NULL);
    if (tm_scan_open(reader, "renamed")) {
        while (tm_scan_more(reader))
            g_hash_table_add(done, GUINT_TO_POINTER(scan_digest(reader)));
        tm_scan_close(reader);
    }
    const GArray *renames = reader->world->map->renames;
    for (guint i = 0; i < renames->len; i++) {
        const TmDecl *decl = g_array_index(renames, TmRename, i).decl;
        if ((reader->carries || (reader->adapts && tm_decl_is_from_library(decl))) &&
            !g_hash_table_contains(done, GUINT_TO_POINTER(tm_rename_digest(decl))))
            tm_note_rename(reader, decl);
    }
}

void tm_restore_names(TmReader *reader) {
    reader->matches = TM_NEW_ARRAY(&reader->arena, TmMatch *, reader->outline->tables->len);
    tm_scan_expect(reader, "map");
    const char *name = keep_string(reader);
    uint64_t fingerprint = (uint64_t)tm_scan_any(reader);
    bool is_same = fingerprint == reader->outline->fingerprint;
    const TmMap *released = reader->version == 1 ? check_version_1(reader, fingerprint, &is_same) : NULL;
    if (released == NULL)
        check_libraries_and_data(reader);
    if (!is_same && !reader->carries && !reader->failed)
        refuse_map(reader, name);
    scan_renames(reader);
    while (tm_scan_open(reader, "names"))
        scan_table(reader);
    tm_scan_close(reader);
    if (released != NULL && !reader->failed)
        complete_version_1(reader, released);
}

uint32_t tm_scan_id(TmReader *reader, const TmNames *table, bool may_be_none) {
    const TmMatch *match = tm_match(reader, table);
    int64_t number = tm_scan_number(reader, may_be_none ? 0 : 1, match->count);
    reader->of_library = false;
    if (reader->failed || number == 0) {
        reader->name = may_be_none ? NULL : "";
        return 0;
    }
    reader->name = match->entries[number].name;
    reader->of_library = match->entries[number].of_library;
    return match->to[number];
}

void *tm_scan_decl(TmReader *reader, trigmap_category category) {
    uint32_t id = tm_scan_id(reader, reader->outline->decls[category], false);
    return id != 0 ? tm_map_get(reader->world->map, category, id) : NULL;
}

const char *tm_shown_name(TmReader *reader, const char *name) {
    const char *mark = strchr(name, '#');
    if (mark != NULL && reader->version == 1)
        return tm_arena_printf(&reader->arena, "%.*s%s(unnamed)", (int)(mark - name), name, mark > name ? "." : "");
    return name + (*name == '.' || *name == ':');
}

int64_t tm_scan_player(TmReader *reader, bool may_be_none) {
    int64_t number = tm_scan_number(reader, may_be_none ? 0 : 1, reader->player_count);
    if (reader->failed || number == 0)
        return 0;
    const TmPlayerRange *ranges = &g_array_index(reader->players, TmPlayerRange, 0);
    uint32_t low = 0;
    for (uint32_t high = reader->players->len; high - low > 1;) {
        uint32_t middle = low + (high - low) / 2;
        *(ranges[middle].number <= number ? &low : &high) = middle;
    }
    return ranges[low].id + (number - ranges[low].number);
}
