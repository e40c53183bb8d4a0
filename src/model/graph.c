/* The questions about nodes and plans that the loader and a world must answer alike. */
#include "model/graph.h"

unsigned tm_op_traits(TmOp op) {
#define OF_DIRECT(op, traits) traits,
#define OF_TABLED(op, name, traits) traits,
    static const uint8_t traits[TM_OP_COUNT] = {TM_DIRECT_OPS(OF_DIRECT) TM_TABLED_OPS(OF_TABLED)};
    return traits[op];
}

static TmAspect unit_aspect(TmKind kind) {
    switch (kind) {
    case TM_UNIT_TYPE:
        return TM_BY_TYPE;
    case TM_PLAYER:
        return TM_BY_OWNER;
    case TM_TAG:
        return TM_BY_TAG;
    case TM_REGION:
        return TM_BY_REGION;
    case TM_GROUP:
        return TM_BY_GROUP;
    default:
        return TM_BY_NOTHING;
    }
}

TmAspect tm_match_aspect(const TmType *param, const TmType *value) {
    if (param == value) {
        if (param->kind == TM_TEXT)
            return TM_BY_TEXT;
        bool is_one_number = param->width == 1 && !param->has_objects;
        return is_one_number || param->kind == TM_REGION ? TM_BY_ITSELF : TM_BY_NOTHING;
    }
    if ((param->kind == TM_UNIT || param->kind == TM_PLAYER) && value->kind == TM_PRESET)
        return TM_BY_STANCE;
    if (param->kind == TM_REAL && value->kind == TM_INT)
        return TM_BY_ITSELF;
    if (param->kind == TM_UNIT && unit_aspect(value->kind) != TM_BY_NOTHING)
        return unit_aspect(value->kind);
    return tm_type_is_list(value) ? tm_match_aspect(param, value->element) : TM_BY_NOTHING;
}

int tm_key_selectivity(const TmFilter *key, const TmType *param) {
    enum { NO_KEY, FEW_VALUES, KIND_OF_UNIT, SET_OF_UNITS, ALLIES, ONE_VALUE, ONE_UNIT, OWN_VARIABLE, SELF };
    TmAspect aspect = key != NULL ? tm_match_aspect(param, key->value->type) : TM_BY_NOTHING;
    if (aspect == TM_BY_NOTHING)
        return NO_KEY;
    if (aspect == TM_BY_STANCE)
        return key->value->constant != NULL && key->value->constant->i == TRIGMAP_ALLY ? ALLIES : FEW_VALUES;
    /* Many holders share any other key, so an event would cost something for each of them. */
    if (key->value->kind == TM_EXPR_SELF)
        return SELF;
    const TmType *held = tm_type_is_list(key->value->type) ? key->value->type->element : key->value->type;
    if (key->value->kind == TM_EXPR_VARIABLE && key->value->variable->storage != TM_GLOBAL &&
        key->value->constant == NULL && (held->kind == TM_UNIT || held->kind == TM_PLAYER))
        return OWN_VARIABLE;
    if (param->kind != TM_UNIT)
        return param->kind == TM_BOOL || param->kind == TM_PRESET ? FEW_VALUES : ONE_VALUE;
    if (aspect == TM_BY_ITSELF)
        return ONE_UNIT;
    return aspect == TM_BY_GROUP || aspect == TM_BY_REGION ? SET_OF_UNITS : KIND_OF_UNIT;
}

const TmFilter *tm_filter_key(const TmFilter *filter, const TmType *param) {
    const TmFilter *key = NULL;
    for (; filter != NULL; filter = filter->also) {
        if (filter->kind == TM_BY_FUNCTION || filter->value == NULL)
            continue;
        /* An approach is measured from the part that names one unit. */
        if (param->kind == TM_UNIT && filter->value->type->kind == TM_UNIT)
            return filter;
        if (tm_key_selectivity(filter, param) > tm_key_selectivity(key, param))
            key = filter;
    }
    return key;
}

static bool has_group(const TmType *type, GHashTable **seen) {
    while (type->kind != TM_GROUP && tm_type_is_list(type))
        type = type->element;
    if (type->kind != TM_RECORD || !type->has_lists || !type->has_units)
        return type->kind == TM_GROUP;
    /* Records that hold one another many times over would take exponential time. */
    if (*seen == NULL)
        *seen = g_hash_table_new(NULL, NULL);
    if (!g_hash_table_add(*seen, (void *)type))
        return false;
    for (uint32_t i = 0; i < type->fields.count; i++)
        if (has_group(type->fields.at[i]->type, seen))
            return true;
    return false;
}

bool tm_type_has_group(const TmType *type) {
    GHashTable *seen = NULL;
    bool found = has_group(type, &seen);
    if (seen != NULL)
        g_hash_table_unref(seen);
    return found;
}

bool tm_may_name_made_region(const TmPlan *plan, const TmFilter *filter) {
    enum { REGION_PARAM = 1 };
    const TmExpr *value = filter->value;
    if ((plan->kind != TM_UNIT_ENTERS && plan->kind != TM_UNIT_LEAVES) || filter->param != REGION_PARAM ||
        value == NULL || filter->kind == TM_BY_FUNCTION)
        return false;
    return value->constant == NULL || value->type->kind != TM_REGION ||
           (value->constant->region != NULL && value->constant->region->id == 0);
}
