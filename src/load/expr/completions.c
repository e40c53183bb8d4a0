/* Answers a request for completions, at the point where the checker finds that the request's name means nothing. */
#include "load/expr/completions.h"

#include "load/expr/query.h"

#include <string.h>

/* NULL unless this name is the request's, and it has no answer yet. */
static TmCompletionQuery *query_for(const TmScope *scope, const char *name) {
    TmCompletionQuery *query = scope->checker->load->request.query;
    return query != NULL && query->completions->len == 0 && strcmp(query->name, name) == 0 ? query : NULL;
}

static const TmType *type_given_by(const TmScope *scope, const TmDecl *decl) {
    if (decl->category == TRIGMAP_FUNCTIONS)
        return ((const TmEntry *)decl)->type;
    if (decl->category == TRIGMAP_MAP_FUNCTIONS)
        return ((const TmRoutine *)decl)->type;
    if (decl->category == TRIGMAP_TYPES)
        return (const TmType *)decl;
    return tm_decl_is_field(decl) ? ((const TmVariable *)decl)->type : tm_value_type(scope, decl);
}

static void add_decl_completion(const TmDecl *decl, void *data) {
    const TmScope *scope = data;
    TmCompletion completion = {decl->name, decl, type_given_by(scope, decl)};
    g_array_append_val(scope->checker->load->request.query->completions, completion);
}

static void add_word_completion(TmCompletionQuery *query, const char *word, const TmType *type) {
    TmCompletion completion = {word, NULL, type};
    g_array_append_val(query->completions, completion);
}

static void add_keywords(const TmScope *scope, TmCompletionQuery *query) {
    add_word_completion(query, "true", tm_type_of(scope, TM_BOOL));
    add_word_completion(query, "false", tm_type_of(scope, TM_BOOL));
    add_word_completion(query, "now", tm_type_of(scope, TM_DURATION));
    add_word_completion(query, "none", NULL);
    add_word_completion(query, "not", NULL);
    add_word_completion(query, "if", NULL);
    if (scope->self != NULL)
        add_word_completion(query, "self", scope->self);
    if (scope->event != NULL && scope->event->listeners != NULL)
        add_word_completion(query, "event", NULL);
}

void tm_complete_names(const TmScope *scope, const char *name, unsigned as, const TmType *wanted) {
    TmCompletionQuery *query = query_for(scope, name);
    if (query == NULL)
        return;
    tm_each_in_scope(scope, as, add_decl_completion, (void *)scope);
    if ((as & TM_AS_VALUE) != 0) {
        query->is_value = true;
        query->wanted = wanted;
        tm_each_in_scope(scope, TM_AS_FUNCTION | TM_AS_TYPE, add_decl_completion, (void *)scope);
        add_keywords(scope, query);
    }
}

void tm_complete_members(const TmScope *scope, const char *name, const void *members, size_t count) {
    if (query_for(scope, name) == NULL)
        return;
    for (size_t i = 0; i < count; i++)
        add_decl_completion(((const TmDecl *const *)members)[i], (void *)scope);
}

void tm_complete_fields(const TmScope *scope, const char *name, TmKind holder) {
    TmCompletionQuery *query = query_for(scope, name);
    const TmMap *map = scope->checker->map;
    if (query != NULL && holder == TM_POINT) {
        add_word_completion(query, "x", tm_type_of(scope, TM_REAL));
        add_word_completion(query, "y", tm_type_of(scope, TM_REAL));
        add_word_completion(query, "z", tm_type_of(scope, TM_REAL));
    } else if (query != NULL && holder == TM_UNIT_TYPE) {
        const GPtrArray *fields = map->decls[TRIGMAP_UNIT_FIELDS];
        for (guint i = 0; i < fields->len; i++)
            if (tm_unit_types_have(fields->pdata[i]))
                add_decl_completion(fields->pdata[i], (void *)scope);
        add_word_completion(query, "tags", NULL);
    } else if (query != NULL && (holder == TM_UNIT || holder == TM_PLAYER)) {
        const GPtrArray *fields = map->decls[holder == TM_UNIT ? TRIGMAP_UNIT_FIELDS : TRIGMAP_PLAYER_FIELDS];
        tm_complete_members(scope, name, fields->pdata, fields->len);
        if (holder == TM_UNIT)
            add_word_completion(query, "tags", NULL);
        for (uint32_t id = 1; id <= tm_map_count(map, TRIGMAP_BEHAVIORS); id++) {
            const TmBehavior *behavior = tm_map_get(map, TRIGMAP_BEHAVIORS, id);
            if (behavior->of_player == (holder == TM_PLAYER))
                add_decl_completion(&behavior->decl, (void *)scope);
        }
    }
}

void tm_complete_behavior_fields(const TmScope *scope, const char *name, const TmBehavior *behavior) {
    TmCompletionQuery *query = query_for(scope, name);
    if (query != NULL) {
        tm_complete_members(scope, name, behavior->variables.at, behavior->variables.count);
        add_word_completion(query, "phase", tm_type_of(scope, TM_PHASE));
    }
}

void tm_complete_labels(const TmScope *scope, const TmSyntax *item, const TmType *key) {
    TmCompletionQuery *query =
        item->kind == TM_SYNTAX_NAME && item->label == NULL ? query_for(scope, item->name) : NULL;
    if (query != NULL)
        query->key = key;
}

bool tm_complete_shared_params(const TmScope *scope, const char *name, const TmListener *listeners) {
    if (query_for(scope, name) == NULL)
        return false;
    for (uint32_t i = 0; i < listeners->params.count; i++) {
        const TmDecl *param = &listeners->params.at[i]->decl;
        const TmListener *other = listeners->next;
        while (other != NULL && tm_variables_find(&other->params, param->name) != NULL)
            other = other->next;
        if (other == NULL)
            add_decl_completion(param, (void *)scope);
    }
    return true;
}
