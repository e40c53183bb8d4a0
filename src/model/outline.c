/* Builds a map's outline. */
#include "model/outline.h"

#include "base/names.h"
#include "model/fingerprint.h"
#include "model/walk.h"

/* Saves hold these. */
static const char *const titles[TM_CATEGORY_COUNT] = {
    [TRIGMAP_PLAYERS] = "player",
    [TRIGMAP_TAGS] = "tag",
    [TRIGMAP_UNIT_TYPES] = "unit type",
    [TRIGMAP_PATHS] = "path",
    [TRIGMAP_REGIONS] = "region",
    [TRIGMAP_UNITS] = "unit",
    [TRIGMAP_VARIABLES] = "variable",
    [TRIGMAP_UNIT_FIELDS] = "unit field",
    [TRIGMAP_PLAYER_FIELDS] = "player field",
    [TRIGMAP_TYPES] = "type",
    [TRIGMAP_TIMERS] = "timer",
    [TRIGMAP_EVENTS] = "event",
    [TRIGMAP_ORDERS] = "order",
    [TRIGMAP_ACTIONS] = "game action",
    [TRIGMAP_FUNCTIONS] = "game function",
    [TRIGMAP_MAP_ACTIONS] = "action",
    [TRIGMAP_TRIGGERS] = "trigger",
    [TRIGMAP_BEHAVIORS] = "behavior",
    [TRIGMAP_PHASES] = "phase",
    [TRIGMAP_OBJECTIVES] = "objective",
    [TRIGMAP_BUTTONS] = "button",
};

static TmNames *add_table(TmOutline *outline, const char *title, uint32_t count) {
    TmNames *table = TM_NEW(&outline->arena, TmNames);
    *table = (TmNames){.title = title,
                       .number = outline->tables->len,
                       .count = count,
                       .at = TM_NEW_ARRAY(&outline->arena, TmName, (size_t)count + 1)};
    g_ptr_array_add(outline->tables, table);
    return table;
}

const char *tm_signature(TmArena *arena, const TmType *type) {
    const TmType *leaf = type;
    while (leaf->kind == TM_LIST || leaf->kind == TM_TABLE)
        leaf = leaf->element;
    if (leaf->kind < TM_SIMPLE_KIND_COUNT)
        return type->decl.name;
    const char *word = leaf->kind == TM_RECORD ? "record" : (leaf->kind == TM_PRESET ? "preset" : "id");
    return tm_arena_printf(arena, "%s %s", word, type->decl.name);
}

static void describe_variable(TmOutline *outline, TmName *name, const TmVariable *variable) {
    name->decl = &variable->decl;
    name->signature = tm_signature(&outline->arena, variable->type);
    name->type = variable->type;
    name->offset = variable->offset;
    name->value = variable->value;
}

static TmNames *add_variables(TmOutline *outline, const char *title, const TmVariables *variables) {
    TmNames *table = add_table(outline, title, variables->count);
    for (uint32_t i = 0; i < variables->count; i++) {
        table->at[i + 1].name = variables->at[i]->decl.name;
        describe_variable(outline, &table->at[i + 1], variables->at[i]);
    }
    return table;
}

static TmNames *add_options(TmOutline *outline, const char *title, const TmType *preset) {
    TmNames *table = add_table(outline, title, preset->option_count);
    for (uint32_t i = 0; i < preset->option_count; i++)
        table->at[i + 1] =
            (TmName){.name = preset->options[i]->decl.name, .signature = "", .decl = &preset->options[i]->decl};
    return table;
}

static void count_statement(void *ordinals, const TmStmt *stmt) {
    g_hash_table_insert(ordinals, (void *)stmt, GUINT_TO_POINTER(g_hash_table_size(ordinals) + 1));
}

static bool can_stop_at(const TmMap *map, const TmNode *node) {
    if (node->op == TM_CALL)
        return map->program->graphs[node->c]->owner->category == TRIGMAP_MAP_ACTIONS;
    return (tm_op_traits(node->op) & TM_SUSPENDS) != 0;
}

static void describe_capture(TmName *name, const char *kept, const TmCapture *capture, const TmListener *listener) {
    for (; capture != NULL && listener != NULL; capture = capture->next) {
        if (capture->variable->decl.name == kept) {
            const TmVariable *param = tm_variables_find(&listener->params, capture->param);
            name->variable = capture->variable;
            name->decl = param != NULL ? &param->decl : NULL;
        }
    }
}

/* The graph keeps them in their order, among other things. */
static void describe_locals(TmNames *table, const TmGraph *graph, const TmVariables *locals) {
    for (uint32_t i = 0, next = 0; i < graph->kept_count && next < locals->count; i++) {
        if (graph->kept[i].name == locals->at[next]->decl.name) {
            const TmVariable *local = locals->at[next++];
            table->at[i + 1].variable = local;
            table->at[i + 1].decl = &local->decl;
            table->at[i + 1].value = local->value;
        }
    }
}

/* A local that is declared among the actions goes by its name alone, so it keeps its value wherever an edit moves it.
 * Only blocks that don't hold each other can declare a name twice. */
static void describe_declared(TmOutline *outline, TmNames *table, const TmGraph *graph) {
    g_autoptr(GHashTable) counts = tm_name_table_new();
    for (uint32_t i = 0; i < graph->kept_count; i++) {
        const TmStmt *declaration = graph->kept[i].declaration;
        if (declaration == NULL)
            continue;
        TmName *name = &table->at[i + 1];
        unsigned count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, name->name)) + 1;
        g_hash_table_insert(counts, (char *)name->name, GUINT_TO_POINTER(count));
        if (count > 1)
            name->name = tm_arena_printf(&outline->arena, "%s#%u", name->name, count);
        name->variable = declaration->local;
        name->decl = &declaration->local->decl;
        name->value = tm_stmt_arg(declaration, "value");
    }
}

static void describe_frame(TmNames *table, const TmGraph *graph) {
    const TmTrigger *trigger = graph->owner->category == TRIGMAP_TRIGGERS ? (const TmTrigger *)graph->owner : NULL;
    for (uint32_t i = 0; i < graph->kept_count; i++) {
        const TmKept *kept = &graph->kept[i];
        if (kept->stmt != NULL)
            describe_capture(&table->at[i + 1], kept->name, kept->stmt->captures, kept->stmt->listeners);
        else if (trigger != NULL)
            describe_capture(&table->at[i + 1], kept->name, trigger->captures, trigger->listeners);
    }
    if (trigger == NULL)
        describe_locals(table, graph, &((const TmRoutine *)graph->owner)->params);
    describe_locals(table, graph, trigger != NULL ? &trigger->locals : &((const TmRoutine *)graph->owner)->locals);
}

static TmNames *add_kept(TmOutline *outline, const TmMap *map, const char *title, const TmGraph *graph,
                         const TmStmt *actions) {
    if (graph == NULL || !graph->waits)
        return add_table(outline, title, 0);
    GHashTable *ordinals = g_hash_table_new(NULL, NULL);
    tm_walk_block(&(TmWalk){.context = ordinals, .statement = count_statement}, actions);
    TmNames *table = add_table(outline, title, graph->kept_count);
    for (uint32_t i = 0; i < graph->kept_count; i++) {
        const TmKept *kept = &graph->kept[i];
        unsigned ordinal = GPOINTER_TO_UINT(g_hash_table_lookup(ordinals, kept->stmt));
        table->at[i + 1] =
            (TmName){.name = ordinal != 0 ? tm_arena_printf(&outline->arena, "%s@%u", kept->name, ordinal) : kept->name,
                     .signature = tm_signature(&outline->arena, kept->type),
                     .type = kept->type,
                     .offset = kept->slot,
                     .statement = ordinal};
    }
    describe_frame(table, graph);
    describe_declared(outline, table, graph);
    table->stop_count = g_hash_table_size(ordinals) + 1;
    table->stop_of_node = TM_NEW_ARRAY(&outline->arena, uint32_t, graph->node_count);
    table->node_of_stop = TM_NEW_ARRAY(&outline->arena, uint32_t, table->stop_count);
    for (uint32_t stop = 0; stop < table->stop_count; stop++)
        table->node_of_stop[stop] = TM_NO_NODE;
    for (uint32_t node = 0; node < graph->node_count; node++) {
        if (can_stop_at(map, &graph->nodes[node])) {
            const TmStmt *stmt = graph->nodes[node].op == TM_START ? NULL : graph->origins[node].stmt;
            table->stop_of_node[node] = GPOINTER_TO_UINT(g_hash_table_lookup(ordinals, stmt));
            table->node_of_stop[table->stop_of_node[node]] = node;
        }
    }
    g_hash_table_unref(ordinals);
    return table;
}

static const char *name_of(TmOutline *outline, const TmMap *map, const TmDecl *decl) {
    const char *name = tm_decl_full_name(&outline->arena, decl);
    if (decl->origin == TRIGMAP_BUILT_IN)
        return tm_arena_printf(&outline->arena, ".%s", name);
    bool is_hidden = decl->origin == TRIGMAP_FROM_VOCABULARY && tm_map_find(map, decl->category, name) != decl;
    return is_hidden ? tm_arena_printf(&outline->arena, ":%s", name) : name;
}

static TmName describe(TmOutline *outline, const TmMap *map, const TmDecl *decl) {
    TmName name = {.name = name_of(outline, map, decl), .signature = "", .decl = decl};
    if (decl->category == TRIGMAP_TRIGGERS || decl->category == TRIGMAP_MAP_ACTIONS)
        name.digests = tm_sketch(NULL, decl, NULL).digests;
    else if (decl->category == TRIGMAP_UNITS)
        name.signature = outline->decls[TRIGMAP_UNIT_TYPES]->at[((const TmPlacedUnit *)decl)->type->constant->i].name;
    else if (decl->category == TRIGMAP_BEHAVIORS)
        name.signature = ((const TmBehavior *)decl)->of_player ? "player" : "unit";
    else if (tm_decl_is_variable(decl) || tm_decl_is_field(decl))
        describe_variable(outline, &name, (const TmVariable *)decl);
    return name;
}

static TmNames *add_members(TmOutline *outline, const TmMap *map, const char *title, const void *decl) {
    const TmType *type = decl;
    const TmTrigger *trigger = decl;
    const TmRoutine *action = decl;
    switch (((const TmDecl *)decl)->category) {
    case TRIGMAP_TYPES:
        return type->kind == TM_PRESET ? add_options(outline, title, type)
                                       : add_variables(outline, title, &type->fields);
    case TRIGMAP_EVENTS:
    case TRIGMAP_ORDERS:
        return add_variables(outline, title, &((const TmEntry *)decl)->params);
    case TRIGMAP_ACTIONS:
        return ((const TmEntry *)decl)->is_answered ? add_variables(outline, title, &((const TmEntry *)decl)->answer)
                                                    : NULL;
    case TRIGMAP_BEHAVIORS:
        return add_variables(outline, title, &((const TmBehavior *)decl)->variables);
    case TRIGMAP_TRIGGERS:
        return add_kept(outline, map, title, trigger->graph, trigger->actions);
    case TRIGMAP_MAP_ACTIONS:
        return add_kept(outline, map, title, action->graph, action->actions);
    default:
        return NULL;
    }
}

static void add_category(TmOutline *outline, const TmMap *map, trigmap_category category) {
    TmNames *table = add_table(outline, titles[category], tm_map_count(map, category));
    table->numbers = tm_name_table_new();
    outline->decls[category] = table;
    outline->members[category] = TM_NEW_ARRAY(&outline->arena, const TmNames *, (size_t)table->count + 1);
    for (uint32_t id = 1; id <= table->count; id++) {
        const TmDecl *decl = tm_map_get(map, category, id);
        table->at[id] = describe(outline, map, decl);
        g_hash_table_insert(table->numbers, (void *)table->at[id].name, GUINT_TO_POINTER(id));
        const char *title = tm_arena_printf(&outline->arena, "%s '%s'", table->title, table->at[id].name);
        TmNames *members = add_members(outline, map, title, decl);
        if (members != NULL)
            members->owner = decl;
        outline->members[category][id] = members;
    }
}

static void number_regions(TmOutline *outline, const GPtrArray *found) {
    for (guint i = 0; i < found->len; i++) {
        if (!g_hash_table_contains(outline->region_numbers, found->pdata[i])) {
            g_ptr_array_add(outline->regions, found->pdata[i]);
            g_hash_table_insert(outline->region_numbers, found->pdata[i], GUINT_TO_POINTER(outline->regions->len));
        }
    }
}

static TmOutline *build(const TmMap *map) {
    TmOutline *outline = g_new0(TmOutline, 1);
    outline->tables = g_ptr_array_new();
    outline->regions = g_ptr_array_new();
    outline->region_numbers = g_hash_table_new(NULL, NULL);
    GPtrArray *regions = g_ptr_array_new();
    outline->fingerprint = tm_fingerprint_map(map, TM_OWN_PART, regions);
    outline->libraries = tm_fingerprint_map(map, TM_LIBRARY_PART, regions);
    outline->data = tm_fingerprint_map(map, TM_DATA_PART, NULL);
    number_regions(outline, regions);
    g_ptr_array_unref(regions);
    for (int category = 0; category < TM_CATEGORY_COUNT; category++)
        if (titles[category] != NULL)
            add_category(outline, map, (trigmap_category)category);
    TmNames *labels = add_table(outline, "label", map->program->label_count);
    for (uint32_t i = 0; i < labels->count; i++)
        labels->at[i + 1] = (TmName){.name = map->program->labels[i], .signature = ""};
    outline->labels = labels;
    return outline;
}

const TmOutline *tm_outline(const TmMap *map) {
    TmOutline **place = (TmOutline **)&map->outline;
    if (g_atomic_pointer_get(place) == NULL) {
        TmOutline *outline = build(map);
        if (!g_atomic_pointer_compare_and_exchange(place, NULL, outline))
            tm_outline_free(outline);
    }
    return g_atomic_pointer_get(place);
}

void tm_outline_free(TmOutline *outline) {
    if (outline != NULL) {
        g_ptr_array_unref(outline->tables);
        for (int category = 0; category < TM_CATEGORY_COUNT; category++)
            if (outline->decls[category] != NULL)
                g_hash_table_unref(outline->decls[category]->numbers);
        g_ptr_array_unref(outline->regions);
        g_hash_table_unref(outline->region_numbers);
        tm_arena_free(&outline->arena);
        g_free(outline);
    }
}
