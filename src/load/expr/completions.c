/* Answers a request's probe, at the point where the checker finds that the probe's name means nothing. */
#include "load/expr/completions.h"

#include "load/probe.h"

#include <string.h>

/* NULL unless this name is the probe's, and it has no answer yet. */
static TmProbe *probe_for(const TmScope *scope, const char *name) {
    TmProbe *probe = scope->checker->load->request.probe;
    return probe != NULL && probe->offers->len == 0 && strcmp(probe->name, name) == 0 ? probe : NULL;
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

static void offer_decl(const TmDecl *decl, void *data) {
    const TmScope *scope = data;
    TmOffer offer = {decl->name, decl, type_given_by(scope, decl)};
    g_array_append_val(scope->checker->load->request.probe->offers, offer);
}

static void offer_word(TmProbe *probe, const char *word, const TmType *type) {
    TmOffer offer = {word, NULL, type};
    g_array_append_val(probe->offers, offer);
}

static void offer_keywords(const TmScope *scope, TmProbe *probe) {
    offer_word(probe, "true", tm_type_of(scope, TM_BOOL));
    offer_word(probe, "false", tm_type_of(scope, TM_BOOL));
    offer_word(probe, "now", tm_type_of(scope, TM_DURATION));
    offer_word(probe, "none", NULL);
    offer_word(probe, "not", NULL);
    offer_word(probe, "if", NULL);
    if (scope->self != NULL)
        offer_word(probe, "self", scope->self);
    if (scope->event != NULL && scope->event->listeners != NULL)
        offer_word(probe, "event", NULL);
}

void tm_offer_names(const TmScope *scope, const char *name, unsigned as, const TmType *wanted) {
    TmProbe *probe = probe_for(scope, name);
    if (probe == NULL)
        return;
    tm_each_in_scope(scope, as, offer_decl, (void *)scope);
    if ((as & TM_AS_VALUE) != 0) {
        probe->is_value = true;
        probe->wanted = wanted;
        tm_each_in_scope(scope, TM_AS_FUNCTION | TM_AS_TYPE, offer_decl, (void *)scope);
        offer_keywords(scope, probe);
    }
}

void tm_offer_members(const TmScope *scope, const char *name, const void *members, size_t count) {
    if (probe_for(scope, name) == NULL)
        return;
    for (size_t i = 0; i < count; i++)
        offer_decl(((const TmDecl *const *)members)[i], (void *)scope);
}

void tm_offer_fields(const TmScope *scope, const char *name, TmKind holder) {
    TmProbe *probe = probe_for(scope, name);
    const TmMap *map = scope->checker->map;
    if (probe != NULL && holder == TM_POINT) {
        offer_word(probe, "x", tm_type_of(scope, TM_REAL));
        offer_word(probe, "y", tm_type_of(scope, TM_REAL));
        offer_word(probe, "z", tm_type_of(scope, TM_REAL));
    } else if (probe != NULL && (holder == TM_UNIT || holder == TM_PLAYER)) {
        const GPtrArray *fields = map->decls[holder == TM_UNIT ? TRIGMAP_UNIT_FIELDS : TRIGMAP_PLAYER_FIELDS];
        tm_offer_members(scope, name, fields->pdata, fields->len);
        for (uint32_t id = 1; id <= tm_map_count(map, TRIGMAP_BEHAVIORS); id++) {
            const TmBehavior *behavior = tm_map_get(map, TRIGMAP_BEHAVIORS, id);
            if (behavior->of_player == (holder == TM_PLAYER))
                offer_decl(&behavior->decl, (void *)scope);
        }
    }
}

void tm_offer_behavior_fields(const TmScope *scope, const char *name, const TmBehavior *behavior) {
    TmProbe *probe = probe_for(scope, name);
    if (probe != NULL) {
        tm_offer_members(scope, name, behavior->variables.at, behavior->variables.count);
        offer_word(probe, "phase", tm_type_of(scope, TM_PHASE));
    }
}

void tm_offer_labels(const TmScope *scope, const TmSyntax *item, const TmType *key) {
    TmProbe *probe = item->kind == TM_SYNTAX_NAME && item->label == NULL ? probe_for(scope, item->name) : NULL;
    if (probe != NULL)
        probe->key = key;
}

bool tm_offer_shared_params(const TmScope *scope, const char *name, const TmListener *listeners) {
    if (probe_for(scope, name) == NULL)
        return false;
    for (uint32_t i = 0; i < listeners->params.count; i++) {
        const TmDecl *param = &listeners->params.at[i]->decl;
        const TmListener *other = listeners->next;
        while (other != NULL && tm_variables_find(&other->params, param->name) != NULL)
            other = other->next;
        if (other == NULL)
            offer_decl(param, (void *)scope);
    }
    return true;
}
