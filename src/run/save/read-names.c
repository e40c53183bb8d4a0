/* Matches a save's tables of names with the map's. */
#include "run/save/read-names.h"

#include "base/names.h"

#include <string.h>

typedef struct Saved {
    const char *name;
    uint32_t number; /* in the map */
} Saved;

/* The table of numbers by name is made only if an entry isn't where it was. */
static uint32_t find(const TmNames *table, GHashTable **numbers, const char *name, uint32_t likely) {
    if (likely <= table->count && strcmp(table->at[likely].name, name) == 0)
        return likely;
    if (*numbers == NULL) {
        *numbers = tm_name_table_new();
        for (uint32_t i = 1; i <= table->count; i++)
            g_hash_table_insert(*numbers, (void *)table->at[i].name, GUINT_TO_POINTER(i));
    }
    return GPOINTER_TO_UINT(g_hash_table_lookup(*numbers, name));
}

static void match_table(TmReader *reader, const TmNames *table, TmMatch *match) {
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Saved));
    g_autoptr(GHashTable) numbers = NULL;
    while (tm_scan_open(reader, "")) {
        Saved saved = {.name = tm_arena_strdup(&reader->arena, tm_scan_string(reader))};
        uint32_t number = find(table, &numbers, saved.name, all->len + 1);
        const char *signature = tm_scan_peek(reader) == '"' ? tm_scan_string(reader) : "";
        uint64_t fingerprint = tm_scan_more(reader) ? (uint64_t)tm_scan_any(reader) : 0;
        if (number != 0 && !match->saved[number] && strcmp(table->at[number].signature, signature) == 0) {
            saved.number = number;
            match->saved[number] = true;
            match->unchanged[number] = fingerprint == table->at[number].fingerprint;
        }
        g_array_append_val(all, saved);
        tm_scan_close(reader);
    }
    tm_scan_close(reader);
    match->count = all->len;
    match->names = TM_NEW_ARRAY(&reader->arena, const char *, (size_t)all->len + 1);
    match->to = TM_NEW_ARRAY(&reader->arena, uint32_t, (size_t)all->len + 1);
    for (guint i = 0; i < all->len; i++) {
        match->names[i + 1] = g_array_index(all, Saved, i).name;
        match->to[i + 1] = g_array_index(all, Saved, i).number;
    }
}

static void check_fingerprint(TmReader *reader) {
    const TmMap *map = reader->world->map;
    const char *name = tm_scan_string(reader);
    if ((uint64_t)tm_scan_any(reader) == reader->outline->fingerprint || reader->carries || reader->failed)
        return;
    TmDiagnostic *error =
        g_strcmp0(name, map->name != NULL ? map->name : "") == 0
            ? tm_file_error(reader->errors, reader->path, "map-changed",
                            "the map '%s' has been edited since this save was made", name)
            : tm_file_error(reader->errors, reader->path, "map-changed", "this save is of the map '%s', not of '%s'",
                            name, map->name != NULL ? map->name : "");
    tm_help(error, "restore it with the map that it was made with, or carry it over");
    tm_stop_reading(reader);
}

void tm_restore_names(TmReader *reader) {
    const GPtrArray *tables = reader->outline->tables;
    reader->matches = TM_NEW_ARRAY(&reader->arena, TmMatch, tables->len);
    for (guint i = 0; i < tables->len; i++) {
        size_t count = (size_t)((const TmNames *)tables->pdata[i])->count + 1;
        reader->matches[i].saved = TM_NEW_ARRAY(&reader->arena, bool, count);
        reader->matches[i].unchanged = TM_NEW_ARRAY(&reader->arena, bool, count);
    }
    tm_scan_expect(reader, "map");
    check_fingerprint(reader);
    while (tm_scan_open(reader, "names")) {
        const TmNames *table = g_hash_table_lookup(reader->outline->by_title, tm_scan_string(reader));
        if (table == NULL)
            tm_scan_leave(reader);
        else if (tm_require(reader, reader->matches[table->number].to == NULL, "a table of names comes twice"))
            match_table(reader, table, &reader->matches[table->number]);
    }
    tm_scan_close(reader);
}

uint32_t tm_scan_id(TmReader *reader, const TmNames *table, bool may_be_none) {
    const TmMatch *match = tm_match(reader, table);
    int64_t number = tm_scan_number(reader, may_be_none ? 0 : 1, match->count);
    if (reader->failed || number == 0) {
        reader->name = may_be_none ? NULL : "";
        return 0;
    }
    reader->name = match->names[number];
    return match->to[number];
}

void *tm_scan_decl(TmReader *reader, trigmap_category category) {
    uint32_t id = tm_scan_id(reader, reader->outline->decls[category], false);
    return id != 0 ? tm_map_get(reader->world->map, category, id) : NULL;
}

const char *tm_shown_name(TmReader *reader, const char *name) {
    const char *mark = strchr(name, '#');
    if (mark != NULL)
        return tm_arena_printf(&reader->arena, "%.*s%s(unnamed)", (int)(mark - name), name, mark > name ? "." : "");
    return name + (*name == '.' || *name == ':');
}
