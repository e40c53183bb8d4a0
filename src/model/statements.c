/* Answers questions about statements from their table. */
#include "model/statements.h"

#include "base/names.h"
#include "model/map.h"

#define AS_ROW(kind, element, traits) {element, traits},
static const struct {
    const char *element;
    unsigned traits;
} statements[] = {TM_STATEMENTS(AS_ROW)};

unsigned tm_stmt_traits(TmStmtKind kind) {
    return statements[kind].traits;
}

TmStmtKind tm_stmt_kind_named(const char *element) {
    for (TmStmtKind kind = 0; kind < TM_STMT_KIND_COUNT; kind++)
        if (g_strcmp0(statements[kind].element, element) == 0)
            return kind;
    return TM_STMT_ENTRY;
}

const TmExpr *tm_stmt_arg(const TmStmt *stmt, const char *param) {
    for (uint32_t i = 0; stmt->args != NULL && i < stmt->entry->params.count; i++)
        if (tm_same_name(stmt->entry->params.at[i]->decl.name, param))
            return stmt->args[i];
    return tm_same_name(param, "into") ? stmt->into : (tm_same_name(param, "timeout") ? stmt->timeout : NULL);
}

const TmStmt *tm_stmt_clause(const TmStmt *stmt, TmStmtKind kind) {
    const TmStmt *clause = stmt->clauses;
    while (clause != NULL && clause->kind != kind)
        clause = clause->next;
    return clause;
}

const TmExpr *tm_stmt_place(const TmStmt *stmt) {
    if (tm_stmt_has(stmt, TM_ASSIGNS))
        return stmt->args[0];
    return stmt->kind == TM_STMT_CREATE_UNIT || stmt->kind == TM_STMT_CALL ? tm_stmt_arg(stmt, "into") : stmt->into;
}

const TmExpr *tm_listener_setting(const TmListener *listener, const char *name) {
    const TmVariables *settings = &listener->event->settings;
    for (uint32_t i = 0; i < settings->count; i++)
        if (tm_same_name(settings->at[i]->decl.name, name))
            return listener->settings[i];
    return NULL;
}

const TmExpr *tm_listener_test(const TmListener *listener) {
    TmBuiltInEvent kind = listener->event->event_kind;
    return tm_event_has(kind, TM_WATCHES) ? listener->settings[0]
                                          : (kind == TM_EVERY ? tm_listener_setting(listener, "while") : NULL);
}
