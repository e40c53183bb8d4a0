/* Matches a save's tables of names with the map's, across renames and changes from int to real. */
#include "run/save/match-names.h"

#include "base/names.h"
#include "run/save/pair-triggers.h"

#include <string.h>

void tm_note_rename(TmReader *reader, const TmDecl *decl) {
    const TmBehavior *behavior = tm_decl_behavior(decl);
    g_hash_table_add(reader->old_names, (void *)decl->was);
    if (decl->category < TM_CATEGORY_COUNT) {
        g_hash_table_insert(reader->renamed,
                            tm_arena_printf(&reader->arena, "%u %s%s%s", decl->category,
                                            behavior != NULL ? behavior->decl.name : "", behavior != NULL ? "." : "",
                                            decl->was),
                            (void *)decl);
    }
}

static const TmDecl *find_renamed(const TmReader *reader, trigmap_category category, const char *name) {
    if (g_hash_table_size(reader->renamed) == 0)
        return NULL;
    g_autofree char *key = g_strdup_printf("%u %s", category, name);
    return g_hash_table_lookup(reader->renamed, key);
}

/* A part of a behavior has the behavior's name before its own, and that may be new too. */
static const char *with_new_behavior(TmReader *reader, const char *name) {
    const char *dot = g_hash_table_size(reader->renamed) > 0 && *name != '\0' ? strchr(name + 1, '.') : NULL;
    g_autofree char *before = dot != NULL ? g_strndup(name, (size_t)(dot - name)) : NULL;
    const TmDecl *behavior = before != NULL ? find_renamed(reader, TRIGMAP_BEHAVIORS, before) : NULL;
    return behavior != NULL ? tm_arena_printf(&reader->arena, "%s%s", behavior->name, dot) : name;
}

uint32_t tm_find_saved_name(TmReader *reader, trigmap_category category, const char *name) {
    name = with_new_behavior(reader, name);
    const TmDecl *renamed = find_renamed(reader, category, name);
    return renamed != NULL ? renamed->id
                           : GPOINTER_TO_UINT(g_hash_table_lookup(reader->outline->decls[category]->numbers, name));
}

/* A signature is names of types, with spaces and brackets between. */
static char *with_new_types(const TmReader *reader, const char *signature, trigmap_category category) {
    GString *out = g_string_new(NULL);
    for (const char *at = signature; *at != '\0';) {
        size_t length = MAX(strcspn(at, " []"), 1);
        g_autofree char *word = g_strndup(at, length);
        const TmDecl *renamed = at[length] != ' ' ? find_renamed(reader, category, word) : NULL;
        g_string_append(out, renamed != NULL ? renamed->name : word);
        at += length;
    }
    return g_string_free(out, FALSE);
}

static bool signatures_fit(const TmReader *reader, TmSavedName *entry, const TmName *name) {
    if (!reader->adapts || *name->signature == '\0')
        return strcmp(entry->signature, name->signature) == 0;
    g_autofree char *signature =
        with_new_types(reader, entry->signature, name->type != NULL ? TRIGMAP_TYPES : TRIGMAP_UNIT_TYPES);
    const TmType *leaf = name->type;
    while (leaf != NULL && (leaf->kind == TM_LIST || leaf->kind == TM_TABLE))
        leaf = leaf->element;
    entry->is_widened = leaf != NULL && leaf->kind == TM_REAL && g_str_has_prefix(signature, "int") &&
                        strcmp(signature + strlen("int"), name->signature + strlen("real")) == 0;
    return entry->is_widened || strcmp(signature, name->signature) == 0;
}

bool tm_type_fits(const TmReader *reader, const char *signature, const TmType *type, bool *widens) {
    TmArena arena = {0};
    TmSavedName entry = {.signature = signature};
    bool fits = signatures_fit(reader, &entry, &(TmName){.signature = tm_signature(&arena, type), .type = type});
    *widens = entry.is_widened;
    tm_arena_free(&arena);
    return fits;
}

static void claim(const TmReader *reader, const TmNames *table, TmMatch *match, uint32_t saved, uint32_t number) {
    if (number != 0 && match->to[saved] == 0 && match->from[number] == 0 &&
        signatures_fit(reader, &match->entries[saved], &table->at[number]))
        tm_join_names(match, saved, number);
}

/* The id of the trigger's behavior, or 0 for the map's own; -1 if its behavior is gone. */
static int64_t scope_of(TmReader *reader, const char *name) {
    size_t length = strcspn(name, reader->version == 1 ? ".#" : ".");
    if (name[length] == '\0' || length == 0)
        return 0;
    g_autofree char *behavior = g_strndup(name, length);
    uint32_t id = tm_find_saved_name(reader, TRIGMAP_BEHAVIORS, behavior);
    return id != 0 ? (int64_t)id : -1;
}

static void pair_triggers(TmReader *reader, TmMatch *match) {
    int64_t *behaviors = TM_NEW_ARRAY(&reader->arena, int64_t, (size_t)match->count + 1);
    for (uint32_t i = 1; i <= match->count; i++)
        behaviors[i] = scope_of(reader, match->entries[i].name);
    tm_pair_triggers(reader, match, behaviors);
}

static void match_category(TmReader *reader, const TmNames *table, TmMatch *match) {
    trigmap_category category = table->at[1].decl->category;
    for (uint32_t i = 1; i <= match->count; i++) {
        const TmDecl *renamed = find_renamed(reader, category, with_new_behavior(reader, match->entries[i].name));
        claim(reader, table, match, i, renamed != NULL ? renamed->id : 0);
    }
    for (uint32_t i = 1; i <= match->count; i++) {
        const TmSavedName *entry = &match->entries[i];
        if (category != TRIGMAP_TRIGGERS || strchr(entry->name, '#') == NULL) {
            claim(reader, table, match, i, tm_find_saved_name(reader, category, entry->name));
        } else if (!reader->carries && !(reader->adapts && entry->of_library)) {
            /* In the same text an unnamed trigger has the same number. */
            const char *name = entry->like != NULL ? tm_decl_full_name(&reader->arena, entry->like) : entry->name;
            claim(reader, table, match, i, tm_find_saved_name(reader, category, name));
        }
    }
    if (category == TRIGMAP_TRIGGERS && reader->adapts)
        pair_triggers(reader, match);
}

/* What a loop or a wait keeps goes by its statement and its part in that, so the loop's variable or the wait's name may
 * change. The statement is 0 for all else. */
static const char *member_key(TmReader *reader, const char *name, size_t length, uint32_t statement) {
    if (statement == 0)
        return name;
    const char *part = *name == '#' ? name : memchr(name, '.', length);
    int part_length = part != NULL ? (int)(name + length - part) : 0;
    return tm_arena_printf(&reader->arena, "%.*s@%u", part_length, part != NULL ? part : "", statement);
}

/* NULL if it belongs to a statement that is gone. */
static const char *saved_key(TmReader *reader, const TmMatch *match, const char *name) {
    const char *mark = match->pairing != NULL ? strchr(name, '@') : NULL;
    if (mark == NULL)
        return name;
    uint32_t statement = tm_paired_statement(match->pairing, (uint32_t)g_ascii_strtoull(mark + 1, NULL, 10));
    return statement != 0 ? member_key(reader, name, (size_t)(mark - name), statement) : NULL;
}

static const char *own_key(TmReader *reader, const TmName *member, bool is_old) {
    const char *name = member->name;
    const char *dot = strchr(name, '.');
    if (is_old)
        name =
            tm_arena_printf(&reader->arena, "%.*s%s", dot != NULL ? (int)(dot + 1 - name) : 0, name, member->decl->was);
    return member_key(reader, name, strcspn(name, "@"), member->statement);
}

typedef enum Round { BY_NEW_RENAMES, BY_NAMES, BY_ANY_RENAMES, ROUND_COUNT } Round;

/* The last round is for a rename that the save seems to have behind it, because another declaration had the same. */
static bool takes_part(const TmReader *reader, const TmName *member, Round round) {
    if (round == BY_NAMES)
        return true;
    return reader->adapts && member->decl != NULL && member->decl->was != NULL &&
           (round == BY_ANY_RENAMES || g_hash_table_contains(reader->old_names, member->decl->was));
}

static void match_members(TmReader *reader, const TmNames *table, TmMatch *match) {
    g_autoptr(GHashTable) numbers = tm_name_table_new();
    for (uint32_t i = match->count; i >= 1; i--) {
        const char *key = saved_key(reader, match, match->entries[i].name);
        if (key != NULL)
            g_hash_table_insert(numbers, (void *)key, GUINT_TO_POINTER(i));
    }
    for (Round round = 0; round < ROUND_COUNT; round++) {
        for (uint32_t number = 1; number <= table->count; number++) {
            const TmName *member = &table->at[number];
            uint32_t saved =
                takes_part(reader, member, round)
                    ? GPOINTER_TO_UINT(g_hash_table_lookup(numbers, own_key(reader, member, round != BY_NAMES)))
                    : 0;
            if (saved != 0)
                claim(reader, table, match, saved, number);
        }
    }
}

/* A type has no entry of its own: its members' table is found by its old name, or else by its present one. */
static TmMatch *find_members(TmReader *reader, const TmNames *table, bool *of_library) {
    const TmDecl *owner = table->owner;
    const TmSavedName *entry = owner->category != TRIGMAP_TYPES ? tm_saved_entry(reader, owner) : NULL;
    *of_library = tm_decl_is_from_library(owner);
    if (entry == NULL && owner->category != TRIGMAP_TYPES)
        return NULL;
    const char *name = entry != NULL ? entry->name : tm_old_name(reader->old_names, owner);
    g_autofree char *title = g_strdup_printf("%s '%s'", reader->outline->decls[owner->category]->title, name);
    TmMatch *match = entry != NULL || name != owner->name ? g_hash_table_lookup(reader->tables, title) : NULL;
    return match != NULL || entry != NULL ? match : g_hash_table_lookup(reader->tables, table->title);
}

TmMatch *tm_match_table(TmReader *reader, const TmNames *table) {
    bool of_library = false;
    const TmMatch *saved = table->owner != NULL ? find_members(reader, table, &of_library)
                                                : g_hash_table_lookup(reader->tables, table->title);
    TmMatch *match = TM_NEW(&reader->arena, TmMatch);
    reader->matches[table->number] = match;
    if (saved != NULL) {
        match->count = saved->count;
        match->entries = tm_arena_copy(&reader->arena, saved->entries, (saved->count + 1) * sizeof(TmSavedName));
    }
    match->to = TM_NEW_ARRAY(&reader->arena, uint32_t, (size_t)match->count + 1);
    match->from = TM_NEW_ARRAY(&reader->arena, uint32_t, (size_t)table->count + 1);
    for (uint32_t i = 1; of_library && i <= match->count; i++)
        match->entries[i].of_library = true;
    if (table->owner != NULL &&
        (table->owner->category == TRIGMAP_TRIGGERS || table->owner->category == TRIGMAP_MAP_ACTIONS))
        match->pairing = tm_pair_texts(reader, table->owner, tm_saved_entry(reader, table->owner));
    if (table->numbers == NULL)
        match_members(reader, table, match);
    else if (table->count > 0)
        match_category(reader, table, match);
    return match;
}
