/* Compares the <behave>s that a save lists with the map's. */
#include "run/save/behaves.h"

#include "run/save/format.h"
#include "run/save/match-names.h"
#include "run/save/report.h"
#include "run/store/instances.h"

#include <string.h>

/* The declarations that can give a holder behaviors: its type, and then its own, which has the last word. */
enum { OF_TYPE, OWN, SOURCE_COUNT };

typedef struct Sources {
    const TmDecl *at[SOURCE_COUNT]; /* either may be NULL */
} Sources;

static Sources sources_of(const TmWorld *world, TmHolder holder) {
    const TmMap *map = world->map;
    trigmap_category category = holder.is_player ? TRIGMAP_PLAYERS : TRIGMAP_UNITS;
    Sources sources = {0};
    if (!holder.is_player)
        sources.at[OF_TYPE] = tm_map_get(map, TRIGMAP_UNIT_TYPES, tm_unit(world, holder.id)->fields[TM_UNIT_KIND].i);
    if (holder.id <= tm_map_count(map, category))
        sources.at[OWN] = tm_map_get(map, category, holder.id);
    return sources;
}

/* The <behave> that counts for this behavior. It has no call if there is none. */
static TmBehaveAt find_behave(const Sources *sources, const TmBehavior *behavior) {
    TmBehaveAt found = {0};
    for (int i = 0; i < SOURCE_COUNT; i++) {
        const TmInitialSetup *setup = sources->at[i] != NULL ? tm_initial_setup_of(sources->at[i]) : NULL;
        uint32_t place = 0;
        for (const TmBehave *behave = setup != NULL ? setup->behaves : NULL; behave != NULL; behave = behave->next) {
            if (behave->call->behavior == behavior)
                found = (TmBehaveAt){setup, place, behave->call};
            place++;
        }
    }
    return found;
}

static const TmSavedBehave *find_saved(TmReader *reader, const Sources *sources, const TmBehavior *behavior) {
    for (int i = SOURCE_COUNT; i-- > 0;) {
        const TmSavedName *entry = sources->at[i] != NULL ? tm_saved_entry(reader, sources->at[i]) : NULL;
        for (const TmSavedBehave *saved = entry != NULL ? entry->behaves : NULL; saved != NULL; saved = saved->next)
            if (tm_find_saved_name(reader, TRIGMAP_BEHAVIORS, saved->behavior) == behavior->decl.id)
                return saved;
    }
    return NULL;
}

static bool is_same_argument(const TmReader *reader, const TmSavedBehave *saved, const TmExpr *call, uint32_t place) {
    const char *name = tm_old_name(reader->old_names, &call->behavior->variables.at[place]->decl);
    for (uint32_t i = 0; i < saved->count; i++)
        if (strcmp(saved->args[i].param, name) == 0)
            return saved->args[i].digest ==
                   tm_sketch_argument(reader->world->map, call->args[place], reader->old_names);
    return false;
}

/* Version 1 doesn't list them, so only a parameter that is new is known to need its argument. */
static void compare_arguments(TmReader *reader, TmInstance *instance, TmBehaveAt behave, const TmSavedBehave *saved) {
    const TmBehavior *behavior = instance->behavior;
    const TmMatch *params = tm_match(reader, tm_members(reader->outline, &behavior->decl));
    for (uint32_t i = 0; i < behavior->param_count; i++) {
        if (params->from[i + 1] != 0 && (saved == NULL || is_same_argument(reader, saved, behave.call, i)))
            continue;
        TmInstanceEdit *edit = tm_edit_of(reader->resumption, instance);
        if (edit->new_arguments == NULL)
            edit->new_arguments = TM_NEW_ARRAY(&reader->resumption->arena, bool, behavior->param_count);
        edit->new_arguments[i] = true;
        edit->behave = behave;
    }
}

static void compare_behave(TmReader *reader, const Sources *sources, TmBehaveAt behave) {
    const TmBehavior *behavior = behave.call->behavior;
    TmInstance *instance = tm_find_instance(reader->world, reader->holder.id, behavior);
    const TmSavedBehave *saved = find_saved(reader, sources, behavior);
    bool is_new = reader->version == 1 ? tm_saved_entry(reader, &behavior->decl) == NULL : saved == NULL;
    if (instance == NULL && is_new)
        tm_note_new_behave(reader->resumption, reader->holder.id, behave);
    else if (instance != NULL && instance->declared)
        compare_arguments(reader, instance, behave, saved);
}

static void find_removed(TmReader *reader, const Sources *sources) {
    TmWorld *world = reader->world;
    TmHolder holder = reader->holder;
    TmInstance *instance =
        holder.is_player ? tm_player(world, holder.id)->instances : tm_unit(world, holder.id)->instances;
    const TmDecl *source = sources->at[OWN] != NULL ? sources->at[OWN] : sources->at[OF_TYPE];
    /* A player that is no longer declared stays as it is. */
    for (; instance != NULL && source != NULL; instance = instance->next) {
        if (instance->declared && find_behave(sources, instance->behavior).call == NULL) {
            tm_edit_of(reader->resumption, instance)->detaches = true;
            reader->of_library = false;
            tm_notify(reader, source->span, "dropped the behavior '%s', whose <behave> is gone",
                      instance->behavior->decl.name);
        }
    }
}

void tm_compare_behaves(TmReader *reader) {
    if (!reader->carries || !reader->retests || reader->failed || reader->world->stage != TM_PLAYING)
        return;
    Sources sources = sources_of(reader->world, reader->holder);
    for (int i = 0; i < SOURCE_COUNT; i++) {
        const TmBehave *behave = sources.at[i] != NULL ? tm_initial_setup_of(sources.at[i])->behaves : NULL;
        for (; behave != NULL; behave = behave->next) {
            TmBehaveAt counting = find_behave(&sources, behave->call->behavior);
            if (counting.call == behave->call)
                compare_behave(reader, &sources, counting);
        }
    }
    find_removed(reader, &sources);
}

bool tm_seems_declared(TmReader *reader, const TmInstance *instance) {
    Sources sources = sources_of(reader->world, reader->holder);
    const TmExpr *call = find_behave(&sources, instance->behavior).call;
    const TmMatch *params = tm_match(reader, tm_members(reader->outline, &instance->behavior->decl));
    bool is_same = call != NULL;
    for (uint32_t i = 0; is_same && i < instance->behavior->param_count; i++) {
        const TmVariable *param = instance->behavior->variables.at[i];
        is_same = call->args[i]->constant == NULL || call->args[i] == param->value || params->from[i + 1] == 0 ||
                  tm_value_equal(&reader->world->values, param->type, call->args[i]->constant,
                                 instance->slots + TM_INSTANCE_VARIABLES + param->offset);
    }
    return is_same;
}
