/* Lists the names that a save uses, each with what a reload needs to tell how it was edited. */
#include "run/save/write-names.h"

#include "run/save/format.h"
#include "run/save/put.h"
#include "run/save/resume.h"

typedef struct TmListing {
    GArray *ids;      /* of uint32_t, in the save's order */
    uint32_t *places; /* by id: from 1, or 0 */
    uint8_t *details; /* by id: a TmDetail */
} TmListing;

static TmListing *listing_of(TmWriter *writer, const TmNames *table) {
    TmListing **listing = &writer->listings[table->number];
    if (*listing == NULL) {
        *listing = g_new(TmListing, 1);
        **listing = (TmListing){g_array_new(FALSE, FALSE, sizeof(uint32_t)), g_new0(uint32_t, table->count + 1),
                                g_new0(uint8_t, table->count + 1)};
    }
    return *listing;
}

static uint32_t list(TmWriter *writer, const TmNames *table, uint32_t id) {
    TmListing *listing = listing_of(writer, table);
    if (listing->places[id] == 0) {
        g_array_append_val(listing->ids, id);
        listing->places[id] = listing->ids->len;
    }
    return listing->places[id];
}

void tm_put_id(TmWriter *writer, const TmNames *table, int64_t id) {
    tm_put_number(writer, id == 0 || tm_is_hashing(writer) ? id : list(writer, table, (uint32_t)id));
}

void tm_list_whole(TmWriter *writer, const TmNames *table) {
    if (tm_is_hashing(writer) || writer->listings[table->number] != NULL)
        return;
    /* The caller's may be a shortened copy. */
    table = writer->outline->tables->pdata[table->number];
    for (uint32_t id = 1; id <= table->count; id++)
        list(writer, table, id);
}

void tm_put_behavior(TmWriter *writer, const TmBehavior *behavior) {
    const TmNames *triggers = writer->outline->decls[TRIGMAP_TRIGGERS];
    tm_put_decl(writer, TRIGMAP_BEHAVIORS, behavior->decl.id);
    for (uint32_t i = 0; i < behavior->trigger_count && !tm_is_hashing(writer); i++)
        list(writer, triggers, behavior->triggers[i]->decl.id);
}

void tm_put_sketched(TmWriter *writer, const TmDecl *decl, TmDetail detail) {
    tm_put_decl(writer, decl->category, decl->id);
    if (tm_is_hashing(writer))
        return;
    /* All that tells an unnamed trigger from another is its text. */
    if (decl->category == TRIGMAP_TRIGGERS && !((const TmTrigger *)decl)->named)
        detail = TM_WITH_STATEMENTS;
    uint8_t *known = &listing_of(writer, writer->outline->decls[decl->category])->details[decl->id];
    *known = MAX(*known, (uint8_t)detail);
}

void tm_open_listings(TmWriter *writer) {
    static const trigmap_category whole[] = {TRIGMAP_PLAYERS, TRIGMAP_UNITS, TRIGMAP_VARIABLES, TRIGMAP_UNIT_FIELDS,
                                             TRIGMAP_PLAYER_FIELDS};
    writer->listings = g_new0(TmListing *, writer->outline->tables->len);
    if (writer->travels)
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(whole); i++)
        tm_list_whole(writer, writer->outline->decls[whole[i]]);
    const TmNames *triggers = writer->outline->decls[TRIGMAP_TRIGGERS];
    for (uint32_t id = 1; id <= triggers->count; id++)
        if (tm_decl_behavior(triggers->at[id].decl) == NULL)
            list(writer, triggers, id);
}

void tm_close_listings(TmWriter *writer) {
    for (guint i = 0; i < writer->outline->tables->len; i++) {
        TmListing *listing = writer->listings[i];
        if (listing != NULL) {
            g_array_unref(listing->ids);
            g_free(listing->places);
            g_free(listing->details);
            g_free(listing);
        }
    }
    g_clear_pointer(&writer->listings, g_free);
}

static void write_sketch(TmWriter *writer, const TmDecl *decl, TmDetail detail) {
    TmArena arena = {0};
    TmSketch sketch = tm_sketch(&arena, decl, NULL);
    for (uint32_t i = 0; i < sketch.count; i++) {
        const TmLine *line = &sketch.lines[i];
        if (detail == TM_WITH_EVENTS && line->kind != TM_EVENT_LINE)
            break;
        tm_put_open(writer, tm_line_words[line->kind]);
        tm_put_string(writer, line->word);
        tm_put_number(writer, line->depth);
        tm_put_number(writer, line->form);
        tm_put_number(writer, line->text);
        tm_put_close(writer);
    }
    tm_arena_free(&arena);
}

static void write_behaves(TmWriter *writer, const TmInitialSetup *initial_setup) {
    for (const TmBehave *behave = initial_setup->behaves; behave != NULL; behave = behave->next) {
        const TmBehavior *behavior = behave->call->behavior;
        tm_put_open(writer, "behave");
        tm_put_string(writer, behavior->decl.name);
        for (uint32_t i = 0; i < behavior->param_count; i++) {
            tm_put_string(writer, behavior->variables.at[i]->decl.name);
            tm_put_number(writer, tm_sketch_argument(writer->world->map, behave->call->args[i], NULL));
        }
        tm_put_close(writer);
    }
}

static void write_declaration(TmWriter *writer, const TmName *name, TmDetail detail) {
    const TmDecl *decl = name->decl;
    if (tm_decl_is_from_library(decl))
        tm_put_word(writer, "library");
    if (decl->category == TRIGMAP_TRIGGERS || decl->category == TRIGMAP_MAP_ACTIONS) {
        tm_put_number(writer, (int64_t)name->digests.text);
        tm_put_number(writer, (int64_t)name->digests.form);
        tm_put_number(writer, (int64_t)name->digests.events);
    }
    if (detail != TM_DIGESTS_ONLY)
        write_sketch(writer, decl, detail);
    if (tm_initial_setup_of(decl) != NULL)
        write_behaves(writer, tm_initial_setup_of(decl));
}

static void write_table(TmWriter *writer, const TmNames *table, const TmListing *listing) {
    tm_put_line(writer, "names");
    tm_put_string(writer, table->title);
    for (guint i = 0; i < listing->ids->len; i++) {
        uint32_t id = g_array_index(listing->ids, uint32_t, i);
        const TmName *name = &table->at[id];
        (listing->details[id] != TM_DIGESTS_ONLY ? tm_put_line : tm_put_open)(writer, "");
        tm_put_string(writer, name->name);
        if (*name->signature != '\0')
            tm_put_string(writer, name->signature);
        if (table->numbers != NULL)
            write_declaration(writer, name, listing->details[id]);
        tm_put_close(writer);
    }
    tm_put_close(writer);
}

static void write_renames(TmWriter *writer) {
    const GArray *renames = writer->world->map->renames;
    if (renames->len == 0)
        return;
    tm_put_line(writer, "renamed");
    for (guint i = 0; i < renames->len; i++)
        tm_put_number(writer, tm_rename_digest(g_array_index(renames, TmRename, i).decl));
    tm_put_close(writer);
}

void tm_write_names(TmWriter *writer) {
    const TmOutline *outline = writer->outline;
    const TmResumption *pending = writer->world->pending.state;
    tm_put_line(writer, "map");
    tm_put_string(writer, writer->world->map->name);
    tm_put_number(writer, (int64_t)outline->fingerprint);
    /* A world that has yet to catch up with its libraries must do so wherever it is restored. */
    tm_put_number(writer, pending != NULL && pending->adapts ? 0 : (int64_t)outline->libraries);
    tm_put_number(writer, (int64_t)outline->data);
    write_renames(writer);
    for (guint i = 0; i < outline->tables->len; i++)
        if (writer->listings[i] != NULL)
            write_table(writer, outline->tables->pdata[i], writer->listings[i]);
    tm_put_close(writer);
}
