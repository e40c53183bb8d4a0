/* Digests of what a map's parts mean. Saves hold them, so a later release must work out the same ones: they take in
 * only what was written, by name, and neither ids nor the defaults of built-ins. */
#include "model/fingerprint.h"

#include "base/digest.h"

#include <string.h>

typedef struct Print {
    const TmMap *map;
    uint64_t digest;
    GPtrArray *regions; /* or NULL */
    bool in_setting;
} Print;

static void add_number(Print *print, int64_t number) {
    print->digest = tm_digest_number(print->digest, (uint64_t)number);
}

static void add_word(Print *print, const char *word) {
    print->digest = tm_digest_bytes(print->digest, word != NULL ? word : "", word != NULL ? strlen(word) + 1 : 1);
}

static void add_name(Print *print, const TmDecl *decl) {
    const TmBehavior *behavior = decl != NULL ? tm_decl_behavior(decl) : NULL;
    add_word(print, behavior != NULL ? behavior->decl.name : NULL);
    add_word(print, decl != NULL ? decl->name : NULL);
}

static void add_xy(Print *print, TmXY at) {
    add_number(print, at.x);
    add_number(print, at.y);
}

static void add_shapes(Print *print, TmRegion *region) {
    if (region != NULL && region->id == 0 && print->regions != NULL)
        g_ptr_array_add(print->regions, region);
    for (uint32_t i = 0; region != NULL && i < region->shape_count; i++) {
        const TmShape *shape = &region->shapes[i];
        add_number(print, shape->kind);
        add_xy(print, shape->kind == TM_CIRCLE ? shape->center : shape->box.low);
        add_xy(print, shape->box.high);
        add_number(print, shape->kind == TM_CIRCLE ? shape->radius : 0);
        for (uint32_t corner = 0; corner < shape->corner_count; corner++)
            add_xy(print, shape->corners[corner]);
    }
}

static void add_value(Print *print, const TmType *type, const TmSlot *value) {
    trigmap_category category = TRIGMAP_TAGS;
    if (tm_type_is_list(type)) {
        add_number(print, tm_list_count(value->list));
        for (size_t i = 0; i < tm_list_count(value->list); i++)
            add_value(print, type->element, value->list->items + i * type->element->width);
    } else if (type->kind == TM_RECORD) {
        for (uint32_t i = 0; i < type->fields.count; i++)
            add_value(print, type->fields.at[i]->type, value + type->fields.at[i]->offset);
    } else if (type->kind == TM_TEXT) {
        add_word(print, tm_text_bytes(value->text));
    } else if (type->kind == TM_POINT) {
        add_xy(print, value->xy);
        add_number(print, value[1].i);
    } else if (type->kind == TM_PRESET && type->option_count > 0) {
        add_word(print, type->options[value->i]->decl.name);
    } else if (type->kind == TM_REGION) {
        add_word(print, value->region != NULL ? value->region->name : NULL);
        add_shapes(print, value->region != NULL && value->region->id == 0 ? value->region : NULL);
    } else if (tm_kind_category(type->kind, &category) && value->i != 0) {
        add_name(print, tm_map_get(print->map, category, value->i));
    } else if (type->width > 0) {
        add_number(print, value->i);
    }
}

static void add_expr(Print *print, const TmExpr *expr);

/* Those that are left out, or take their default, don't count. */
static void add_args(Print *print, const TmVariables *params, TmExpr *const *args) {
    for (uint32_t i = 0; args != NULL && i < params->count; i++) {
        if (args[i] != NULL && args[i] != params->at[i]->value) {
            add_word(print, params->at[i]->decl.name);
            add_expr(print, args[i]);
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

static void add_operands(Print *print, const TmExpr *expr) {
    bool has_op = expr->kind == TM_EXPR_COORDINATE || expr->kind == TM_EXPR_ARITHMETIC || expr->kind == TM_EXPR_COMPARE;
    add_number(print, has_op ? expr->op : 0);
    for (uint32_t i = 0; i < expr->arg_count; i++)
        add_expr(print, expr->args[i]);
}

static void add_expr(Print *print, const TmExpr *expr) {
    if (expr == NULL) {
        add_word(print, NULL);
        return;
    }
    if (print->regions != NULL && expr->constant != NULL && expr->type != NULL && expr->type->has_objects &&
        expr->kind != TM_EXPR_LITERAL && expr->kind != TM_EXPR_VARIABLE)
        add_value(&(Print){.map = print->map, .regions = print->regions}, expr->type, expr->constant);
    add_word(print, expr_words[expr->kind]);
    add_word(print, expr->type != NULL ? expr->type->decl.name : NULL);
    if (expr->type != NULL &&
        (expr->kind == TM_EXPR_LITERAL || (print->in_setting && expr->kind == TM_EXPR_VARIABLE && expr->constant))) {
        add_value(print, expr->type, expr->constant);
    } else if (expr->kind == TM_EXPR_ENTRY_CALL) {
        add_name(print, expr->decl);
        add_args(print, &expr->entry->params, expr->args);
    } else {
        bool has_behavior = expr->kind == TM_EXPR_BEHAVIOR_CALL || expr->kind == TM_EXPR_BEHAVIOR_FIELD;
        add_word(print, has_behavior ? expr->behavior->decl.name : NULL);
        add_word(print, expr->decl != NULL ? expr->decl->name : NULL);
        add_operands(print, expr);
    }
    add_word(print, ")");
}

static void add_variable(Print *print, const TmVariable *variable) {
    add_word(print, variable->decl.name);
    add_word(print, variable->type->decl.name);
    add_expr(print, variable->value);
}

static void add_variables(Print *print, const TmVariables *variables) {
    add_number(print, variables->count);
    for (uint32_t i = 0; i < variables->count; i++)
        add_variable(print, variables->at[i]);
}

static void add_listeners(Print *print, const TmListener *listener) {
    for (; listener != NULL; listener = listener->next) {
        add_name(print, &listener->event->decl);
        print->in_setting = true;
        add_args(print, &listener->event->settings, listener->settings);
        print->in_setting = false;
        for (const TmFilter *filter = listener->filters; filter != NULL; filter = filter->next) {
            add_word(print, listener->params.at[filter->param]->decl.name);
            for (const TmFilter *part = filter; part != NULL; part = part->also) {
                add_number(print, part->kind == TM_BY_FUNCTION);
                add_expr(print, part->value);
            }
        }
    }
}

static void add_block(Print *print, const TmStmt *block) {
    for (const TmStmt *stmt = block; stmt != NULL; stmt = stmt->next) {
        add_word(print, stmt->entry != NULL ? stmt->entry->decl.name : NULL);
        add_word(print, stmt->label);
        add_word(print, stmt->local != NULL ? stmt->local->decl.name : NULL);
        if (stmt->entry != NULL)
            add_args(print, &stmt->entry->params, stmt->args);
        add_listeners(print, stmt->listeners);
        add_block(print, stmt->body);
        add_block(print, stmt->clauses);
    }
    add_word(print, "end");
}

static void add_trigger(Print *print, const TmTrigger *trigger) {
    add_number(print, trigger->enabled | trigger->once << 1 | (int)trigger->overlap << 2);
    for (uint32_t i = 0; i < trigger->phase_count; i++)
        add_name(print, &trigger->phases[i]->decl);
    add_expr(print, trigger->cooldown);
    add_listeners(print, trigger->listeners);
    add_variables(print, &trigger->locals);
    add_expr(print, trigger->conditions);
    add_block(print, trigger->actions);
}

static void add_routine(Print *print, const TmRoutine *routine) {
    add_variables(print, &routine->params);
    add_expr(print, routine->value);
    for (const TmWording *wording = routine->translations; wording != NULL; wording = wording->next) {
        add_word(print, wording->language);
        add_expr(print, wording->value);
    }
    add_variables(print, &routine->locals);
    add_block(print, routine->actions);
}

static void add_outfit(Print *print, const TmOutfit *outfit) {
    /* A sum, as the order of attributes is layout. */
    uint64_t values = 0;
    for (const TmFirstValue *first = outfit->values; first != NULL; first = first->next) {
        Print one = {.map = print->map, .digest = TM_DIGEST_START, .regions = print->regions};
        if (first->value != first->field->value) {
            add_word(&one, first->field->decl.name);
            add_expr(&one, first->value);
            values += tm_digest_number(one.digest, 0);
        }
    }
    add_number(print, (int64_t)values);
    for (const TmBehave *behave = outfit->behaves; behave != NULL; behave = behave->next)
        add_expr(print, behave->call);
}

static void add_terrain(Print *print, const TmTerrain *terrain) {
    add_number(print, terrain->width);
    add_number(print, terrain->height);
    add_number(print, terrain->cell);
    add_shapes(print, terrain->blocked);
    for (uint32_t i = 0; i < terrain->row_count; i++)
        add_word(print, terrain->rows[i]);
}

static void add_unit_type(Print *print, const TmUnitType *type) {
    add_outfit(print, &type->outfit);
    for (uint32_t i = 0; i < type->tag_count; i++)
        add_name(print, tm_map_get(print->map, TRIGMAP_TAGS, type->tags[i]));
}

static void add_placed_unit(Print *print, const TmPlacedUnit *unit) {
    add_outfit(print, &unit->outfit);
    add_expr(print, unit->type);
    add_expr(print, unit->owner);
    add_expr(print, unit->at);
}

static void add_type(Print *print, const TmType *type) {
    add_variables(print, &type->fields);
    for (uint32_t i = 0; i < type->option_count; i++)
        add_word(print, type->options[i]->decl.name);
}

static void add_decl(Print *print, const void *decl) {
    switch (((const TmDecl *)decl)->category) {
    case TRIGMAP_TERRAINS:
        add_terrain(print, decl);
        break;
    case TRIGMAP_PLAYERS:
        add_outfit(print, &((const TmPlayerDecl *)decl)->outfit);
        break;
    case TRIGMAP_UNIT_TYPES:
        add_unit_type(print, decl);
        break;
    case TRIGMAP_PATHS:
        add_value(print, tm_simple_list_type(print->map, TM_POINT), &(TmSlot){.list = ((const TmPath *)decl)->points});
        break;
    case TRIGMAP_REGIONS:
        add_shapes(print, ((const TmRegionDecl *)decl)->region);
        break;
    case TRIGMAP_UNITS:
        add_placed_unit(print, decl);
        break;
    case TRIGMAP_POINTS:
    case TRIGMAP_VARIABLES:
    case TRIGMAP_CONSTANTS:
    case TRIGMAP_UNIT_FIELDS:
    case TRIGMAP_PLAYER_FIELDS:
        add_variable(print, decl);
        break;
    case TRIGMAP_TYPES:
        add_type(print, decl);
        break;
    case TRIGMAP_EVENTS:
        add_variables(print, &((const TmEntry *)decl)->params);
        break;
    case TRIGMAP_MAP_FUNCTIONS:
    case TRIGMAP_MAP_ACTIONS:
        add_routine(print, decl);
        break;
    case TRIGMAP_TRIGGERS:
        add_trigger(print, decl);
        break;
    case TRIGMAP_BEHAVIORS:
        add_number(print, ((const TmBehavior *)decl)->of_player);
        add_variables(print, &((const TmBehavior *)decl)->variables);
        break;
    default:
        break;
    }
}

uint64_t tm_fingerprint_decl(const TmMap *map, const TmDecl *decl) {
    Print print = {.map = map, .digest = TM_DIGEST_START};
    add_decl(&print, decl);
    return print.digest;
}

/* A game may add to its vocabulary without spoiling the saves of maps that don't use the additions. */
static bool counts(const TmDecl *decl) {
    return decl->origin == TRIGMAP_FROM_MAP || (decl->origin == TRIGMAP_FROM_VOCABULARY && decl->uses > 0);
}

uint64_t tm_fingerprint_map(const TmMap *map, GPtrArray *regions) {
    Print print = {.map = map, .digest = TM_DIGEST_START, .regions = regions};
    add_word(&print, map->name);
    for (int category = 0; category < TM_CATEGORY_COUNT; category++) {
        for (uint32_t id = 1; id <= tm_map_count(map, (trigmap_category)category); id++) {
            const TmDecl *decl = tm_map_get(map, (trigmap_category)category, id);
            if (counts(decl)) {
                add_number(&print, category);
                add_name(&print, decl);
                add_decl(&print, decl);
            }
        }
    }
    return print.digest;
}
