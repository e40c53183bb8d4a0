/* Players, unit types and placed units, with the values and behaviors that they start with. */
#include "load/decl/initial.h"

#include "load/decl/table-types.h"
#include "load/expr/attributes.h"
#include "load/expr/calls.h"
#include "load/expr/fields.h"
#include "load/expr/fold.h"

#include <string.h>

TmVariable *tm_read_with_field(const TmScope *scope, const TmElement *with, TmKind holder) {
    TmSpan span;
    const char *name = tm_read_name(scope, with, "property", &span);
    TmVariable *field = name != NULL ? tm_refer_field(scope, holder, name, span) : NULL;
    /* What a unit starts as is said by its own `type`. */
    bool is_type = field != NULL && holder == TM_UNIT && field->offset == TM_UNIT_KIND;
    if (field != NULL && (field->read_only || is_type)) {
        TM_REPORT(scope, span, "not-settable", "a %s's '%s' can't be set%s", holder == TM_PLAYER ? "player" : "unit",
                  name, is_type ? " by <with>" : "");
        return NULL;
    }
    return field;
}

static void check_range(const TmScope *scope, const TmVariable *field, const TmExpr *value) {
    TmKind kind = field->type->kind;
    if (field->decl.origin != TRIGMAP_BUILT_IN || value->constant == NULL || (kind != TM_REAL && kind != TM_DURATION))
        return;
    bool must_be_positive = strcmp(field->decl.name, "max_life") == 0;
    if (value->constant->i < must_be_positive) {
        TM_REPORT(scope, value->span, "out-of-range", "'%s' must %s", field->decl.name,
                  must_be_positive ? "be above 0" : "not be negative");
    }
}

/* `link` is the end of the list of initial values; returns the new end. */
static TmInitialValue **add_initial_value(TmScope *scope, TmInitialValue **link, const TmVariable *field,
                                          const TmElement *element, const char *attribute) {
    TmExpr *value = tm_read_constant(scope, element, attribute, field->type);
    TmSymbol *symbol = tm_symbol_of(scope->checker, &field->decl);
    check_range(scope, field, value);
    if (symbol->last_setter == scope->symbol) {
        TmDiagnostic *error = TM_REPORT(scope, tm_attribute_span(element, "property"), "duplicate-name",
                                        "'%s' is given a first value twice", field->decl.name);
        tm_note(error, symbol->last_value->span, "first given here");
        return link;
    }
    symbol->last_setter = scope->symbol;
    symbol->last_value = value;
    *link = TM_MAKE(scope, TmInitialValue);
    **link = (TmInitialValue){field, value, NULL};
    return &(*link)->next;
}

static void read_field_attributes(TmScope *scope, TmInitialSetup *initial_setup, trigmap_category fields) {
    const TmElement *element = scope->symbol->element;
    TmInitialValue **link = &initial_setup->values;
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        const char *name = element->attributes[i].name;
        bool is_field = strcmp(name, "name") != 0 && strcmp(name, "doc") != 0 && strcmp(name, "tags") != 0;
        const TmVariable *field = is_field ? tm_map_built_in(scope->checker->map, fields, name) : NULL;
        if (field != NULL)
            link = add_initial_value(scope, link, field, element, name);
    }
}

static void read_row_fields(TmScope *scope, TmInitialSetup *initial_setup) {
    initial_setup->values = tm_read_row_values(scope);
    for (const TmInitialValue *given = initial_setup->values; given != NULL; given = given->next)
        check_range(scope, given->field, given->value);
}

static void read_initial_setup(TmScope *scope, TmInitialSetup *initial_setup, TmKind holder) {
    TmBehave **link = &initial_setup->behaves;
    TmInitialValue **values = &initial_setup->values;
    while (*values != NULL)
        values = &(*values)->next;
    TM_EACH_CHILD(child, scope->symbol->element) {
        const TmVariable *field = tm_is_named(child, "with") ? tm_read_with_field(scope, child, holder) : NULL;
        if (field != NULL) {
            values = add_initial_value(scope, values, field, child, "value");
        } else if (tm_is_named(child, "behave")) {
            scope->self = tm_type_of(scope, holder);
            TmExpr *call = tm_read_call(scope, child, "as", TM_AS_BEHAVIOR);
            scope->self = NULL;
            if (call->kind == TM_EXPR_BEHAVIOR_CALL)
                tm_check_holder(scope, call->behavior, holder, call->span);
            *link = TM_MAKE(scope, TmBehave);
            (*link)->call = call;
            link = &(*link)->next;
        }
    }
}

void tm_resolve_player(TmScope *scope, TmPlayerDecl *player) {
    read_field_attributes(scope, &player->initial_setup, TRIGMAP_PLAYER_FIELDS);
    read_initial_setup(scope, &player->initial_setup, TM_PLAYER);
}

void tm_resolve_unit_type(TmScope *scope, TmUnitType *type) {
    GPtrArray *tags = g_ptr_array_new();
    bool is_row = tm_is_unit_type_row(scope->symbol->element);
    if (is_row)
        tm_read_row_tags(scope, tags);
    else
        tm_read_names(scope, scope->symbol->element, "tags", TM_AS_TAG, tags);
    uint32_t *ids = TM_MAKE_ARRAY(scope, uint32_t, tags->len);
    for (guint i = 0; i < tags->len; i++)
        ids[i] = ((const TmDecl *)tags->pdata[i])->id;
    type->tags = ids;
    type->tag_count = tags->len;
    if (tags->len > 0)
        type->tag_list = tm_list_constant(&scope->checker->map->arena, tm_type_of(scope, TM_TAG), 1, tags->len);
    for (guint i = 0; i < tags->len; i++)
        type->tag_list->items[i].i = ids[i];
    g_ptr_array_unref(tags);
    if (is_row)
        read_row_fields(scope, &type->initial_setup);
    else
        read_field_attributes(scope, &type->initial_setup, TRIGMAP_UNIT_FIELDS);
    read_initial_setup(scope, &type->initial_setup, TM_UNIT);
}

void tm_resolve_unit(TmScope *scope, TmPlacedUnit *unit) {
    const TmElement *element = scope->symbol->element;
    unit->type = tm_read_constant(scope, element, "type", tm_type_of(scope, TM_UNIT_TYPE));
    unit->owner = tm_read_constant(scope, element, "owner", tm_type_of(scope, TM_PLAYER));
    unit->at = tm_read_value(scope, element, "at", tm_type_of(scope, TM_POINT));
    if (unit->type->constant != NULL && unit->type->constant->i == 0)
        TM_REPORT(scope, unit->type->span, "bad-value", "a unit's type can't be none");
    if (unit->at->effects == 0)
        unit->at = tm_require_constant(scope, unit->at, "this <unit>'s 'at'");
    read_initial_setup(scope, &unit->initial_setup, TM_UNIT);
}
