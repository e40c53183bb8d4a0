/* Types lists and tables, indexes into them, and `where`. */
#include "load/expr/lists.h"

#include "load/expr/advice.h"
#include "load/expr/completions.h"
#include "load/expr/convert.h"
#include "load/expr/expr.h"
#include "load/expr/members.h"
#include "load/expr/types.h"

#include <inttypes.h>

/* == Tables == */

static const TmOption *option_of_declaration(const TmScope *scope, const TmType *key, const TmSyntax *item,
                                             trigmap_category category) {
    const char *noun = category == TRIGMAP_TAGS ? "tag" : "unit type";
    if (item->label == NULL) {
        tm_help(TM_REPORT(scope, item->span, "wrong-arguments", "this value needs the name of its %s", noun),
                "write [name: value, name: value]");
        return NULL;
    }
    const TmOption *option = tm_find_option(scope, key, item->label);
    if (option != NULL)
        tm_use(scope, tm_map_get(scope->checker->map, category, option->place + 1), item->label_span);
    else if (!scope->checker->load->files_missing)
        tm_report_no_member(scope, "the map", noun, item->label, item->label_span, key->options, key->option_count);
    return option;
}

/* The option that an item is for; NULL after a report. */
static const TmOption *option_of_item(const TmScope *scope, const TmType *key, const TmSyntax *item,
                                      uint32_t position) {
    trigmap_category category = TRIGMAP_TAGS;
    if (key->stands_for != NULL && tm_kind_category(key->stands_for->kind, &category))
        return option_of_declaration(scope, key, item, category);
    if (item->label == NULL) {
        if (position < key->option_count)
            return key->options[position];
        TM_REPORT(scope, item->span, "wrong-arguments", "this value is left over: '%s' has %" PRIu32 " options",
                  key->decl.name, key->option_count);
        return NULL;
    }
    const TmOption *option = tm_find_option(scope, key, item->label);
    if (option != NULL) {
        tm_use(scope, &option->decl, item->label_span);
    } else {
        tm_report_no_member(scope, tm_naming(scope, "the preset", &key->decl), "option", item->label, item->label_span,
                            key->options, key->option_count);
    }
    return option;
}

/* Fills `values`, from options to expressions. False if one is wrong, or if a preset's option has none. */
static bool read_table_items(TmScope *scope, const TmSyntax *syntax, const TmType *type, GHashTable *values) {
    const TmType *key = type->key;
    bool whole = true;
    uint32_t position = 0;
    for (const TmSyntax *item = syntax->first; item != NULL; item = item->next, position++) {
        const TmOption *option = whole || item->label != NULL ? option_of_item(scope, key, item, position) : NULL;
        tm_complete_labels(scope, item, key);
        TmExpr *value = tm_check_expr(scope, item, type->element);
        if (option != NULL && !g_hash_table_insert(values, (TmOption *)option, value)) {
            TM_REPORT(scope, item->label != NULL ? item->label_span : item->span, "wrong-arguments",
                      "the table has two values for '%s'", option->decl.name);
            option = NULL;
        }
        whole &= option != NULL;
    }
    for (uint32_t place = 0; place < key->option_count && whole && key->stands_for == NULL; place++) {
        whole = g_hash_table_contains(values, key->options[place]);
        if (!whole) {
            TmDiagnostic *error = TM_REPORT(scope, syntax->span, "wrong-arguments", "the table has no value for '%s'",
                                            key->options[place]->decl.name);
            tm_help(error, "it needs one for each option of '%s'", key->decl.name);
        }
    }
    return whole;
}

static TmExpr *infer_table(TmScope *scope, const TmSyntax *syntax, const TmType *type) {
    GHashTable *values = g_hash_table_new(NULL, NULL);
    TmExpr *table = NULL;
    if (read_table_items(scope, syntax, type, values)) {
        table = tm_new_expr(scope, TM_EXPR_LIST, type, syntax->span, type->key->option_count);
        TmExpr *zero = tm_new_expr(scope, TM_EXPR_LITERAL, type->element, syntax->span, 0);
        zero->constant = type->element->zero;
        for (uint32_t place = 0; place < table->arg_count; place++) {
            TmExpr *value = g_hash_table_lookup(values, type->key->options[place]);
            table->args[place] = value != NULL ? value : zero;
        }
    }
    g_hash_table_unref(values);
    return table != NULL ? tm_finish(scope, table) : tm_broken(scope, syntax->span);
}

/* == Lists == */

static const TmSyntax *first_labelled(const TmSyntax *syntax) {
    const TmSyntax *item = syntax->first;
    while (item != NULL && item->label == NULL)
        item = item->next;
    return item;
}

/* Without a hint, the first item that knows its own type is the hint for the others. */
static void infer_items(TmScope *scope, const TmSyntax *syntax, const TmType *hint, TmExpr **items) {
    uint32_t i = 0;
    for (const TmSyntax *item = syntax->first; item != NULL && hint == NULL; item = item->next, i++) {
        if (!tm_needs_hint(scope, item)) {
            items[i] = tm_infer(scope, item, NULL);
            hint = items[i]->type;
        }
    }
    i = 0;
    for (const TmSyntax *item = syntax->first; item != NULL; item = item->next, i++)
        items[i] = items[i] != NULL ? items[i] : tm_infer(scope, item, hint);
}

/* The hint if every item fits it, or else the type that they share, or else the one to hold them against. */
static const TmType *element_type(const TmScope *scope, TmExpr *const *items, uint32_t count, const TmType *hint) {
    bool all_fit = hint != NULL;
    bool agree = true;
    const TmExpr *widest = NULL;
    for (uint32_t i = 0; i < count; i++) {
        const TmType *common = widest != NULL ? tm_common_type(widest, items[i]) : items[i]->type;
        all_fit = all_fit && tm_fits(items[i], hint);
        agree &= common != NULL;
        widest = common != NULL && common == items[i]->type ? items[i] : widest;
    }
    if (all_fit || (hint != NULL && !agree))
        return hint;
    return widest == NULL || widest->type->kind == TM_NONE ? tm_type_of(scope, TM_UNIT) : widest->type;
}

TmExpr *tm_infer_list(TmScope *scope, const TmSyntax *syntax, const TmType *hint) {
    if (hint != NULL && hint->kind == TM_TABLE)
        return infer_table(scope, syntax, hint);
    const TmSyntax *labelled = first_labelled(syntax);
    if (labelled != NULL && !tm_is_broken(hint)) {
        TmDiagnostic *error = TM_REPORT(scope, labelled->label_span, "type-mismatch",
                                        "only a table's items have names, and no table is expected here");
        tm_help(error, "declare it with a type such as 'int[difficulty]'");
    }
    uint64_t limit = scope->checker->load->limits.list_length;
    if (syntax->count > limit)
        TM_REPORT(scope, syntax->name_span, "limit-passed", "the list has more than %" PRIu64 " items", limit);
    if (labelled != NULL || syntax->count > limit)
        return tm_broken(scope, syntax->span);
    const TmType *wanted = hint == NULL || tm_is_broken(hint) ? hint : hint->element;
    TmExpr *list = tm_new_expr(scope, TM_EXPR_LIST, NULL, syntax->span, syntax->count);
    infer_items(scope, syntax, wanted, list->args);
    const TmType *element = element_type(scope, list->args, list->arg_count, wanted);
    list->type = tm_list_of(scope, element, syntax->span);
    for (uint32_t i = 0; i < list->arg_count; i++)
        list->args[i] = tm_convert(scope, list->args[i], element);
    return tm_is_broken(list->type) ? tm_broken(scope, syntax->span) : tm_finish(scope, list);
}

TmExpr *tm_infer_index(TmScope *scope, const TmSyntax *syntax, const TmType *hint) {
    bool helps = hint != NULL && tm_needs_hint(scope, syntax->first);
    TmExpr *list =
        tm_as_list(scope, tm_infer(scope, syntax->first, helps ? tm_list_of(scope, hint, syntax->span) : NULL));
    const TmType *type = list->type;
    const TmType *key = tm_is_broken(type) ? type : type->key != NULL ? tm_index_type(type) : tm_type_of(scope, TM_INT);
    TmExpr *index = tm_check_expr(scope, syntax->first->next, key);
    if (tm_is_broken(type))
        return tm_broken(scope, syntax->span);
    return tm_combine(scope, TM_EXPR_INDEX, type->element, syntax->span, list, index);
}

TmExpr *tm_infer_where(TmScope *scope, const TmSyntax *syntax, const TmType *hint) {
    const TmSyntax *members = tm_members_syntax(syntax->first);
    TmExpr *list = tm_as_list(scope, tm_infer(scope, members, tm_needs_hint(scope, members) ? hint : NULL));
    if (list->type->kind == TM_TABLE) {
        TM_REPORT(scope, list->span, "type-mismatch",
                  "'where' can't narrow a table, which has a value for every option");
        list = tm_broken(scope, list->span);
    }
    const TmType *type = list->type;
    const TmLocal *outer = scope->locals;
    TmVariable *member = tm_push_member(scope, list, syntax->first, syntax->name_span);
    TmExpr *test = tm_check_expr(scope, syntax->first->next, tm_type_of(scope, TM_BOOL));
    tm_pop_locals(scope, outer);
    if (tm_is_broken(type))
        return tm_broken(scope, syntax->span);
    TmExpr *expr = tm_new_expr(scope, TM_EXPR_WHERE, type, syntax->span, 2);
    expr->args[0] = list;
    expr->args[1] = test;
    expr->variable = member;
    return tm_finish(scope, expr);
}
