/* Digests of what a map's parts mean. Saves hold them, so a later release must work out the same ones: they take in
 * only what was written, by name, and neither ids nor the defaults of built-ins. */
#include "model/fingerprint.h"

#include "base/digest.h"

#include <string.h>

typedef struct Hasher {
    const TmMap *map;
    uint64_t digest;
    GPtrArray *regions; /* or NULL */
    bool in_setting;
    bool without_libraries;
} Hasher;

static void add_number(Hasher *hasher, int64_t number) {
    hasher->digest = tm_digest_number(hasher->digest, (uint64_t)number);
}

static void add_word(Hasher *hasher, const char *word) {
    hasher->digest = tm_digest_bytes(hasher->digest, word != NULL ? word : "", word != NULL ? strlen(word) + 1 : 1);
}

static void add_name(Hasher *hasher, const TmDecl *decl) {
    const TmBehavior *behavior = decl != NULL ? tm_decl_behavior(decl) : NULL;
    add_word(hasher, behavior != NULL ? behavior->decl.name : NULL);
    add_word(hasher, decl != NULL ? decl->name : NULL);
}

static void add_xy(Hasher *hasher, TmXY at) {
    add_number(hasher, at.x);
    add_number(hasher, at.y);
}

static void add_shapes(Hasher *hasher, TmRegion *region) {
    if (region != NULL && region->id == 0 && hasher->regions != NULL)
        g_ptr_array_add(hasher->regions, region);
    for (uint32_t i = 0; region != NULL && i < region->shape_count; i++) {
        const TmShape *shape = &region->shapes[i];
        add_number(hasher, shape->kind);
        add_xy(hasher, shape->kind == TM_CIRCLE ? shape->center : shape->box.low);
        add_xy(hasher, shape->box.high);
        add_number(hasher, shape->kind == TM_CIRCLE ? shape->radius : 0);
        for (uint32_t corner = 0; corner < shape->corner_count; corner++)
            add_xy(hasher, shape->corners[corner]);
    }
}

static void add_value(Hasher *hasher, const TmType *type, const TmSlot *value) {
    trigmap_category category = TRIGMAP_TAGS;
    if (tm_type_is_list(type)) {
        add_number(hasher, tm_list_count(value->list));
        for (size_t i = 0; i < tm_list_count(value->list); i++)
            add_value(hasher, type->element, value->list->items + i * type->element->width);
    } else if (type->kind == TM_RECORD) {
        for (uint32_t i = 0; i < type->fields.count; i++)
            add_value(hasher, type->fields.at[i]->type, value + type->fields.at[i]->offset);
    } else if (type->kind == TM_TEXT) {
        add_word(hasher, tm_text_bytes(value->text));
    } else if (type->kind == TM_POINT) {
        add_xy(hasher, value->xy);
        add_number(hasher, value[1].i);
    } else if (type->kind == TM_PRESET && type->option_count > 0) {
        add_word(hasher, type->options[value->i]->decl.name);
    } else if (type->kind == TM_REGION) {
        add_word(hasher, value->region != NULL ? value->region->name : NULL);
        add_shapes(hasher, value->region != NULL && value->region->id == 0 ? value->region : NULL);
    } else if (tm_kind_category(type->kind, &category) && value->i != 0) {
        add_name(hasher, tm_map_get(hasher->map, category, value->i));
    } else if (type->width > 0) {
        add_number(hasher, value->i);
    }
}

static void add_expr(Hasher *hasher, const TmExpr *expr);

/* Those that are left out, or take their default, don't count. */
static void add_args(Hasher *hasher, const TmVariables *params, TmExpr *const *args) {
    for (uint32_t i = 0; args != NULL && i < params->count; i++) {
        if (args[i] != NULL && args[i] != params->at[i]->value) {
            add_word(hasher, params->at[i]->decl.name);
            add_expr(hasher, args[i]);
        }
    }
}

static const char *const expr_words[] = {
    [TM_EXPR_BROKEN] = "",
    [TM_EXPR_LITERAL] = "literal",
    [TM_EXPR_VARIABLE] = "variable",
    [TM_EXPR_SELF] = "self",
    [TM_EXPR_NOW] = "now",
    [TM_EXPR_FIELD] = "field",
    [TM_EXPR_COORDINATE] = "coordinate",
    [TM_EXPR_BEHAVIOR_FIELD] = "behavior field",
    [TM_EXPR_INDEX] = "index",
    [TM_EXPR_NEGATE] = "negate",
    [TM_EXPR_NOT] = "not",
    [TM_EXPR_AND] = "and",
    [TM_EXPR_OR] = "or",
    [TM_EXPR_ARITHMETIC] = "arithmetic",
    [TM_EXPR_COMPARE] = "compare",
    [TM_EXPR_IN] = "in",
    [TM_EXPR_IF] = "if",
    [TM_EXPR_WHERE] = "where",
    [TM_EXPR_LIST] = "list",
    [TM_EXPR_RECORD] = "record",
    [TM_EXPR_TEMPLATE] = "template",
    [TM_EXPR_CONVERT] = "convert",
    [TM_EXPR_ENTRY_CALL] = "entry",
    [TM_EXPR_ROUTINE_CALL] = "routine",
    [TM_EXPR_BEHAVIOR_CALL] = "behavior",
};

const char *tm_expr_word(const TmExpr *expr) {
    return expr_words[expr->kind];
}

/* Only what the map has written: a library may gain parameters, and change their defaults and widen their types. */
static void add_library_arguments(Hasher *hasher, const TmExpr *call) {
    add_word(hasher, call->behavior->decl.name);
    uint64_t sum = 0;
    for (uint32_t i = 0; i < call->arg_count; i++) {
        const TmVariable *param = call->behavior->variables.at[i];
        const TmExpr *arg = call->args[i];
        if (arg == NULL || arg == param->value)
            continue;
        while (arg->kind == TM_EXPR_CONVERT)
            arg = arg->args[0];
        Hasher one = *hasher;
        one.digest = TM_DIGEST_START;
        add_word(&one, param->decl.name);
        add_expr(&one, arg);
        sum += tm_digest_number(one.digest, 0);
    }
    add_number(hasher, (int64_t)sum);
}

static void add_operands(Hasher *hasher, const TmExpr *expr) {
    bool has_op = expr->kind == TM_EXPR_COORDINATE || expr->kind == TM_EXPR_ARITHMETIC || expr->kind == TM_EXPR_COMPARE;
    add_number(hasher, has_op ? expr->op : 0);
    for (uint32_t i = 0; i < expr->arg_count; i++)
        add_expr(hasher, expr->args[i]);
}

static void add_expr(Hasher *hasher, const TmExpr *expr) {
    if (expr == NULL) {
        add_word(hasher, NULL);
        return;
    }
    if (hasher->regions != NULL && expr->constant != NULL && expr->type != NULL && expr->type->has_objects &&
        expr->kind != TM_EXPR_LITERAL && expr->kind != TM_EXPR_VARIABLE)
        add_value(&(Hasher){.map = hasher->map, .regions = hasher->regions}, expr->type, expr->constant);
    add_word(hasher, expr_words[expr->kind]);
    add_word(hasher, expr->type != NULL ? expr->type->decl.name : NULL);
    if (expr->type != NULL &&
        (expr->kind == TM_EXPR_LITERAL || (hasher->in_setting && expr->kind == TM_EXPR_VARIABLE && expr->constant))) {
        add_value(hasher, expr->type, expr->constant);
    } else if (expr->kind == TM_EXPR_BEHAVIOR_CALL && hasher->without_libraries &&
               tm_decl_is_from_library(&expr->behavior->decl)) {
        add_library_arguments(hasher, expr);
    } else if (expr->kind == TM_EXPR_ENTRY_CALL) {
        add_name(hasher, expr->decl);
        add_args(hasher, &expr->entry->params, expr->args);
    } else {
        bool has_behavior = expr->kind == TM_EXPR_BEHAVIOR_CALL || expr->kind == TM_EXPR_BEHAVIOR_FIELD;
        add_word(hasher, has_behavior ? expr->behavior->decl.name : NULL);
        add_word(hasher, expr->decl != NULL ? expr->decl->name : NULL);
        add_operands(hasher, expr);
    }
    add_word(hasher, ")");
}

static void add_variable(Hasher *hasher, const TmVariable *variable) {
    add_word(hasher, variable->decl.name);
    add_word(hasher, variable->type->decl.name);
    add_expr(hasher, variable->value);
}

static void add_variables(Hasher *hasher, const TmVariables *variables) {
    add_number(hasher, variables->count);
    for (uint32_t i = 0; i < variables->count; i++)
        add_variable(hasher, variables->at[i]);
}

static void add_listeners(Hasher *hasher, const TmListener *listener) {
    for (; listener != NULL; listener = listener->next) {
        add_name(hasher, &listener->event->decl);
        hasher->in_setting = true;
        add_args(hasher, &listener->event->settings, listener->settings);
        hasher->in_setting = false;
        for (const TmFilter *filter = listener->filters; filter != NULL; filter = filter->next) {
            add_word(hasher, listener->params.at[filter->param]->decl.name);
            for (const TmFilter *part = filter; part != NULL; part = part->also) {
                add_number(hasher, part->kind == TM_BY_FUNCTION);
                add_expr(hasher, part->value);
            }
        }
    }
}

static void add_block(Hasher *hasher, const TmStmt *block) {
    for (const TmStmt *stmt = block; stmt != NULL; stmt = stmt->next) {
        add_word(hasher, stmt->entry != NULL ? stmt->entry->decl.name : NULL);
        add_word(hasher, stmt->label);
        add_word(hasher, stmt->local != NULL ? stmt->local->decl.name : NULL);
        if (stmt->entry != NULL)
            add_args(hasher, &stmt->entry->params, stmt->args);
        const TmExpr *const answer_parts[] = {stmt->into, stmt->timeout};
        for (size_t i = 0; i < G_N_ELEMENTS(answer_parts); i++)
            if (answer_parts[i] != NULL)
                add_expr(hasher, answer_parts[i]);
        add_listeners(hasher, stmt->listeners);
        add_block(hasher, stmt->body);
        add_block(hasher, stmt->clauses);
    }
    add_word(hasher, "end");
}

static void add_trigger(Hasher *hasher, const TmTrigger *trigger) {
    add_number(hasher, trigger->enabled | trigger->once << 1 | (int)trigger->overlap << 2 | trigger->pauses << 4);
    for (uint32_t i = 0; i < trigger->phase_count; i++)
        add_name(hasher, &trigger->phases[i]->decl);
    add_expr(hasher, trigger->cooldown);
    add_listeners(hasher, trigger->listeners);
    add_variables(hasher, &trigger->locals);
    add_expr(hasher, trigger->conditions);
    add_block(hasher, trigger->actions);
}

static void add_routine(Hasher *hasher, const TmRoutine *routine) {
    add_variables(hasher, &routine->params);
    add_expr(hasher, routine->value);
    if (routine->result != NULL)
        add_word(hasher, routine->result->decl.name);
    for (const TmWording *wording = routine->translations; wording != NULL; wording = wording->next) {
        add_word(hasher, wording->language);
        add_expr(hasher, wording->value);
    }
    add_variables(hasher, &routine->locals);
    add_block(hasher, routine->actions);
}

static void add_initial_setup(Hasher *hasher, const TmInitialSetup *initial_setup) {
    /* A sum, as the order of attributes is layout. */
    uint64_t values = 0;
    for (const TmInitialValue *first = initial_setup->values; first != NULL; first = first->next) {
        Hasher one = {.map = hasher->map, .digest = TM_DIGEST_START, .regions = hasher->regions};
        if (first->value != first->field->value) {
            add_word(&one, first->field->decl.name);
            add_expr(&one, first->value);
            values += tm_digest_number(one.digest, 0);
        }
    }
    add_number(hasher, (int64_t)values);
    for (const TmBehave *behave = initial_setup->behaves; behave != NULL; behave = behave->next)
        add_expr(hasher, behave->call);
}

static void add_terrain(Hasher *hasher, const TmTerrain *terrain) {
    add_number(hasher, terrain->width);
    add_number(hasher, terrain->height);
    add_number(hasher, terrain->cell);
    add_shapes(hasher, terrain->blocked);
    for (uint32_t i = 0; i < terrain->row_count; i++)
        add_word(hasher, terrain->rows[i]);
}

static void add_unit_type(Hasher *hasher, const TmUnitType *type) {
    add_initial_setup(hasher, &type->initial_setup);
    for (uint32_t i = 0; i < type->tag_count; i++)
        add_name(hasher, tm_map_get(hasher->map, TRIGMAP_TAGS, type->tags[i]));
    for (const TmWording *name = type->names; name != NULL; name = name->next) {
        add_word(hasher, name->language);
        add_word(hasher, name->text);
    }
}

static void add_placed_unit(Hasher *hasher, const TmPlacedUnit *unit) {
    add_initial_setup(hasher, &unit->initial_setup);
    add_expr(hasher, unit->type);
    add_expr(hasher, unit->owner);
    add_expr(hasher, unit->at);
}

static void add_type(Hasher *hasher, const TmType *type) {
    add_variables(hasher, &type->fields);
    for (uint32_t i = 0; i < type->option_count; i++)
        add_word(hasher, type->options[i]->decl.name);
}

static void add_decl(Hasher *hasher, const void *decl) {
    switch (((const TmDecl *)decl)->category) {
    case TRIGMAP_TERRAINS:
        add_terrain(hasher, decl);
        break;
    case TRIGMAP_PLAYERS:
        add_initial_setup(hasher, &((const TmPlayerDecl *)decl)->initial_setup);
        break;
    case TRIGMAP_UNIT_TYPES:
        add_unit_type(hasher, decl);
        break;
    case TRIGMAP_PATHS:
        add_value(hasher, tm_simple_list_type(hasher->map, TM_POINT),
                  &(TmSlot){.list = ((const TmPath *)decl)->points});
        break;
    case TRIGMAP_REGIONS:
        add_shapes(hasher, ((const TmRegionDecl *)decl)->region);
        break;
    case TRIGMAP_UNITS:
        add_placed_unit(hasher, decl);
        break;
    case TRIGMAP_POINTS:
    case TRIGMAP_VARIABLES:
    case TRIGMAP_CONSTANTS:
    case TRIGMAP_UNIT_FIELDS:
    case TRIGMAP_PLAYER_FIELDS:
        add_variable(hasher, decl);
        break;
    case TRIGMAP_TYPES:
        add_type(hasher, decl);
        break;
    case TRIGMAP_EVENTS:
        add_variables(hasher, &((const TmEntry *)decl)->params);
        break;
    case TRIGMAP_MAP_FUNCTIONS:
    case TRIGMAP_MAP_ACTIONS:
        add_routine(hasher, decl);
        break;
    case TRIGMAP_TRIGGERS:
        add_trigger(hasher, decl);
        break;
    case TRIGMAP_BEHAVIORS:
        add_number(hasher, ((const TmBehavior *)decl)->of_player);
        add_variables(hasher, &((const TmBehavior *)decl)->variables);
        break;
    default:
        break;
    }
}

uint64_t tm_fingerprint_decl(const TmMap *map, const TmDecl *decl) {
    Hasher hasher = {.map = map, .digest = TM_DIGEST_START};
    add_decl(&hasher, decl);
    return hasher.digest;
}

uint64_t tm_fingerprint_value(const TmMap *map, const TmType *type, const TmSlot *value) {
    Hasher hasher = {.map = map, .digest = TM_DIGEST_START};
    add_value(&hasher, type, value);
    return hasher.digest;
}

bool tm_map_has_library(const TmMap *map) {
    GHashTableIter includes;
    g_hash_table_iter_init(&includes, map->includes);
    for (void *source; g_hash_table_iter_next(&includes, NULL, &source);)
        if (((const TmSource *)source)->embedded)
            return true;
    return false;
}

/* A game may add to its vocabulary without spoiling the saves of maps that don't use the additions. What takes the
 * place of a built-in may be used by a library alone, so it counts with the libraries. */
static bool counts(const TmMap *map, const TmDecl *decl, TmMapPart part, bool has_library) {
    if (decl->origin != TRIGMAP_FROM_MAP && (decl->origin != TRIGMAP_FROM_VOCABULARY || decl->uses == 0))
        return false;
    if (part == TM_WHOLE_MAP || part == TM_DATA_PART)
        return part == TM_WHOLE_MAP || decl->category != TRIGMAP_MAP_ACTIONS;
    bool is_librarys = tm_decl_is_from_library(decl) ||
                       (has_library && decl->origin == TRIGMAP_FROM_VOCABULARY && tm_decl_is_entry(decl) &&
                        tm_map_built_in(map, decl->category, decl->name) != NULL);
    return is_librarys == (part == TM_LIBRARY_PART);
}

uint64_t tm_fingerprint_map(const TmMap *map, TmMapPart part, GPtrArray *regions) {
    Hasher hasher = {
        .map = map, .digest = TM_DIGEST_START, .regions = regions, .without_libraries = part == TM_OWN_PART};
    bool has_library = tm_map_has_library(map);
    add_word(&hasher, part != TM_LIBRARY_PART ? map->name : NULL);
    for (int category = 0; category < TM_CATEGORY_COUNT; category++) {
        for (uint32_t id = 1; id <= tm_map_count(map, (trigmap_category)category); id++) {
            const TmDecl *decl = tm_map_get(map, (trigmap_category)category, id);
            if (!counts(map, decl, part, has_library))
                continue;
            add_number(&hasher, category);
            add_name(&hasher, decl);
            if (part == TM_DATA_PART && category == TRIGMAP_TRIGGERS)
                add_number(&hasher, ((const TmTrigger *)decl)->enabled);
            else
                add_decl(&hasher, decl);
        }
    }
    return hasher.digest;
}
