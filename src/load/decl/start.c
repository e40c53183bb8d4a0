/* What a world's start reads before it exists. Units are placed one by one, and then variables get their values. */
#include "load/decl/start.h"

typedef struct Start {
    TmChecker *checker;
    const TmDecl *reader; /* the unit that is being placed, or the variable that is getting its value */
    GHashTable *followed; /* functions: what is there for one reader is there for all later ones */
    GPtrArray *calls;     /* of TmExpr, still to follow */
} Start;

/* The unit or variable that this very node reads too early, or NULL. */
static const TmDecl *read_too_early(const Start *start, const TmExpr *expr) {
    bool is_placing = start->reader->category == TRIGMAP_UNITS;
    if (expr->kind == TM_EXPR_VARIABLE && expr->variable->storage == TM_GLOBAL)
        return is_placing || expr->variable->decl.order >= start->reader->order ? &expr->variable->decl : NULL;
    if (is_placing && expr->constant != NULL && expr->type->kind == TM_UNIT && expr->constant->i >= start->reader->id)
        return tm_map_get(start->checker->map, TRIGMAP_UNITS, expr->constant->i);
    return NULL;
}

static TmDiagnostic *report(const Start *start, const TmDecl *read, TmSpan span) {
    bool is_placing = start->reader->category == TRIGMAP_UNITS;
    bool is_unit = read->category == TRIGMAP_UNITS;
    TmDiagnostic *error = tm_error(start->checker->load->diagnostics, span, "read-too-early",
                                   "'%s' %s yet when '%s' %s", read->name, is_unit ? "is nowhere" : "has no value",
                                   start->reader->name, is_placing ? "is placed" : "gets its first one");
    if (is_unit)
        tm_help(error, "units are placed in file order, so only an earlier one can be read");
    else if (is_placing)
        tm_help(error, "units are placed before variables get their values; use a <constant>");
    else if (read != start->reader)
        tm_help(error, "variables get their values in file order, so declare '%s' first", read->name);
    return error;
}

/* `call` is the reader's own call that leads to this expression, or NULL if the expression is the reader's. */
static void check_reads(const Start *start, const TmExpr *expr, const TmExpr *call) {
    const TmDecl *read = read_too_early(start, expr);
    if (read != NULL) {
        TmDiagnostic *error = report(start, read, call != NULL ? call->span : expr->span);
        if (call != NULL)
            tm_note(error, expr->span, "it is read here");
        return;
    }
    for (uint32_t i = 0; i < expr->arg_count && expr->constant == NULL; i++)
        check_reads(start, expr->args[i], call);
    if (expr->kind != TM_EXPR_ROUTINE_CALL || !g_hash_table_add(start->followed, (void *)expr->routine))
        return;
    /* Not by recursion: a chain of functions can be as long as the map. */
    g_ptr_array_add(start->calls, (void *)expr);
    while (call == NULL && start->calls->len > 0) {
        const TmExpr *next = g_ptr_array_remove_index(start->calls, start->calls->len - 1);
        if (next->routine->value != NULL)
            check_reads(start, next->routine->value, expr);
    }
}

static void check_reader(Start *start, const TmDecl *reader, const TmExpr *value) {
    start->reader = reader;
    if (value != NULL)
        check_reads(start, value, NULL);
}

void tm_check_start(TmChecker *checker) {
    Start start = {.checker = checker, .followed = g_hash_table_new(NULL, NULL), .calls = g_ptr_array_new()};
    for (uint32_t id = 1; id <= tm_map_count(checker->map, TRIGMAP_UNITS); id++) {
        const TmPlacedUnit *unit = tm_map_get(checker->map, TRIGMAP_UNITS, id);
        check_reader(&start, &unit->decl, unit->at);
    }
    for (uint32_t id = 1; id <= tm_map_count(checker->map, TRIGMAP_VARIABLES); id++) {
        const TmVariable *variable = tm_map_get(checker->map, TRIGMAP_VARIABLES, id);
        check_reader(&start, &variable->decl, variable->value);
    }
    g_hash_table_unref(start.followed);
    g_ptr_array_unref(start.calls);
}
