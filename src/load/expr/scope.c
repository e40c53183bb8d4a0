/* What a name means where it stands: locals first, then a behavior's own names, the map's, the vocabularies' and the
 * built-in ones. */
#include "load/expr/scope.h"

#include "load/expr/advice.h"
#include "load/expr/attributes.h"

#include <string.h>

TmScope tm_scope_of(TmChecker *checker, TmSymbol *symbol) {
    TmScope scope = {.checker = checker, .symbol = symbol, .no_event = "only a trigger has an event"};
    for (const TmSymbol *owner = symbol->owner; owner != NULL; owner = owner->owner) {
        if (owner->decl->category == TRIGMAP_BEHAVIORS) {
            scope.behavior = (TmBehavior *)owner->decl;
            scope.self = tm_type_of(&scope, scope.behavior->of_player ? TM_PLAYER : TM_UNIT);
        }
    }
    return scope;
}

unsigned tm_roles_of(const TmDecl *decl) {
    switch (decl->category) {
    case TRIGMAP_TYPES:
        return TM_AS_TYPE | (((const TmType *)decl)->kind != TM_PRESET ? TM_AS_FUNCTION : 0);
    case TRIGMAP_FUNCTIONS:
        return TM_AS_FUNCTION;
    case TRIGMAP_MAP_FUNCTIONS:
        return TM_AS_FUNCTION | TM_AS_VALUE;
    case TRIGMAP_MAP_ACTIONS:
        return TM_AS_ACTION;
    case TRIGMAP_EVENTS:
        return TM_AS_EVENT;
    case TRIGMAP_BEHAVIORS:
        return TM_AS_BEHAVIOR | TM_AS_VALUE;
    case TRIGMAP_TAGS:
        return TM_AS_TAG | TM_AS_VALUE;
    case TRIGMAP_PHASES:
        return TM_AS_PHASE | TM_AS_VALUE;
    case TRIGMAP_ACTIONS:
    case TRIGMAP_ORDERS:
    case TRIGMAP_UNIT_FIELDS:
    case TRIGMAP_PLAYER_FIELDS:
        return 0;
    default:
        return TM_AS_VALUE;
    }
}

bool tm_claim_nameless(const TmScope *scope, const char *name, unsigned as) {
    TmChecker *checker = scope->checker;
    TmNameless *unclaimed = NULL;
    for (guint i = 0; i < checker->nameless->len; i++) {
        TmNameless *nameless = &g_array_index(checker->nameless, TmNameless, i);
        if (g_strcmp0(nameless->meant, name) == 0)
            return true;
        if (unclaimed == NULL && nameless->meant == NULL && (tm_roles_of(nameless->decl) & as) != 0)
            unclaimed = nameless;
    }
    if (unclaimed != NULL)
        unclaimed->meant = tm_arena_strndup(&checker->load->arena, name, strlen(name));
    return unclaimed != NULL;
}

static bool serves(const TmScope *scope, const TmSymbol *symbol, unsigned as) {
    uint8_t origin = scope->symbol->decl->origin;
    if (symbol->decl == NULL)
        return origin != TRIGMAP_BUILT_IN;
    return symbol->decl->origin <= origin && (as == TM_AS_ANYTHING || (tm_roles_of(symbol->decl) & as) != 0);
}

static TmSymbol *first_serving(const TmScope *scope, TmSymbol *symbol, unsigned as) {
    while (symbol != NULL && !serves(scope, symbol, as))
        symbol = symbol->hidden;
    return symbol;
}

static GHashTable *own_names(const TmScope *scope) {
    return scope->behavior != NULL ? tm_symbol_of(scope->checker, &scope->behavior->decl)->names : NULL;
}

TmSymbol *tm_find(const TmScope *scope, const char *name, unsigned as) {
    GHashTable *own = own_names(scope);
    TmSymbol *found = own != NULL ? first_serving(scope, g_hash_table_lookup(own, name), as) : NULL;
    return found != NULL ? found : first_serving(scope, g_hash_table_lookup(scope->checker->names, name), as);
}

TmLocal *tm_find_local(const TmScope *scope, const char *name) {
    TmLocal *local = scope->locals != NULL ? g_hash_table_lookup(scope->checker->locals, name) : NULL;
    return local != NULL && local->scope == scope ? local : NULL;
}

TmDecl *tm_refer(const TmScope *scope, const char *name, TmSpan span, unsigned as) {
    const TmSymbol *symbol = tm_find(scope, name, as);
    if (symbol == NULL) {
        tm_report_unknown(scope, name, span, as, NULL);
        return NULL;
    }
    if (symbol->decl != NULL)
        tm_use(scope, symbol->decl, span);
    return symbol->decl;
}

void tm_use(const TmScope *scope, const TmDecl *decl, TmSpan span) {
    /* A debugger's expression is checked against a finished map, which other threads may be reading. */
    if (scope->checker->map->program != NULL)
        return;
    uint8_t origin = scope->symbol->decl->origin;
    GArray *uses = scope->checker->map->uses;
    /* The use of an heir's part is a use of the text that it comes from. */
    for (const TmDecl *used = decl; used != NULL; used = used->base)
        ((TmDecl *)used)->uses += origin == TRIGMAP_FROM_MAP;
    if (uses != NULL && origin != TRIGMAP_BUILT_IN) {
        TmUse use = {span, decl};
        g_array_append_val(uses, use);
    }
}

TmLocal *tm_push_local(TmScope *scope, const char *name, TmVariable *variable) {
    TmChecker *checker = scope->checker;
    TmLocal *local = TM_NEW(&checker->scratch, TmLocal);
    *local = (TmLocal){name, variable, NULL, scope, g_hash_table_lookup(checker->locals, name), scope->locals};
    g_hash_table_replace(checker->locals, (char *)name, local);
    scope->locals = local;
    return local;
}

void tm_assume_locals(TmScope *scope, const TmElement *unknown) {
    const char *name = tm_read_words(scope, unknown, "name");
    if (name != NULL)
        tm_push_local(scope, tm_name_copy(&scope->checker->scratch, name, strlen(name)), NULL);
    for (const TmElement *child = unknown->children; child != NULL; child = child->next)
        tm_assume_locals(scope, child);
}

void tm_pop_locals(TmScope *scope, const TmLocal *keep) {
    for (; scope->locals != keep; scope->locals = scope->locals->older) {
        TmLocal *hidden = scope->locals->hidden;
        if (hidden != NULL)
            g_hash_table_replace(scope->checker->locals, (char *)hidden->name, hidden);
        else
            g_hash_table_remove(scope->checker->locals, scope->locals->name);
    }
}

TmVariable *tm_new_local(const TmScope *scope, const char *name, TmSpan span, const TmType *type) {
    const TmDecl *owner = scope->symbol->decl;
    TmVariable *local = TM_MAKE(scope, TmVariable);
    local->decl = (TmDecl){.name = name,
                           .span = span,
                           .whole = span,
                           .order = owner->order,
                           .category = TM_LOCALS,
                           .origin = owner->origin};
    local->storage = TM_FRAME;
    local->type = type;
    return local;
}

size_t tm_each_in_scope(const TmScope *scope, unsigned as, void (*visit)(const TmDecl *decl, void *data), void *data) {
    size_t count = 0;
    for (const TmLocal *local = scope->locals; local != NULL && (as & TM_AS_VALUE) != 0; local = local->older) {
        if (local->variable != NULL)
            visit(&local->variable->decl, data);
        count++;
    }
    GHashTable *tables[] = {scope->checker->names, own_names(scope)};
    for (size_t i = 0; i < G_N_ELEMENTS(tables) && tables[i] != NULL; i++) {
        GHashTableIter names;
        void *head;
        g_hash_table_iter_init(&names, tables[i]);
        while (g_hash_table_iter_next(&names, NULL, &head)) {
            const TmSymbol *symbol = first_serving(scope, head, as);
            if (symbol != NULL && symbol->decl != NULL)
                visit(symbol->decl, data);
            count++;
        }
    }
    return count;
}

const TmType *tm_value_type(const TmScope *scope, const TmDecl *decl) {
    if (tm_decl_is_variable(decl))
        return ((const TmVariable *)decl)->type;
    if (decl->category == TM_OPTIONS)
        return ((const TmOption *)decl)->preset;
    TmKind kind = tm_category_kind(decl->category);
    return kind != TM_BROKEN ? tm_type_of(scope, kind) : NULL;
}
