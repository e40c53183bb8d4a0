/* Small questions about the model that several rules ask. */
#include "tools/lint/linter.h"

enum { LONGEST_QUOTE = 60 };

/* == Visiting == */

const void *tm_lint_decls(TmLinter *linter, trigmap_category category) {
    const GPtrArray *all = linter->map->decls[category];
    const void **own = TM_NEW_ARRAY(&linter->arena, const void *, all->len + 1);
    for (guint i = 0, count = 0; i < all->len; i++)
        if (((const TmDecl *)all->pdata[i])->origin == TRIGMAP_FROM_MAP)
            own[count++] = all->pdata[i];
    return own;
}

static void walk_initial_setup(const TmWalk *walk, const TmInitialSetup *initial_setup) {
    TM_EACH (TmInitialValue, first, initial_setup->values)
        tm_walk_expr(walk, first->value);
    TM_EACH (TmBehave, behave, initial_setup->behaves)
        tm_walk_expr(walk, behave->call);
}

static void walk_data(TmLinter *linter, const TmWalk *walk) {
    static const trigmap_category valued[] = {TRIGMAP_VARIABLES, TRIGMAP_CONSTANTS, TRIGMAP_UNIT_FIELDS,
                                              TRIGMAP_PLAYER_FIELDS};
    for (size_t i = 0; i < G_N_ELEMENTS(valued); i++)
        TM_EACH_DECL (TmVariable, variable, linter, valued[i])
            tm_walk_expr(walk, variable->value);
    TM_EACH_DECL (TmBehavior, behavior, linter, TRIGMAP_BEHAVIORS)
        tm_walk_values(walk, &behavior->variables);
    TM_EACH_DECL (TmUnitType, type, linter, TRIGMAP_UNIT_TYPES)
        walk_initial_setup(walk, &type->initial_setup);
    TM_EACH_DECL (TmPlayerDecl, player, linter, TRIGMAP_PLAYERS)
        walk_initial_setup(walk, &player->initial_setup);
    TM_EACH_DECL (TmPlacedUnit, unit, linter, TRIGMAP_UNITS) {
        tm_walk_expr(walk, unit->at);
        walk_initial_setup(walk, &unit->initial_setup);
    }
}

static void leave(TmLinter *linter, void (*finish)(TmLinter *)) {
    if (finish != NULL)
        finish(linter);
    linter->trigger = NULL;
    linter->routine = NULL;
    tm_arena_reset(&linter->scratch);
}

static void walk_routines(TmLinter *linter, const TmWalk *walk, trigmap_category category, void (*finish)(TmLinter *)) {
    TM_EACH_DECL (TmRoutine, routine, linter, category) {
        linter->routine = routine;
        tm_walk_routine(walk, routine);
        leave(linter, finish);
    }
}

void tm_lint_walk(TmLinter *linter, const TmWalk *walk, void (*finish)(TmLinter *linter)) {
    walk_data(linter, walk);
    walk_routines(linter, walk, TRIGMAP_MAP_FUNCTIONS, finish);
    walk_routines(linter, walk, TRIGMAP_MAP_ACTIONS, finish);
    TM_EACH_DECL (TmTrigger, trigger, linter, TRIGMAP_TRIGGERS) {
        linter->trigger = trigger;
        tm_walk_trigger(walk, trigger);
        leave(linter, finish);
    }
}

/* == Entries and their arguments == */

bool tm_argument_is(const TmStmt *stmt, const char *param, const char *option) {
    const TmExpr *value = tm_stmt_arg(stmt, param);
    return value->constant != NULL && strcmp(value->type->options[value->constant->i]->decl.name, option) == 0;
}

bool tm_lasts_for_ever(const TmStmt *order) {
    const TmDecl *entry = &order->entry->decl;
    return TM_IS_BUILT_IN(entry, "patrol") || (TM_IS_BUILT_IN(entry, "hold") && tm_stmt_arg(order, "for") == NULL);
}

bool tm_sets_unit_field(const TmLinter *linter, const char *name) {
    return ((const TmVariable *)tm_map_built_in(linter->map, TRIGMAP_UNIT_FIELDS, name))->assigned;
}

const char *tm_filtered_param(const TmListener *listener, const TmFilter *filter) {
    return listener->params.at[filter->param]->decl.name;
}

static bool narrows(const TmFilter *filter) {
    while (filter != NULL && (filter->value == NULL || filter->is_predicate))
        filter = filter->also;
    return filter != NULL;
}

bool tm_is_narrowed(const TmListener *listener, uint32_t param) {
    bool found = false;
    TM_EACH (TmFilter, filter, listener->filters) {
        if (filter->param == param && !narrows(filter))
            return false;
        found |= filter->param == param;
    }
    return found;
}

/* == Expressions == */

const TmDecl *tm_decl_named(const TmLinter *linter, const TmExpr *expr) {
    trigmap_category category = TRIGMAP_UNITS;
    if (expr == NULL || expr->constant == NULL || !tm_is_scalar(expr->type) || expr->constant->i == 0)
        return NULL;
    if (expr->type->kind != TM_UNIT && !tm_kind_category(expr->type->kind, &category))
        return NULL;
    return tm_map_get(linter->map, category, expr->constant->i);
}

const char *tm_event_param(const TmExpr *expr) {
    bool is_param =
        expr->kind == TM_EXPR_VARIABLE && strncmp(expr->variable->decl.name, "event.", strlen("event.")) == 0;
    return is_param ? expr->variable->decl.name + strlen("event.") : NULL;
}

static void find_self(void *found, const TmExpr *expr) {
    const TmVariable *variable = expr->kind == TM_EXPR_VARIABLE ? expr->variable : NULL;
    bool is_local = variable != NULL && variable->storage == TM_FRAME && tm_event_param(expr) == NULL &&
                    strcmp(variable->decl.name, "it") != 0;
    bool calls_own = (expr->kind == TM_EXPR_ROUTINE_CALL && expr->routine->behavior != NULL) ||
                     (TM_IS_CALL_OF(expr, "in_phase") && expr->arg_count == 1);
    bool is_own_timer = expr->kind == TM_EXPR_LITERAL && expr->decl != NULL && tm_decl_behavior(expr->decl) != NULL;
    *(bool *)found |= expr->kind == TM_EXPR_SELF || is_local || calls_own || is_own_timer ||
                      (variable != NULL && variable->storage == TM_INSTANCE);
}

bool tm_is_about_self(const TmExpr *expr) {
    bool found = false;
    tm_walk_expr(&(TmWalk){.context = &found, .expression = find_self}, expr);
    return found;
}

bool tm_is_scalar(const TmType *type) {
    return type != NULL && type->width == 1 && !type->has_objects && type->kind != TM_RECORD;
}

const TmExpr *tm_place_root(const TmExpr *place) {
    while (place->kind == TM_EXPR_INDEX || place->kind == TM_EXPR_COORDINATE ||
           (place->kind == TM_EXPR_FIELD && place->variable->storage == TM_RECORD_FIELD))
        place = place->args[0];
    return place->kind == TM_EXPR_VARIABLE || place->kind == TM_EXPR_BEHAVIOR_FIELD ? place : NULL;
}

/* Nobody reads a key, so its digits are letters and run backwards, which is quicker than printing. */
static void append_number(GString *key, char sign, uint64_t number) {
    g_string_append_c(key, sign);
    for (; number != 0; number >>= 4U)
        g_string_append_c(key, (char)('A' + (number & 15U)));
}

static void append_key(GString *key, const TmExpr *expr) {
    if (expr->constant != NULL && tm_is_scalar(expr->type)) {
        append_number(key, '#', expr->type->kind);
        append_number(key, '=', (uint64_t)expr->constant->i);
    } else if (expr->constant != NULL && expr->kind == TM_EXPR_LITERAL && expr->type->kind == TM_TEXT) {
        const char *text = tm_text_bytes(expr->constant->text);
        append_number(key, '"', strlen(text));
        g_string_append(g_string_append_c(key, '\''), text);
    } else if (expr->kind == TM_EXPR_LITERAL) {
        append_number(key, '@', expr->decl != NULL ? (uintptr_t)expr->decl : (uintptr_t)expr);
    } else if (tm_event_param(expr) != NULL) {
        g_string_append(key, expr->variable->decl.name);
    } else if (expr->kind == TM_EXPR_FIELD) {
        append_key(key, expr->args[0]);
        g_string_append(g_string_append_c(key, '.'), expr->variable->decl.name);
    } else {
        append_number(key, '(', expr->kind * 256U + expr->op);
        append_number(key, ',', (uintptr_t)expr->decl);
        append_number(key, ',', (uintptr_t)expr->behavior);
        for (uint32_t i = 0; i < expr->arg_count; i++)
            append_key(g_string_append_c(key, ' '), expr->args[i]);
        g_string_append_c(key, ')');
    }
}

const char *tm_expr_key(TmLinter *linter, const TmExpr *expr) {
    if (expr->effects & (TM_DRAWS_RANDOM | TM_ASKS_HOST))
        return NULL;
    append_key(g_string_truncate(linter->key, 0), expr);
    return tm_arena_strndup(&linter->scratch, linter->key->str, linter->key->len);
}

const char *tm_field_key(TmLinter *linter, const char *holder, const char *field) {
    if (holder == NULL)
        return NULL;
    g_string_append(g_string_append_c(g_string_assign(linter->key, holder), '.'), field);
    return tm_arena_strndup(&linter->scratch, linter->key->str, linter->key->len);
}

/* A tree in which the bits of a key's hash choose the way down. */
struct TmKeyTable {
    const char *key;
    const void *value;
    TmKeyTable *below[2];
};

const void **tm_key_table_slot(TmLinter *linter, TmKeyTable **table, const char *key) {
    for (guint way = *table != NULL ? tm_name_hash(key) : 0; *table != NULL; way >>= 1U) {
        if (tm_same_name((*table)->key, key))
            return &(*table)->value;
        table = &(*table)->below[way & 1U];
    }
    *table = TM_NEW(&linter->scratch, TmKeyTable);
    (*table)->key = key;
    return &(*table)->value;
}

/* == Words for messages == */

const char *tm_lint_quote(TmLinter *linter, TmSpan span) {
    size_t length = span.end - span.start;
    const char *text = span.source->text + span.start;
    if (length > LONGEST_QUOTE)
        return "...";
    const char *quote = tm_arena_strndup(&linter->arena, text, length);
    return strpbrk(quote, "\r\n<") == NULL ? quote : "...";
}

TmSpan tm_tag_name(TmSpan tag) {
    const char *text = tag.source->text;
    uint32_t start = tag.start + (text[tag.start] == '<');
    return (TmSpan){tag.source, start, start + (uint32_t)strcspn(text + start, " \t\r\n/>")};
}

const char *tm_trigger_title(TmLinter *linter, const TmTrigger *trigger) {
    return trigger->named ? tm_arena_printf(&linter->arena, "the trigger '%s'", trigger->decl.name) : "this trigger";
}
