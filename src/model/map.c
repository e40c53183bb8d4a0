/* A map's life, and finding its declarations by name. */
#include "model/map.h"

#include "base/names.h"
#include "model/catalog.h"
#include "model/outline.h"

#include <string.h>

TmMap *tm_map_new(void) {
    TmMap *map = g_new0(TmMap, 1);
    map->owners = 1;
    map->name = "";
    map->sources = g_ptr_array_new();
    map->includes = tm_name_table_new();
    map->renames = g_array_new(FALSE, FALSE, sizeof(TmRename));
    for (int category = 0; category < TM_CATEGORY_COUNT; category++) {
        map->decls[category] = g_ptr_array_new();
        map->names[category] = tm_name_table_new();
    }
    map->catalog = tm_catalog_new();
    tm_simple_types_make(map);
    return map;
}

trigmap_map *trigmap_map_retain(trigmap_map *map) {
    if (map != NULL)
        g_atomic_int_inc(&map->owners);
    return map;
}

void trigmap_map_free(trigmap_map *map) {
    if (map == NULL || !g_atomic_int_dec_and_test(&map->owners))
        return;
    for (int category = 0; category < TM_CATEGORY_COUNT; category++) {
        g_ptr_array_unref(map->decls[category]);
        g_hash_table_unref(map->names[category]);
    }
    for (guint i = 0; i < map->sources->len; i++)
        tm_source_release(map->sources->pdata[i]);
    if (map->uses != NULL)
        g_array_unref(map->uses);
    g_ptr_array_unref(map->sources);
    g_hash_table_unref(map->includes);
    g_array_unref(map->renames);
    trigmap_map_free(map->as_released);
    g_hash_table_unref(map->made_types);
    tm_catalog_free(map->catalog);
    tm_outline_free(map->outline);
    tm_arena_free(&map->arena);
    g_free(map);
}

const TmMap *tm_map_as_released(const TmMap *map) {
    TmMap **place = (TmMap **)&map->as_released;
    if (g_atomic_pointer_get(place) == NULL) {
        TmMap *loaded = map->load_as_released(map);
        if (!g_atomic_pointer_compare_and_exchange(place, NULL, loaded))
            trigmap_map_free(loaded);
    }
    return g_atomic_pointer_get(place);
}

const TmBehavior *tm_decl_behavior(const TmDecl *decl) {
    switch (decl->category) {
    case TRIGMAP_TRIGGERS:
        return ((const TmTrigger *)decl)->behavior;
    case TRIGMAP_PHASES:
        return ((const TmPhase *)decl)->behavior;
    case TRIGMAP_TIMERS:
        return ((const TmTimer *)decl)->behavior;
    case TRIGMAP_MAP_FUNCTIONS:
    case TRIGMAP_MAP_ACTIONS:
        return ((const TmRoutine *)decl)->behavior;
    default:
        return NULL;
    }
}

void tm_decl_format(GString *out, const TmDecl *decl) {
    const TmBehavior *behavior = tm_decl_behavior(decl);
    if (behavior != NULL) {
        g_string_append(out, behavior->decl.name);
        g_string_append_c(out, '.');
    }
    g_string_append(out, decl->name);
}

const char *tm_decl_full_name(TmArena *arena, const TmDecl *decl) {
    const TmBehavior *behavior = tm_decl_behavior(decl);
    return behavior != NULL ? tm_arena_printf(arena, "%s.%s", behavior->decl.name, decl->name) : decl->name;
}

void tm_map_add(TmMap *map, TmDecl *decl) {
    g_ptr_array_add(map->decls[decl->category], decl);
    decl->id = map->decls[decl->category]->len;
    const char *name = tm_decl_full_name(&map->arena, decl);
    const TmDecl *earlier = tm_map_find(map, decl->category, name);
    if (earlier == NULL || earlier->origin < decl->origin)
        g_hash_table_insert(map->names[decl->category], (char *)name, decl);
}

void *tm_map_find(const TmMap *map, trigmap_category category, const char *name) {
    return g_hash_table_lookup(map->names[category], name);
}

void *tm_map_built_in(const TmMap *map, trigmap_category category, const char *name) {
    for (uint32_t id = 1; id <= tm_map_count(map, category); id++) {
        TmDecl *decl = tm_map_get(map, category, id);
        if (decl->origin == TRIGMAP_BUILT_IN && strcmp(decl->name, name) == 0)
            return decl;
    }
    return NULL;
}

const char *trigmap_map_name(const trigmap_map *map) {
    return map != NULL ? map->name : NULL;
}

const char *trigmap_map_file(const trigmap_map *map, size_t index) {
    for (guint i = 0; map != NULL && i < map->sources->len; i++) {
        const TmSource *source = map->sources->pdata[i];
        if (!source->embedded && index-- == 0)
            return source->path;
    }
    return NULL;
}

size_t trigmap_map_count(const trigmap_map *map, trigmap_category category) {
    return map != NULL && (unsigned)category < TM_CATEGORY_COUNT ? tm_map_count(map, category) : 0;
}

trigmap_id trigmap_map_find(const trigmap_map *map, trigmap_category category, const char *name) {
    if (name == NULL || trigmap_map_count(map, category) == 0)
        return 0;
    const TmDecl *decl = tm_map_find(map, category, name);
    char *composed = decl == NULL ? tm_name_composed(name) : NULL;
    if (composed != NULL) {
        decl = tm_map_find(map, category, composed);
        g_free(composed);
    }
    return decl != NULL ? decl->id : 0;
}

bool tm_map_uses_calendar(const TmMap *map) {
    static const char *const functions[] = {"today", "time_of_day", "day_of_week"};
    bool uses = ((const TmDecl *)tm_map_built_in(map, TRIGMAP_EVENTS, "daily"))->uses > 0;
    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++)
        uses = uses || ((const TmDecl *)tm_map_built_in(map, TRIGMAP_FUNCTIONS, functions[i]))->uses > 0;
    return uses;
}
