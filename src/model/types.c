/* The types of a map, and how their values are laid out. */
#include "model/map.h"

#include <string.h>

/* Declarations refer forward and records may hold lists of each other, so a type can learn things after others have
 * been made of it. It passes them on to those containers. */
typedef struct TmContainer {
    TmType *type;
    struct TmContainer *next;
} TmContainer;

static const TmSlot all_zero[TM_POINT_WIDTH];

static const struct {
    const char *name; /* of a simple kind's one type */
    trigmap_kind public_kind;
    bool is_declared; /* its values are the declarations of a category, or none */
    trigmap_category category;
} kinds[] = {
    [TM_BROKEN] = {.name = "?"},
    [TM_NONE] = {.name = "none"},
    [TM_BOOL] = {"bool", .public_kind = TRIGMAP_BOOL},
    [TM_INT] = {"int", .public_kind = TRIGMAP_INT},
    [TM_REAL] = {"real", .public_kind = TRIGMAP_REAL},
    [TM_DURATION] = {"duration", .public_kind = TRIGMAP_DURATION},
    [TM_TEXT] = {"text", .public_kind = TRIGMAP_TEXT},
    [TM_POINT] = {"point", .public_kind = TRIGMAP_POINT},
    [TM_REGION] = {"region", TRIGMAP_REGION, true, TRIGMAP_REGIONS},
    [TM_UNIT] = {"unit", TRIGMAP_UNIT, true, TRIGMAP_UNITS},
    [TM_PATH] = {"path", TRIGMAP_PATH, true, TRIGMAP_PATHS},
    [TM_UNIT_TYPE] = {"unit_type", TRIGMAP_UNIT_TYPE, true, TRIGMAP_UNIT_TYPES},
    [TM_TAG] = {"tag", TRIGMAP_TAG, true, TRIGMAP_TAGS},
    [TM_PLAYER] = {"player", TRIGMAP_PLAYER, true, TRIGMAP_PLAYERS},
    [TM_TRIGGER] = {"trigger", TRIGMAP_TRIGGER, true, TRIGMAP_TRIGGERS},
    [TM_TIMER] = {"timer", TRIGMAP_TIMER, true, TRIGMAP_TIMERS},
    [TM_BEHAVIOR] = {"behavior", TRIGMAP_BEHAVIOR, true, TRIGMAP_BEHAVIORS},
    [TM_PHASE] = {"phase", TRIGMAP_PHASE, true, TRIGMAP_PHASES},
    [TM_OBJECTIVE] = {"objective", TRIGMAP_OBJECTIVE, true, TRIGMAP_OBJECTIVES},
    [TM_BUTTON] = {"button", TRIGMAP_BUTTON, true, TRIGMAP_BUTTONS},
    [TM_GROUP] = {"group", .public_kind = TRIGMAP_LIST},
    [TM_PLAYER_SET] = {"player_set", .public_kind = TRIGMAP_LIST},
    [TM_PRESET] = {.public_kind = TRIGMAP_OPTION},
    [TM_GAME_ID] = {.public_kind = TRIGMAP_GAME_ID},
    [TM_RECORD] = {.public_kind = TRIGMAP_RECORD},
    [TM_LIST] = {.public_kind = TRIGMAP_LIST},
    [TM_TABLE] = {.public_kind = TRIGMAP_LIST},
    [TM_PATTERN] = {.name = NULL},
};

static TmType *new_type(TmMap *map, TmKind kind, const char *name, const TmType *element) {
    TmType *type = TM_NEW(&map->arena, TmType);
    type->decl.name = name;
    type->decl.category = TRIGMAP_TYPES;
    type->kind = kind;
    type->width = kind == TM_POINT ? TM_POINT_WIDTH : 1;
    type->zero = all_zero;
    type->element = element;
    type->has_lists = element != NULL;
    type->has_objects = element != NULL || kind == TM_TEXT || kind == TM_REGION;
    type->has_texts = element != NULL ? element->has_texts : kind == TM_TEXT;
    type->has_units = element != NULL ? element->has_units : kind == TM_UNIT;
    return type;
}

static guint hash_made_type(const void *data) {
    const TmType *type = data;
    return g_direct_hash(type->element) * 31 + g_direct_hash(type->key);
}

/* By their parts and not their names, since a map's type may hide a vocabulary's of the same name. */
static gboolean equal_made_types(const void *a, const void *b) {
    const TmType *first = a;
    const TmType *second = b;
    return first->element == second->element && first->key == second->key;
}

void tm_simple_types_make(TmMap *map) {
    const TmType **types = map->simple_types;
    for (int kind = 0; kind < TM_SIMPLE_KIND_COUNT; kind++) {
        const TmType *element = kind == TM_GROUP ? types[TM_UNIT] : NULL;
        element = kind == TM_PLAYER_SET ? types[TM_PLAYER] : element;
        types[kind] = new_type(map, (TmKind)kind, kinds[kind].name, element);
    }
    map->made_types = g_hash_table_new(hash_made_type, equal_made_types);
    tm_list_type(map, types[TM_TEXT]);
    tm_list_type(map, types[TM_TAG]);
    tm_list_type(map, types[TM_POINT]);
}

const TmType *tm_simple_type(const TmMap *map, TmKind kind) {
    return map->simple_types[kind];
}

const TmType *tm_simple_list_type(const TmMap *map, TmKind element) {
    return g_hash_table_lookup(map->made_types, &(TmType){.element = map->simple_types[element]});
}

static void add_container(TmMap *map, const TmType *part, TmType *whole) {
    /* The types of a finished map have nothing more to learn, and a debugger's expression must not write to them. */
    if (part->kind >= TM_SIMPLE_KIND_COUNT && part->kind != TM_PATTERN && map->program == NULL) {
        TmContainer *container = TM_NEW(&map->arena, TmContainer);
        *container = (TmContainer){whole, part->containers};
        ((TmType *)part)->containers = container;
    }
}

/* The list changes in place, since the zeros of other types may point to it already. */
static void fill_table_zero(TmMap *map, const TmType *table) {
    const TmType *element = table->element;
    TmList *list = table->zero->list;
    list->count = list->capacity = table->key->option_count;
    list->items = TM_NEW_ARRAY(&map->arena, TmSlot, (size_t)list->count * element->width);
    for (size_t i = 0; i < list->count && element->zero != NULL; i++)
        memcpy(&list->items[i * element->width], element->zero, element->width * sizeof(TmSlot));
}

static const TmType *made_type(TmMap *map, const TmType *element, const TmType *key) {
    TmType *type = g_hash_table_lookup(map->made_types, &(TmType){.element = element, .key = key});
    if (type != NULL)
        return type;
    const char *name = tm_arena_printf(&map->arena, "%s[%s]", element->decl.name, key != NULL ? key->decl.name : "");
    type = new_type(map, key != NULL ? TM_TABLE : TM_LIST, name, element);
    type->key = key;
    add_container(map, element, type);
    if (key != NULL) {
        TmSlot zero = {.list = tm_list_constant(&map->arena, element, 0, 0)};
        type->zero = tm_arena_copy(&map->arena, &zero, sizeof zero);
        fill_table_zero(map, type);
        add_container(map, key, type);
    }
    g_hash_table_add(map->made_types, type);
    return type;
}

const TmType *tm_list_type(TmMap *map, const TmType *element) {
    return made_type(map, element, NULL);
}

const TmType *tm_table_type(TmMap *map, const TmType *element, const TmType *key) {
    return made_type(map, element, key);
}

static void complete_record(TmMap *map, TmType *type) {
    type->width = MAX(type->fields.width, 1);
    TmSlot *zero = TM_NEW_ARRAY(&map->arena, TmSlot, type->width);
    type->zero = zero;
    for (uint32_t i = 0; i < type->fields.count; i++) {
        const TmVariable *field = type->fields.at[i];
        if (field->type->zero != NULL)
            memcpy(&zero[field->offset], field->type->zero, field->type->width * sizeof(TmSlot));
        type->has_objects |= field->type->has_objects;
        type->has_lists |= field->type->has_lists;
        type->has_texts |= field->type->has_texts;
        type->has_units |= field->type->has_units;
        add_container(map, field->type, type);
    }
}

static void spread_units(TmType *from) {
    GPtrArray *pending = g_ptr_array_new();
    g_ptr_array_add(pending, from);
    while (pending->len > 0) {
        const TmType *type = g_ptr_array_remove_index(pending, pending->len - 1);
        for (const TmContainer *container = type->containers; container != NULL; container = container->next) {
            if (!container->type->has_units) {
                container->type->has_units = true;
                g_ptr_array_add(pending, container->type);
            }
        }
    }
    g_ptr_array_unref(pending);
}

void tm_type_complete(TmMap *map, TmType *type) {
    if (type->kind == TM_RECORD) {
        complete_record(map, type);
    } else {
        type->width = 1;
        type->zero = all_zero;
    }
    for (const TmContainer *container = type->containers; container != NULL; container = container->next)
        if (container->type->kind == TM_TABLE)
            fill_table_zero(map, container->type);
    if (type->has_units)
        spread_units(type);
}

bool tm_type_can_be_none(const TmType *type) {
    return kinds[type->kind].is_declared || type->kind == TM_NONE || type->kind == TM_BROKEN;
}

bool tm_kind_category(TmKind kind, trigmap_category *category) {
    if (kinds[kind].is_declared)
        *category = kinds[kind].category;
    return kinds[kind].is_declared;
}

TmKind tm_category_kind(trigmap_category category) {
    for (TmKind kind = 0; kind < TM_SIMPLE_KIND_COUNT; kind++)
        if (kinds[kind].is_declared && kinds[kind].category == category)
            return kind;
    return TM_BROKEN;
}

trigmap_kind tm_type_public_kind(const TmType *type) {
    return kinds[type->kind].public_kind;
}

TmVariables tm_variables_lay_out(TmMap *map, TmVariable *const *variables, uint32_t count) {
    TmVariables laid = {.at = TM_NEW_ARRAY(&map->arena, TmVariable *, count), .count = count};
    for (uint32_t i = 0; i < count; i++) {
        laid.at[i] = variables[i];
        variables[i]->offset = laid.width;
        laid.width += MIN(variables[i]->type->width, UINT32_MAX - laid.width);
    }
    return laid;
}

TmVariable *tm_variables_find(const TmVariables *variables, const char *name) {
    for (uint32_t i = 0; i < variables->count; i++)
        if (strcmp(variables->at[i]->decl.name, name) == 0)
            return variables->at[i];
    return NULL;
}
