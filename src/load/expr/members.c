/* Names the members of lists, and types the functions that go through a list or make one of another. */
#include "load/expr/members.h"

#include "load/expr/advice.h"
#include "load/expr/convert.h"
#include "load/expr/expr.h"
#include "load/expr/names.h"
#include "load/expr/types.h"

#include <string.h>

/* == Members == */

/* Where a list is wanted, a test of membership could only be a mistake, so its form is free for this. */
static bool names_member(const TmSyntax *syntax) {
    return syntax->kind == TM_SYNTAX_IN && !syntax->grouped && syntax->first->kind == TM_SYNTAX_NAME &&
           !syntax->first->grouped;
}

const TmSyntax *tm_members_syntax(const TmSyntax *syntax) {
    return names_member(syntax) ? syntax->first->next : syntax;
}

static TmVariable *new_member(const TmScope *scope, const TmExpr *list, const char *name, TmSpan span) {
    TmVariable *member = tm_new_local(scope, name, span, tm_is_broken(list->type) ? list->type : list->type->element);
    member->read_only = true;
    return member;
}

static bool is_taken(const TmScope *scope, const char *name) {
    return tm_is_keyword(name) || tm_find_local(scope, name) != NULL || tm_find(scope, name, TM_AS_VALUE) != NULL;
}

TmVariable *tm_push_member(TmScope *scope, const TmExpr *list, const TmSyntax *syntax, TmSpan span) {
    const TmSyntax *name = names_member(syntax) ? syntax->first : NULL;
    if (name != NULL && is_taken(scope, name->name)) {
        tm_help(TM_REPORT(scope, name->span, "duplicate-name", "'%s' means something else, so it can't name the member",
                          name->name),
                "choose a new name; or to ask whether it is among those kept, write '%s in (list where test)'",
                name->name);
        list = tm_broken(scope, list->span);
        name = NULL;
    }
    TmVariable *member =
        name != NULL ? new_member(scope, list, tm_arena_strdup(&scope->checker->map->arena, name->name), name->span)
                     : new_member(scope, list, "it", span);
    tm_push_local(scope, member->decl.name, member);
    return member;
}

/* == Calls == */

static TmExpr *new_call(const TmScope *scope, const TmEntry *entry, TmSpan span, TmExpr *first, TmExpr *second) {
    TmExpr *call = tm_new_expr(scope, TM_EXPR_ENTRY_CALL, entry->type, span, entry->params.count);
    call->entry = entry;
    call->args[0] = first;
    if (second != NULL)
        call->args[1] = second;
    return call;
}

TmExpr *tm_built_in_call(const TmScope *scope, const char *name, TmSpan span, TmExpr *first, TmExpr *second) {
    return new_call(scope, tm_map_built_in(scope->checker->map, TRIGMAP_FUNCTIONS, name), span, first, second);
}

static TmExpr *finish(const TmScope *scope, TmExpr *call, const TmType *type) {
    bool is_broken = tm_is_broken(type);
    for (uint32_t i = 0; i < call->arg_count; i++)
        is_broken |= tm_is_broken(call->args[i]->type);
    call->type = type;
    return is_broken ? tm_broken(scope, call->span) : tm_finish(scope, call);
}

/* The members of a group or a table in another order are only a list. */
static const TmType *plain_list(const TmScope *scope, const TmExpr *list) {
    return tm_is_broken(list->type) ? list->type : tm_list_of(scope, list->type->element, list->span);
}

TmExpr *tm_begin_each(const TmScope *scope, TmExpr *list, TmSpan span) {
    /* A chain of fields is one loop, so that <set> can follow it from each member. */
    bool goes_on = tm_expr_calls(list, "each") && list->args[1]->kind == TM_EXPR_FIELD;
    TmVariable *member = goes_on ? list->member : new_member(scope, list, "it", list->span);
    TmExpr *each = goes_on ? tm_built_in_call(scope, "each", span, list->args[0], list->args[1])
                           : tm_built_in_call(scope, "each", span, list, tm_variable_expr(scope, member, list->span));
    each->member = member;
    return each;
}

TmExpr *tm_finish_each(const TmScope *scope, TmExpr *each, TmExpr *value) {
    each->args[1] = value;
    return finish(scope, each, tm_list_of(scope, value->type, each->span));
}

static bool is_sequence(const TmType *type) {
    return type->kind == TM_PATH || (tm_type_is_list(type) && type->kind != TM_TABLE);
}

TmExpr *tm_join_lists(const TmScope *scope, TmSpan span, TmExpr *first, TmExpr *second) {
    if (!is_sequence(first->type) && !is_sequence(second->type))
        return NULL;
    first = first->type->kind == TM_PATH ? tm_as_list(scope, first) : first;
    const TmType *type = tm_common_type(first, second);
    if (type == NULL || !is_sequence(type))
        return NULL;
    first = tm_convert(scope, first, type);
    TmExpr *call = tm_built_in_call(scope, "joined", span, first, tm_convert(scope, second, type));
    /* A group or a set has no repeats, which the conversion drops. */
    return tm_convert(scope, finish(scope, call, plain_list(scope, first)), type);
}

static TmExpr *infer_joined(TmScope *scope, const TmSyntax *syntax, const TmSyntax *const *given, const TmType *hint) {
    TmExpr *first = tm_as_list(scope, tm_infer(scope, given[0], hint));
    TmExpr *second = tm_as_list(scope, tm_infer(scope, given[1], first->type));
    if (tm_is_broken(first->type) || tm_is_broken(second->type))
        return tm_broken(scope, syntax->span);
    TmExpr *joined = tm_join_lists(scope, syntax->span, first, second);
    if (joined == NULL) {
        TM_REPORT(scope, syntax->span, "type-mismatch", "'joined' can't join %s and %s",
                  tm_describe(scope, first->type), tm_describe(scope, second->type));
    }
    return joined != NULL ? joined : tm_broken(scope, syntax->span);
}

static bool is_amount(const TmType *type) {
    return type->kind == TM_INT || type->kind == TM_REAL || type->kind == TM_DURATION;
}

static const TmType *refuse_key(const TmScope *scope, const TmExpr *call, const char *wanted, bool is_written) {
    const TmExpr *key = call->args[1];
    const char *name = call->entry->decl.name;
    if (!tm_is_broken(key->type)) {
        TmDiagnostic *error = TM_REPORT(scope, key->span, "type-mismatch", "'%s' needs %s for each member, not %s",
                                        name, wanted, tm_describe(scope, key->type));
        if (!is_written)
            tm_help(error, "say what it goes by, as in %s(%s, it.field)", name,
                    tm_quote(scope, call->args[0]->span, "..."));
    }
    return tm_type_of(scope, TM_BROKEN);
}

/* The second argument reads each member of the first, and is that member if it is left out. */
static TmExpr *infer_by_member(TmScope *scope, TmExpr *call, const TmSyntax *const *given, TmSpan name_span) {
    const TmLocal *outer = scope->locals;
    call->member = tm_push_member(scope, call->args[0], given[0], name_span);
    TmExpr *by = given[1] != NULL ? tm_infer_concrete(scope, given[1], NULL)
                                  : tm_variable_expr(scope, call->member, call->args[0]->span);
    tm_pop_locals(scope, outer);
    call->args[1] = by;
    bool is_written = given[1] != NULL;
    if (tm_expr_calls(call, "each"))
        return tm_finish_each(scope, call, by);
    if (tm_expr_calls(call, "sum"))
        return finish(scope, call, is_amount(by->type) ? by->type : refuse_key(scope, call, "a number", is_written));
    if (tm_expr_calls(call, "sorted")) {
        bool has_order = is_amount(by->type) || by->type->kind == TM_PRESET || by->type->kind == TM_TEXT;
        return finish(scope, call,
                      has_order ? plain_list(scope, call->args[0])
                                : refuse_key(scope, call, "a number, an option or a text", is_written));
    }
    call->args[1] = is_amount(by->type) ? by : tm_convert(scope, by, tm_type_of(scope, TM_REAL));
    return finish(scope, call, call->member->type);
}

static bool is_among(const TmEntry *entry, const char *const *natives) {
    return entry->native != NULL && g_strv_contains(natives, entry->native);
}

static bool reads_members(const TmEntry *entry) {
    return is_among(entry, (const char *const[]){"lowest", "highest", "sum", "sorted", "each", NULL});
}

bool tm_is_list_function(const TmEntry *entry) {
    return reads_members(entry) ||
           is_among(entry, (const char *const[]){"shuffled", "take", "index_of", "joined", NULL});
}

TmExpr *tm_infer_list_call(TmScope *scope, const TmSyntax *syntax, const TmEntry *entry, const TmSyntax *const *given,
                           const TmType *hint) {
    const TmSyntax *members = reads_members(entry) ? tm_members_syntax(given[0]) : given[0];
    bool keeps_members = is_among(entry, (const char *const[]){"sorted", "shuffled", "take", "joined", NULL});
    hint = keeps_members && hint != NULL && hint->kind == TM_LIST && tm_needs_hint(scope, members) ? hint : NULL;
    if (strcmp(entry->native, "joined") == 0)
        return infer_joined(scope, syntax, given, hint);
    TmExpr *list = tm_as_list(scope, tm_infer(scope, members, hint));
    TmExpr *call = new_call(scope, entry, syntax->span, list, NULL);
    if (reads_members(entry))
        return infer_by_member(scope, call, given, syntax->name_span);
    if (tm_expr_calls(call, "index_of")) {
        call->args[1] = tm_check_expr(scope, given[1], tm_is_broken(list->type) ? list->type : list->type->element);
        return finish(scope, call, entry->type);
    }
    if (tm_expr_calls(call, "take"))
        call->args[1] = tm_check_expr(scope, given[1], tm_type_of(scope, TM_INT));
    return finish(scope, call, plain_list(scope, list));
}
