/* Checks and lowers one expression, or one assignment, against a finished map. */
#include "debug/compile.h"

#include "load/expr/expr.h"
#include "load/expr/parser.h"
#include "load/expr/query.h"
#include "load/lower/expressions.h"
#include "load/lower/places.h"
#include "model/walk.h"

/* One text on its way through the checker. */
typedef struct Compiling {
    TmSymbols *symbols;
    const TmSnippetSource *source;
    TmSnippet *snippet;
    TmScope scope;
    GPtrArray *inputs; /* of TmVariable */
    uint64_t steps;
} Compiling;

/* == Checking == */

static TmEventScope *new_event_scope(TmScope *scope, const char *name, guint most_params) {
    TmEntry *entry = TM_MAKE(scope, TmEntry);
    TmListener *listener = TM_MAKE(scope, TmListener);
    TmEventScope *event = TM_MAKE(scope, TmEventScope);
    entry->decl = (TmDecl){.name = name, .category = TRIGMAP_EVENTS, .origin = TRIGMAP_FROM_MAP};
    *listener = (TmListener){.event = entry, .params.at = TM_MAKE_ARRAY(scope, TmVariable *, most_params)};
    *event = (TmEventScope){.name = name, .listeners = listener, .captures = TM_MAKE(scope, TmCapture *)};
    if (strcmp(name, "event") == 0)
        scope->event = event;
    else
        tm_push_local(scope, name, NULL)->event_scope = event;
    return event;
}

/* Makes "hit.unit" the parameter `unit` of an event called `hit`. */
static void add_event_param(Compiling *compiling, TmVariable *input, const char *dot) {
    TmScope *scope = &compiling->scope;
    const char *name =
        tm_arena_strndup(&compiling->snippet->map.arena, input->decl.name, (size_t)(dot - input->decl.name));
    const TmLocal *local = tm_find_local(scope, name);
    TmEventScope *event = strcmp(name, "event") == 0 ? scope->event : (local ? local->event_scope : NULL);
    event = event ? event : new_event_scope(scope, name, compiling->source->inputs->len);
    TmVariables *params = &((TmListener *)event->listeners)->params;
    params->at[params->count++] = tm_new_local(scope, dot + 1, (TmSpan){0}, input->type);
    TmCapture *capture = TM_MAKE(scope, TmCapture);
    *capture = (TmCapture){dot + 1, input, *event->captures};
    *event->captures = capture;
}

static void add_inputs(Compiling *compiling) {
    const GArray *inputs = compiling->source->inputs;
    for (guint i = 0; i < inputs->len; i++) {
        const TmFrameVariable *given = &g_array_index(inputs, TmFrameVariable, i);
        const char *name = tm_arena_strdup(&compiling->snippet->map.arena, given->name);
        TmVariable *input = tm_new_local(&compiling->scope, name, (TmSpan){0}, given->type);
        input->read_only = !given->can_be_set;
        input->assigned = true;
        g_ptr_array_add(compiling->inputs, input);
        if (strchr(name, '.'))
            add_event_param(compiling, input, strchr(name, '.'));
        else
            tm_push_local(&compiling->scope, name, input);
    }
}

static guint hash_type(const void *type) {
    return g_direct_hash(((const TmType *)type)->element);
}

static gboolean are_same_type(const void *one, const void *other) {
    return ((const TmType *)one)->element == ((const TmType *)other)->element &&
           ((const TmType *)one)->key == ((const TmType *)other)->key;
}

/* The checker makes lists' types as it needs them, so it gets a copy of the map that it may add to. */
static void copy_map(TmMap *copy, const TmMap *map) {
    memcpy(copy->decls, map->decls, sizeof copy->decls);
    memcpy(copy->names, map->names, sizeof copy->names);
    memcpy((void *)copy->simple_types, (const void *)map->simple_types, sizeof copy->simple_types);
    copy->name = map->name;
    copy->sources = map->sources;
    copy->limits = map->limits;
    copy->globals = map->globals;
    copy->unit_fields = map->unit_fields;
    copy->player_fields = map->player_fields;
    copy->program = map->program;
    copy->made_types = g_hash_table_new(hash_type, are_same_type);
    GHashTableIter types;
    g_hash_table_iter_init(&types, map->made_types);
    for (void *type = NULL; g_hash_table_iter_next(&types, &type, NULL);)
        g_hash_table_add(copy->made_types, type);
}

static void begin(Compiling *compiling, TmSymbols *symbols, const TmSnippetSource *source) {
    TmChecker *checker = &symbols->checker;
    TmSnippet *snippet = g_new0(TmSnippet, 1);
    copy_map(&snippet->map, symbols->load.map);
    checker->map = &snippet->map;
    checker->parsing.diagnostics = symbols->load.diagnostics = tm_diagnostics_new();
    *compiling =
        (Compiling){symbols, source, snippet, tm_scope_of(checker, symbols->asker), g_ptr_array_new(), checker->steps};
    TmScope *scope = &compiling->scope;
    scope->no_event = "a run keeps only the parameters that its trigger reads, and only in the trigger's own frame";
    scope->behavior = (TmBehavior *)source->behavior;
    if (source->behavior)
        scope->self = tm_type_of(scope, source->behavior->of_player ? TM_PLAYER : TM_UNIT);
    add_inputs(compiling);
}

static void end(Compiling *compiling) {
    TmSymbols *symbols = compiling->symbols;
    TmChecker *checker = &symbols->checker;
    tm_pop_locals(&compiling->scope, NULL);
    tm_arena_reset(&checker->scratch);
    g_ptr_array_set_size(checker->calling, 0);
    checker->map = symbols->load.map;
    checker->steps = compiling->steps;
    checker->too_deep = checker->too_wide = checker->too_costly = false;
    g_clear_pointer(&symbols->load.diagnostics, trigmap_diagnostics_free);
    g_ptr_array_unref(compiling->inputs);
}

/* The text is read as if it stood in an attribute. */
static TmExpr *check(Compiling *compiling, const char *text) {
    char *quoted = g_strconcat("\"", text, "\"", NULL);
    uint32_t length = (uint32_t)strlen(quoted);
    compiling->snippet->source = tm_source_new("expression", quoted, length);
    TmAttribute attribute = {.name = "expression", .value = text, .value_start = 1, .value_end = length - 1};
    TmElement element = {
        .name = "", .source = compiling->snippet->source, .attribute_count = 1, .attributes = &attribute};
    TmPhrase phrase = tm_phrase_of_attribute(&element, &attribute);
    const TmSyntax *syntax = tm_parse_expression(&compiling->symbols->checker.parsing, &phrase);
    const TmType *wanted = compiling->source->wanted;
    return wanted ? tm_check_expr(&compiling->scope, syntax, wanted)
                  : tm_infer_concrete(&compiling->scope, syntax, NULL);
}

static void take_error(const Compiling *compiling) {
    const trigmap_diagnostic *first = trigmap_diagnostics_get(compiling->symbols->load.diagnostics, 0);
    TmSnippet *snippet = compiling->snippet;
    if (first) {
        snippet->error = tm_arena_printf(&snippet->map.arena, "%s%s%s", first->message, first->help ? "; " : "",
                                         first->help ? first->help : "");
        snippet->lacks_name = strcmp(first->rule, "unknown-name") == 0;
    }
}

static void find_asked(void *context, const TmExpr *expr) {
    unsigned effects = expr->kind == TM_EXPR_ENTRY_CALL ? expr->entry->effects : 0;
    if (((expr->kind == TM_EXPR_ROUTINE_CALL ? expr->routine->effects : effects) & TM_ASKS_HOST) != 0)
        ((TmSnippet *)context)->asked = expr->decl->name;
}

/* == Places == */

/* The variable or field at the bottom of a place; or NULL, with the snippet's error set. */
static TmExpr *root_of(TmSnippet *snippet, TmExpr *place) {
    bool has_varying_index = false;
    for (; (place->kind == TM_EXPR_FIELD && place->variable->storage == TM_RECORD_FIELD) ||
           (place->kind == TM_EXPR_INDEX && place->args[0]->type->kind != TM_GROUP &&
            place->args[0]->type->kind != TM_PLAYER_SET);
         place = place->args[0])
        has_varying_index |= place->kind == TM_EXPR_INDEX && !place->args[1]->constant;
    if ((place->kind != TM_EXPR_VARIABLE && place->kind != TM_EXPR_FIELD && place->kind != TM_EXPR_BEHAVIOR_FIELD) ||
        !place->variable)
        snippet->error = "only a variable, a field or an element of a list can be set";
    else if (place->variable->read_only)
        snippet->error = tm_arena_printf(&snippet->map.arena, "'%s' can't be changed", place->variable->decl.name);
    else if (place->kind == TM_EXPR_BEHAVIOR_FIELD && has_varying_index)
        snippet->error = "write the index as a number, to set a part of a behavior's variable from outside";
    return snippet->error ? NULL : place;
}

static void lower_set(TmGraphBuilder *builder, TmExpr *place, TmExpr *value) {
    TmArena *arena = &builder->all->map->arena;
    TmStmt *stmt = TM_NEW(arena, TmStmt);
    *stmt = (TmStmt){.kind = TM_STMT_SET, .args = TM_NEW_ARRAY(arena, TmExpr *, 2), .span = place->span};
    stmt->args[0] = place;
    stmt->args[1] = value;
    tm_begin_statement(builder, stmt);
    tm_lower_assignment(builder, stmt);
}

static void lower_place(Compiling *compiling, TmGraphBuilder *builder, TmExpr *place, TmExpr *root) {
    TmSnippet *snippet = compiling->snippet;
    const TmExpr *holder = root->arg_count > 0 ? root->args[0] : NULL;
    if (root->kind == TM_EXPR_BEHAVIOR_FIELD) {
        snippet->behavior = root->behavior;
        root->kind = TM_EXPR_VARIABLE;
        root->arg_count = 0;
    }
    for (const TmExpr *part = place; part != root; part = part->args[0])
        g_hash_table_add(builder->all->cached_lists, (void *)part->args[0]->type);
    /* A list that the map never changes may be the map's own, so the variable gets a copy first. */
    if (place != root && !root->variable->assigned)
        lower_set(builder, root, root);
    TmExpr *value = tm_new_expr(&compiling->scope, TM_EXPR_VARIABLE, place->type, place->span, 0);
    value->variable = compiling->inputs->pdata[compiling->inputs->len - 1];
    lower_set(builder, place, value);
    snippet->root = root->variable;
    snippet->is_whole = place == root;
    if (g_ptr_array_find(compiling->inputs, root->variable, &snippet->input))
        tm_lower_entry(builder, root, false);
    else
        tm_emit(builder, NULL, (TmNode){.op = TM_RETURN});
    snippet->holder_start = holder ? tm_lower_entry(builder, holder, false) : TM_NO_NODE;
}

/* == Lowering == */

static void note_callee(void *context, const TmExpr *expr) {
    TmLowering *all = context;
    const TmProgram *program = all->map->program;
    for (uint32_t i = 0; expr->kind == TM_EXPR_ROUTINE_CALL && i < program->graph_count; i++)
        if (program->graphs[i] == expr->routine->graph)
            g_hash_table_insert(all->graph_at, (void *)expr->routine->graph, GUINT_TO_POINTER(i));
}

static void lower_graph(Compiling *compiling, TmLowering *all, TmExpr *expr, TmExpr *root) {
    if (root)
        g_ptr_array_add(compiling->inputs, tm_new_local(&compiling->scope, "#value", expr->span, expr->type));
    uint64_t width = 0;
    for (guint i = 0; i < compiling->inputs->len; i++)
        width += ((const TmVariable *)compiling->inputs->pdata[i])->type->width;
    TmGraph *graph = tm_graph_new(all, compiling->symbols->asker->decl);
    TmGraphBuilder builder;
    tm_builder_open(&builder, all, graph, width);
    for (guint i = 0; i < compiling->inputs->len; i++)
        tm_keep_variable(&builder, NULL, compiling->inputs->pdata[i]);
    graph->param_width = builder.next_kept;
    if (root)
        lower_place(compiling, &builder, expr, root);
    else
        tm_lower_entry(&builder, expr, false);
    tm_builder_close(&builder);
    compiling->snippet->graph = graph;
}

/* The map's functions find their constants by number, so the graph's own come after the program's. */
static void lower(Compiling *compiling, TmExpr *expr, TmExpr *root) {
    TmSnippet *snippet = compiling->snippet;
    TmProgram *program = &snippet->program;
    *program = *snippet->map.program;
    TmLoad load = {.map = &snippet->map, .diagnostics = compiling->symbols->load.diagnostics};
    TmLowering all = {
        .load = &load,
        .map = &snippet->map,
        .program = program,
        .constants =
            g_array_append_vals(g_array_new(false, true, sizeof(TmSlot)), program->constants, program->constant_count),
        .constant_at = g_hash_table_new(g_int64_hash, g_int64_equal),
        .wide_constant_at = g_hash_table_new(g_int64_hash, g_int64_equal),
        .graphs = g_ptr_array_new(),
        .graph_at = g_hash_table_new(NULL, NULL),
        .pures = g_array_append_vals(g_array_sized_new(false, false, sizeof(TmPureFn), 1), (const void *)program->pures,
                                     program->pure_count),
        .observed = g_hash_table_new(NULL, NULL),
        .cached_lists = g_hash_table_new(NULL, NULL),
    };
    tm_walk_expr(&(TmWalk){.context = &all, .expression = note_callee}, expr);
    lower_graph(compiling, &all, expr, root);
    TmArena *arena = &snippet->map.arena;
    program->constants = tm_arena_copy(arena, all.constants->data, all.constants->len * sizeof(TmSlot));
    program->pures = (const TmPureFn *)tm_arena_copy(arena, all.pures->data, all.pures->len * sizeof(TmPureFn));
    g_array_unref(all.constants);
    g_array_unref(all.pures);
    g_ptr_array_unref(all.graphs);
    g_hash_table_unref(all.constant_at);
    g_hash_table_unref(all.wide_constant_at);
    g_hash_table_unref(all.graph_at);
    g_hash_table_unref(all.observed);
    g_hash_table_unref(all.cached_lists);
    tm_arena_free(&load.arena);
}

TmSnippet *tm_snippet_new(TmSymbols *symbols, const TmSnippetSource *source) {
    Compiling compiling;
    begin(&compiling, symbols, source);
    TmSnippet *snippet = compiling.snippet;
    TmExpr *expr = check(&compiling, source->text);
    take_error(&compiling);
    TmExpr *root = source->is_place && !snippet->error ? root_of(snippet, expr) : NULL;
    if (!snippet->error) {
        snippet->type = expr->type;
        tm_walk_expr(&(TmWalk){.context = snippet, .expression = find_asked}, expr);
        lower(&compiling, expr, root);
        take_error(&compiling);
    }
    end(&compiling);
    return snippet;
}

void tm_snippet_free(TmSnippet *snippet) {
    g_hash_table_unref(snippet->map.made_types);
    tm_arena_free(&snippet->map.arena);
    tm_source_release(snippet->source);
    g_free(snippet);
}

/* == Completions == */

/* The text with a made-up name at its end, and all that it has opened closed again. */
static char *as_question(const char *text, const char *name) {
    GString *question = g_string_append(g_string_new(text), name);
    gsize end = question->len;
    for (const char *at = text; *at; at++)
        if (*at == '(' || *at == '[')
            g_string_insert_c(question, (gssize)end, *at == '(' ? ')' : ']');
        else if ((*at == ')' || *at == ']') && question->len > end)
            g_string_erase(question, (gssize)end, 1);
    return g_string_free(question, false);
}

GArray *tm_snippet_completions(TmSymbols *symbols, const TmSnippetSource *source, TmArena *arena) {
    TmCompletionQuery query = {.name = "name_to_complete_",
                               .completions = g_array_new(false, false, sizeof(TmCompletion))};
    g_autofree char *question = as_question(source->text, query.name);
    Compiling compiling;
    begin(&compiling, symbols, source);
    symbols->load.request.query = &query;
    check(&compiling, question);
    symbols->load.request.query = NULL;
    end(&compiling);
    for (guint i = 0; i < query.completions->len; i++) {
        TmCompletion *completion = &g_array_index(query.completions, TmCompletion, i);
        completion->name = tm_arena_strdup(arena, completion->name);
        if (completion->decl)
            completion->decl = tm_arena_copy(arena, &(TmDecl){.category = completion->decl->category}, sizeof(TmDecl));
    }
    tm_snippet_free(compiling.snippet);
    return query.completions;
}
