/* The types of a map, and how their values are laid out. */
#include "model/map.h"

#include <string.h>

/* Declarations refer forward and records may hold lists of each other, so a type can learn things after others have
 * been made of it. It passes them on to its holders. */
typedef struct TmHolder {
    TmType *type;
    struct TmHolder *next;
} TmHolder;

static const TmSlot all_zero[TM_POINT_WIDTH];

static const char *const simple_names[TM_SIMPLE_KIND_COUNT] = {
    [TM_BROKEN] = "?",
    [TM_NONE] = "none",
    [TM_BOOL] = "bool",
    [TM_INT] = "int",
    [TM_REAL] = "real",
    [TM_DURATION] = "duration",
    [TM_TEXT] = "text",
    [TM_POINT] = "point",
    [TM_REGION] = "region",
    [TM_UNIT] = "unit",
    [TM_PATH] = "path",
    [TM_UNIT_TYPE] = "unit_type",
    [TM_TAG] = "tag",
    [TM_PLAYER] = "player",
    [TM_TRIGGER] = "trigger",
    [TM_TIMER] = "timer",
    [TM_BEHAVIOR] = "behavior",
    [TM_PHASE] = "phase",
    [TM_OBJECTIVE] = "objective",
    [TM_BUTTON] = "button",
    [TM_GROUP] = "group",
    [TM_PLAYER_SET] = "player_set",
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
        types[kind] = new_type(map, (TmKind)kind, simple_names[kind], element);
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

static void add_holder(TmMap *map, const TmType *part, TmType *whole) {
    if (part->kind >= TM_SIMPLE_KIND_COUNT && part->kind != TM_PATTERN) {
        TmHolder *holder = TM_NEW(&map->arena, TmHolder);
        *holder = (TmHolder){whole, part->holders};
        ((TmType *)part)->holders = holder;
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
    add_holder(map, element, type);
    if (key != NULL) {
        TmSlot zero = {.list = tm_list_constant(&map->arena, element, 0, 0)};
        type->zero = tm_arena_copy(&map->arena, &zero, sizeof zero);
        fill_table_zero(map, type);
        add_holder(map, key, type);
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
        type->has_units |= field->type->has_units;
        add_holder(map, field->type, type);
    }
}

static void spread_units(TmType *from) {
    GPtrArray *pending = g_ptr_array_new();
    g_ptr_array_add(pending, from);
    while (pending->len > 0) {
        const TmType *type = g_ptr_array_remove_index(pending, pending->len - 1);
        for (const TmHolder *holder = type->holders; holder != NULL; holder = holder->next) {
            if (!holder->type->has_units) {
                holder->type->has_units = true;
                g_ptr_array_add(pending, holder->type);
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
    for (const TmHolder *holder = type->holders; holder != NULL; holder = holder->next)
        if (holder->type->kind == TM_TABLE)
            fill_table_zero(map, holder->type);
    if (type->has_units)
        spread_units(type);
}

bool tm_type_can_be_none(const TmType *type) {
    return type->kind <= TM_NONE || (type->kind >= TM_REGION && type->kind <= TM_BUTTON);
}

bool tm_kind_category(TmKind kind, trigmap_category *category) {
    static const trigmap_category categories[] = {
        [TM_REGION] = TRIGMAP_REGIONS,       [TM_UNIT] = TRIGMAP_UNITS,     [TM_PATH] = TRIGMAP_PATHS,
        [TM_UNIT_TYPE] = TRIGMAP_UNIT_TYPES, [TM_TAG] = TRIGMAP_TAGS,       [TM_PLAYER] = TRIGMAP_PLAYERS,
        [TM_TRIGGER] = TRIGMAP_TRIGGERS,     [TM_TIMER] = TRIGMAP_TIMERS,   [TM_BEHAVIOR] = TRIGMAP_BEHAVIORS,
        [TM_PHASE] = TRIGMAP_PHASES,         [TM_BUTTON] = TRIGMAP_BUTTONS, [TM_OBJECTIVE] = TRIGMAP_OBJECTIVES,
    };
    if (kind < TM_REGION || kind > TM_BUTTON)
        return false;
    *category = categories[kind];
    return true;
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
