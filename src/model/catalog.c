/* A map as the host reads it. Each category is described when it is first asked for, so that a host which wants one
 * event's parameters doesn't pay for 100,000 placed units. */
#include "model/catalog.h"

#include "base/names.h"
#include "model/values.h"

#include <string.h>

typedef struct PublicType {
    trigmap_type shown; /* first, so that the two pointers convert */
    const TmType *type;
} PublicType;

/* One category's descriptions. It never changes once the catalog points to it. */
typedef struct Chapter {
    TmArena arena;
    trigmap_info *infos; /* by id - 1 */
    GHashTable *types;   /* only in that of TRIGMAP_TYPES: from each TmType to its PublicType */
} Chapter;

struct TmCatalog {
    Chapter *chapters[TM_CATEGORY_COUNT];
};

typedef struct CatalogWriter {
    const TmMap *map;
    TmArena *arena;
    GHashTable *types;
    GPtrArray *members; /* of the declaration at hand */
    GHashTable *lists;  /* those written: constants share them, and may be vast if each is written afresh */
} CatalogWriter;

TmCatalog *tm_catalog_new(void) {
    return g_new0(TmCatalog, 1);
}

static void free_chapter(Chapter *chapter) {
    if (chapter != NULL) {
        if (chapter->types != NULL)
            g_hash_table_unref(chapter->types);
        tm_arena_free(&chapter->arena);
        g_free(chapter);
    }
}

void tm_catalog_free(TmCatalog *catalog) {
    for (int category = 0; category < TM_CATEGORY_COUNT; category++)
        free_chapter(catalog->chapters[category]);
    g_free(catalog);
}

const TmType *tm_type_from_public(const trigmap_type *type) {
    return type != NULL ? ((const PublicType *)type)->type : NULL;
}

/* NULL for a pattern, such as a built-in's `number`. */
static trigmap_type *public_type(const CatalogWriter *writer, const TmType *type) {
    return g_hash_table_lookup(writer->types, type);
}

static const TmType *simple(const CatalogWriter *writer, TmKind kind) {
    return tm_simple_type(writer->map, kind);
}

static trigmap_info describe(const CatalogWriter *writer, const TmDecl *decl) {
    return (trigmap_info){
        .name = tm_decl_full_name(writer->arena, decl),
        .doc = decl->doc != NULL ? decl->doc : "",
        .id = decl->id,
        .origin = (trigmap_origin)decl->origin,
        .used = decl->uses > 0,
        .place = tm_span_place(decl->span),
    };
}

static const trigmap_value *export_value(const CatalogWriter *writer, const TmType *type, const TmSlot *slots) {
    if (slots == NULL || public_type(writer, type) == NULL)
        return NULL;
    trigmap_value value =
        tm_value_export(&(TmValueContext){.map = writer->map, .exported = writer->lists}, writer->arena, type, slots);
    return tm_arena_copy(writer->arena, &value, sizeof value);
}

static void give_value(const CatalogWriter *writer, trigmap_info *info, const TmType *type, const TmSlot *slots) {
    info->type = public_type(writer, type);
    info->value = export_value(writer, type, slots);
}

/* NULL if it isn't a constant. */
static const TmSlot *value_or_zero(const TmExpr *value, const TmType *type) {
    return value != NULL ? value->constant : type->zero;
}

static trigmap_info *add_member(const CatalogWriter *writer, trigmap_info member) {
    trigmap_info *kept = tm_arena_copy(writer->arena, &member, sizeof member);
    kept->id = 0;
    g_ptr_array_add(writer->members, kept);
    return kept;
}

/* A member that no declaration of its own stands behind. */
static void add_attribute(const CatalogWriter *writer, const trigmap_info *owner, const char *name, const TmType *type,
                          const TmSlot *slots) {
    trigmap_info member = {.name = name, .doc = "", .origin = owner->origin, .place = owner->place};
    give_value(writer, add_member(writer, member), type, slots);
}

static const trigmap_info *const *take_members(const CatalogWriter *writer, size_t *count) {
    *count = writer->members->len;
    if (*count == 0)
        return NULL;
    const trigmap_info *const *members = tm_arena_copy(writer->arena, writer->members->pdata, *count * sizeof(void *));
    g_ptr_array_set_size(writer->members, 0);
    return members;
}

static void add_params(const CatalogWriter *writer, const TmVariables *params, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        const TmVariable *param = params->at[i];
        trigmap_info *member = add_member(writer, describe(writer, &param->decl));
        member->type = public_type(writer, param->type);
        if (param->value != NULL)
            member->value = export_value(writer, param->value->type, param->value->constant);
    }
}

static void list_type(const CatalogWriter *writer, const TmType *type) {
    const TmType *innermost = type;
    while (innermost->element != NULL)
        innermost = innermost->element;
    if (innermost->kind != TM_PATTERN) {
        PublicType *made = TM_NEW(writer->arena, PublicType);
        *made = (PublicType){{.name = type->decl.name, .kind = tm_type_public_kind(type)}, type};
        g_hash_table_insert(writer->types, (TmType *)type, made);
    }
}

static void link_type(void *key, void *value, void *context) {
    const TmType *type = key;
    trigmap_type *shown = value;
    const CatalogWriter *writer = context;
    shown->element = public_type(writer, type->element);
    shown->key = public_type(writer, type->key);
    add_params(writer, &type->fields, type->fields.count);
    for (uint32_t i = 0; i < type->option_count; i++)
        give_value(writer, add_member(writer, describe(writer, &type->options[i]->decl)), type, &(TmSlot){.i = i});
    shown->members = take_members(writer, &shown->member_count);
}

/* Types refer to each other, so all of them exist before any is filled in. */
static void describe_types(CatalogWriter *writer) {
    const TmMap *map = writer->map;
    for (int kind = TM_NONE; kind < TM_SIMPLE_KIND_COUNT; kind++)
        list_type(writer, simple(writer, (TmKind)kind));
    for (uint32_t id = 1; id <= tm_map_count(map, TRIGMAP_TYPES); id++)
        list_type(writer, tm_map_get(map, TRIGMAP_TYPES, id));
    GHashTableIter made;
    void *type = NULL;
    for (g_hash_table_iter_init(&made, map->made_types); g_hash_table_iter_next(&made, &type, NULL);)
        list_type(writer, type);
    g_hash_table_foreach(writer->types, link_type, writer);
}

static void describe_terrain(const CatalogWriter *writer, const trigmap_info *info, const TmTerrain *terrain) {
    const TmType *real = simple(writer, TM_REAL);
    add_attribute(writer, info, "width", real, &(TmSlot){.i = terrain->width});
    add_attribute(writer, info, "height", real, &(TmSlot){.i = terrain->height});
    add_attribute(writer, info, "cell", real, &(TmSlot){.i = terrain->cell});
    add_attribute(writer, info, "blocked", simple(writer, TM_REGION), &(TmSlot){.region = terrain->blocked});
    TmList *rows = tm_list_constant(writer->arena, simple(writer, TM_TEXT), 1, terrain->row_count);
    for (uint32_t i = 0; i < terrain->row_count; i++)
        rows->items[i].text = tm_text_constant(writer->arena, terrain->rows[i], strlen(terrain->rows[i]));
    add_attribute(writer, info, "rows", tm_simple_list_type(writer->map, TM_TEXT), &(TmSlot){.list = rows});
}

static const TmExpr *given_value(const TmInitialSetup *initial_setup, const TmVariable *field) {
    const TmExpr *value = NULL;
    for (const TmInitialValue *first = initial_setup->values; first != NULL; first = first->next)
        value = first->field == field ? first->value : value;
    return value;
}

static const TmSlot *first_value(const TmInitialSetup *initial_setup, const TmVariable *field) {
    const TmExpr *given = given_value(initial_setup, field);
    return value_or_zero(given != NULL ? given : field->value, field->type);
}

static void add_field(const CatalogWriter *writer, const TmVariable *field, const TmSlot *slots) {
    /* A hidden field can't be named, and would take the place of the one that hides it. */
    if (slots != NULL && tm_map_find(writer->map, field->decl.category, field->decl.name) == field)
        give_value(writer, add_member(writer, describe(writer, &field->decl)), field->type, slots);
}

static const TmVariable *built_in_field(const CatalogWriter *writer, const char *name) {
    return tm_map_built_in(writer->map, TRIGMAP_UNIT_FIELDS, name);
}

static TmReal first_life(const CatalogWriter *writer, const TmInitialSetup *initial_setup) {
    TmReal most = MAX(first_value(initial_setup, built_in_field(writer, "max_life"))->i, 0);
    const TmExpr *life = given_value(initial_setup, built_in_field(writer, "life"));
    const TmExpr *percent = given_value(initial_setup, built_in_field(writer, "life_percent"));
    TmReal first = life != NULL ? life->constant->i : most;
    if (life == NULL && percent != NULL)
        tm_scale(most, CLAMP(percent->constant->i, 0, 100 * TM_ONE), 100 * TM_ONE, &first);
    return CLAMP(first, 0, most);
}

static void describe_unit_type(const CatalogWriter *writer, const trigmap_info *info, const TmUnitType *type) {
    static const char *const unknown_until_made[] = {"type", "position", "alive", "owner", "life_percent", NULL};
    TmList *tags = tm_list_constant(writer->arena, simple(writer, TM_TAG), 1, type->tag_count);
    for (uint32_t i = 0; i < type->tag_count; i++)
        tags->items[i].i = type->tags[i];
    add_attribute(writer, info, "tags", tm_simple_list_type(writer->map, TM_TAG), &(TmSlot){.list = tags});
    for (uint32_t id = 1; id <= tm_map_count(writer->map, TRIGMAP_UNIT_FIELDS); id++) {
        const TmVariable *field = tm_map_get(writer->map, TRIGMAP_UNIT_FIELDS, id);
        bool built_in = field->decl.origin == TRIGMAP_BUILT_IN;
        if (built_in && strcmp(field->decl.name, "life") == 0)
            add_field(writer, field, &(TmSlot){.i = first_life(writer, &type->initial_setup)});
        else if (!built_in || !g_strv_contains(unknown_until_made, field->decl.name) ||
                 given_value(&type->initial_setup, field) != NULL)
            add_field(writer, field, first_value(&type->initial_setup, field));
    }
}

static void describe_player(const CatalogWriter *writer, const TmPlayerDecl *player) {
    for (uint32_t id = 1; id <= tm_map_count(writer->map, TRIGMAP_PLAYER_FIELDS); id++) {
        const TmVariable *field = tm_map_get(writer->map, TRIGMAP_PLAYER_FIELDS, id);
        add_field(writer, field, first_value(&player->initial_setup, field));
    }
}

static void add_if_constant(const CatalogWriter *writer, const trigmap_info *info, const char *name, TmKind kind,
                            const TmExpr *value) {
    const TmSlot *slots = value_or_zero(value, simple(writer, kind));
    if (slots != NULL)
        add_attribute(writer, info, name, simple(writer, kind), slots);
}

static void describe_unit(const CatalogWriter *writer, const trigmap_info *info, const TmPlacedUnit *unit) {
    add_if_constant(writer, info, "type", TM_UNIT_TYPE, unit->type);
    add_if_constant(writer, info, "owner", TM_PLAYER, unit->owner);
    add_if_constant(writer, info, "at", TM_POINT, unit->at);
    for (const TmInitialValue *first = unit->initial_setup.values; first != NULL; first = first->next)
        add_field(writer, first->field, first->value->constant);
}

static void describe_entry(const CatalogWriter *writer, trigmap_info *info, const TmEntry *entry) {
    for (const TmWording *doc = entry->docs; doc != NULL && entry->decl.doc == NULL; doc = doc->next)
        if (doc == entry->docs || g_strcmp0(doc->language, "en") == 0)
            info->doc = doc->text;
    add_params(writer, &entry->params, entry->params.count);
    info->can_fail = entry->is_answered;
    if (entry->type != NULL) {
        bool is_games = entry->decl.origin != TRIGMAP_BUILT_IN;
        give_value(writer, info, entry->type, is_games ? value_or_zero(entry->value, entry->type) : NULL);
    }
}

static void describe_declaration(const CatalogWriter *writer, trigmap_info *info, const void *decl) {
    const TmVariable *variable = decl;
    const TmRoutine *routine = decl;
    const TmBehavior *behavior = decl;
    *info = describe(writer, decl);
    switch (((const TmDecl *)decl)->category) {
    case TRIGMAP_TERRAINS:
        describe_terrain(writer, info, decl);
        break;
    case TRIGMAP_PLAYERS:
        describe_player(writer, decl);
        break;
    case TRIGMAP_UNIT_TYPES:
        describe_unit_type(writer, info, decl);
        break;
    case TRIGMAP_UNITS:
        describe_unit(writer, info, decl);
        break;
    case TRIGMAP_PATHS:
        give_value(writer, info, tm_simple_list_type(writer->map, TM_POINT),
                   &(TmSlot){.list = ((const TmPath *)decl)->points});
        break;
    case TRIGMAP_REGIONS:
        give_value(writer, info, simple(writer, TM_REGION), &(TmSlot){.region = ((const TmRegionDecl *)decl)->region});
        break;
    case TRIGMAP_POINTS:
    case TRIGMAP_VARIABLES:
    case TRIGMAP_CONSTANTS:
    case TRIGMAP_UNIT_FIELDS:
    case TRIGMAP_PLAYER_FIELDS:
        give_value(writer, info, variable->type, value_or_zero(variable->value, variable->type));
        break;
    case TRIGMAP_TYPES:
        info->type = public_type(writer, decl);
        info->members = info->type != NULL ? info->type->members : NULL;
        info->member_count = info->type != NULL ? info->type->member_count : 0;
        return;
    case TRIGMAP_EVENTS:
    case TRIGMAP_ACTIONS:
    case TRIGMAP_ORDERS:
    case TRIGMAP_FUNCTIONS:
        describe_entry(writer, info, decl);
        break;
    case TRIGMAP_MAP_FUNCTIONS:
    case TRIGMAP_MAP_ACTIONS:
        info->type = public_type(writer, routine->type != NULL ? routine->type : routine->result);
        add_params(writer, &routine->params, routine->params.count);
        break;
    case TRIGMAP_BEHAVIORS:
        info->type = public_type(writer, simple(writer, behavior->of_player ? TM_PLAYER : TM_UNIT));
        add_params(writer, &behavior->variables, behavior->param_count);
        break;
    default:
        break;
    }
    info->members = take_members(writer, &info->member_count);
}

static const Chapter *chapter_for(const TmMap *map, trigmap_category category);

static Chapter *write_chapter(const TmMap *map, trigmap_category category) {
    Chapter *chapter = g_new0(Chapter, 1);
    CatalogWriter writer = {
        .map = map, .arena = &chapter->arena, .members = g_ptr_array_new(), .lists = g_hash_table_new(NULL, NULL)};
    if (category == TRIGMAP_TYPES) {
        writer.types = chapter->types = g_hash_table_new(NULL, NULL);
        describe_types(&writer);
    } else {
        writer.types = chapter_for(map, TRIGMAP_TYPES)->types;
    }
    chapter->infos = TM_NEW_ARRAY(&chapter->arena, trigmap_info, tm_map_count(map, category));
    for (uint32_t id = 1; id <= tm_map_count(map, category); id++)
        describe_declaration(&writer, &chapter->infos[id - 1], tm_map_get(map, category, id));
    g_ptr_array_unref(writer.members);
    g_hash_table_unref(writer.lists);
    return chapter;
}

/* Threads that ask at once each write it, and all but the first throw theirs away. No reader ever takes a lock. */
static const Chapter *chapter_for(const TmMap *map, trigmap_category category) {
    Chapter **kept = &map->catalog->chapters[category];
    if (g_atomic_pointer_get(kept) == NULL) {
        Chapter *made = write_chapter(map, category);
        if (!g_atomic_pointer_compare_and_exchange(kept, NULL, made))
            free_chapter(made);
    }
    return g_atomic_pointer_get(kept);
}

const trigmap_info *trigmap_map_info(const trigmap_map *map, trigmap_category category, trigmap_id id) {
    return id > 0 && id <= trigmap_map_count(map, category) ? &chapter_for(map, category)->infos[id - 1] : NULL;
}

const trigmap_info *trigmap_info_member(const trigmap_info *info, const char *name) {
    if (info == NULL || name == NULL)
        return NULL;
    char *composed = tm_name_composed(name);
    const trigmap_info *found = NULL;
    for (size_t i = 0; found == NULL && i < info->member_count; i++)
        if (strcmp(info->members[i]->name, composed != NULL ? composed : name) == 0)
            found = info->members[i];
    g_free(composed);
    return found;
}
