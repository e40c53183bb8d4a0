/* Binds an expression to a frame's variables and the world's units and players, and has it walked. */
#include "debug/formula.h"

#include "run/debug/contents.h"

/* A unit or a player that the text names, and the map doesn't. */
typedef struct Named {
    char *name; /* as the checker sees it */
    TmKind kind;
    uint64_t number; /* or 0 for a player who is found by name */
    TmSlot value;
    unsigned lost_in; /* the world that has forgotten the unit, which needn't be searched again; or 0 */
} Named;

/* What decides the names in scope. */
typedef struct Context {
    const TmGraph *graph;
    const TmVariables *event;
    const TmBehavior *behavior;
    uint32_t node;
    bool has_slots;
} Context;

typedef struct Bound {
    Context context;
    TmSnippet *snippet;
    GArray *named;
    size_t players; /* that there had been when it was checked */
} Bound;

struct TmFormula {
    char *text;
    const TmType *wanted;
    bool is_place, lacked_holder;
    GHashTable *bound;   /* a set of Bound */
    GHashTable *players; /* the names that have been players', which stay so when the game goes back to before them */
    TmArena arena;       /* for one evaluation */
};

void tm_inspector_set_world(TmInspector *inspector, trigmap_world *world) {
    if (inspector->symbols && (!world || trigmap_world_map(world) != inspector->symbols->load.map))
        g_clear_pointer(&inspector->symbols, tm_symbols_free);
    inspector->world = world;
    inspector->tick = NULL;
    inspector->worlds++;
}

static TmSymbols *symbols_of(TmInspector *inspector) {
    if (!inspector->symbols)
        inspector->symbols = tm_symbols_new(trigmap_world_map(inspector->world));
    return inspector->symbols;
}

/* == Units and players by name == */

static void clear_named(void *named) {
    g_free(((Named *)named)->name);
}

static bool is_declared(TmInspector *inspector, const TmBehavior *behavior, const char *name) {
    const TmChecker *checker = &symbols_of(inspector)->checker;
    return tm_is_keyword(name) || g_hash_table_contains(checker->names, name) ||
           (behavior && g_hash_table_contains(tm_symbol_of(checker, &behavior->decl)->names, name));
}

static size_t after_quoted(const char *text, size_t at) {
    char quote = text[at++];
    while (text[at] && text[at] != quote)
        at += text[at] == '\\' && text[at + 1] ? 2 : 1;
    return at + (text[at] != '\0');
}

/* The language has no '#' in names, so in the text that this returns each has become '_'. */
static char *find_named(TmInspector *inspector, const TmBehavior *behavior, const char *given, GHashTable *players,
                        GArray *named) {
    char *text = g_strdup(given);
    size_t length = strlen(text);
    for (size_t at = 0; at < length;) {
        size_t end = tm_name_end(text, at, length);
        if (end == at) {
            at = text[at] == '\'' || text[at] == '"' ? after_quoted(text, at)
                                                     : (size_t)(g_utf8_next_char(text + at) - text);
            continue;
        }
        g_autofree char *word = g_strndup(text + at, end - at);
        if (text[end] == '#' && g_ascii_isdigit(text[end + 1])) {
            char *after = NULL;
            Named found = {.kind = strcmp(word, "player") == 0 ? TM_PLAYER : TM_UNIT,
                           .number = g_ascii_strtoull(text + end + 1, &after, 10)};
            text[end] = '_';
            end = (size_t)(after - text);
            found.name = g_strndup(text + at, end - at);
            g_array_append_val(named, found);
        } else if ((at == 0 || text[at - 1] != '.') && !is_declared(inspector, behavior, word) &&
                   (trigmap_find_player(inspector->world, word) || (players && g_hash_table_contains(players, word)))) {
            if (players)
                g_hash_table_add(players, g_strdup(word));
            Named found = {.name = g_steal_pointer(&word), .kind = TM_PLAYER};
            g_array_append_val(named, found);
        }
        at = end;
    }
    return text;
}

static void resolve(const TmInspector *inspector, Named *named) {
    trigmap_world *world = inspector->world;
    if (named->kind == TM_PLAYER) {
        int64_t id = named->number ? (int64_t)MIN(named->number, INT64_MAX) : trigmap_find_player(world, named->name);
        named->value.i = tm_debug_has_player(world, id) ? id : 0;
    } else if (named->lost_in != inspector->worlds) {
        named->value.i = tm_debug_numbered_unit(world, named->number, named->value.i);
        named->lost_in = named->value.i == 0 && named->number <= tm_debug_units_made(world) ? inspector->worlds : 0;
    }
}

const char *tm_holder_expression(TmInspector *inspector, TmArena *arena, TmKind kind, int64_t holder) {
    const TmMap *map = trigmap_world_map(inspector->world);
    g_autoptr(GString) name = g_string_new(NULL);
    tm_debug_format_whole(inspector->world, name, tm_simple_type(map, kind), &(TmSlot){.i = holder});
    bool is_plain = kind == TM_UNIT || holder <= tm_map_count(map, TRIGMAP_PLAYERS) ||
                    (name->len > 0 && tm_name_end(name->str, 0, name->len) == name->len &&
                     !is_declared(inspector, NULL, name->str));
    if (kind == TM_UNIT && g_str_has_prefix(name->str, "player#"))
        return tm_arena_printf(arena, "unit%s", strchr(name->str, '#'));
    return is_plain ? tm_arena_strdup(arena, name->str) : tm_arena_printf(arena, "player#%u", (unsigned)holder);
}

/* == Binding == */

static guint hash_context(const void *key) {
    return g_direct_hash(((const Context *)key)->graph) + ((const Context *)key)->node;
}

static gboolean are_same_context(const void *first, const void *second) {
    const Context *one = first;
    const Context *other = second;
    return one->graph == other->graph && one->node == other->node && one->event == other->event &&
           one->behavior == other->behavior && one->has_slots == other->has_slots;
}

static void free_bound(void *item) {
    Bound *bound = item;
    tm_snippet_free(bound->snippet);
    g_array_unref(bound->named);
    g_free(bound);
}

TmFormula *tm_formula_new(const char *text) {
    TmFormula *formula = g_new(TmFormula, 1);
    *formula = (TmFormula){.text = g_strdup(text),
                           .players = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                           .bound = g_hash_table_new_full(hash_context, are_same_context, free_bound, NULL)};
    return formula;
}

void tm_formula_free(TmFormula *formula) {
    if (!formula)
        return;
    g_hash_table_unref(formula->bound);
    g_hash_table_unref(formula->players);
    tm_arena_free(&formula->arena);
    g_free(formula->text);
    g_free(formula);
}

static const TmBehavior *behavior_of(const TmFrameView *frame) {
    return frame && frame->who.trigger ? frame->who.trigger->behavior : NULL;
}

static GArray *variables_of(const TmFrameView *frame, bool has_world, TmArena *arena) {
    return frame ? tm_frame_variables(frame, has_world, arena) : g_array_new(false, false, sizeof(TmFrameVariable));
}

/* They come first, so that a local of the same name hides them. */
static void add_named(const TmInspector *inspector, GArray *inputs, GArray *named) {
    for (guint i = 0; i < named->len; i++) {
        Named *one = &g_array_index(named, Named, i);
        TmFrameVariable input = {one->name, tm_simple_type(trigmap_world_map(inspector->world), one->kind), &one->value,
                                 false};
        g_array_prepend_val(inputs, input);
    }
}

static GArray *new_named(void) {
    GArray *named = g_array_new(false, false, sizeof(Named));
    g_array_set_clear_func(named, clear_named);
    return named;
}

/* Stores the snippet's inputs, for the caller to free. */
static Bound *bind(TmFormula *formula, TmInspector *inspector, const TmFrameView *frame, bool has_world,
                   GArray **inputs) {
    Context context = {0};
    if (frame)
        context =
            (Context){frame->graph, frame->event.params, behavior_of(frame), frame->node, frame->slots || !has_world};
    size_t players = trigmap_player_count(inspector->world);
    tm_arena_reset(&formula->arena);
    *inputs = variables_of(frame, has_world, &formula->arena);
    Bound *bound = g_hash_table_lookup(formula->bound, &context);
    /* The unknown name may be that of a player who has come since. */
    if (bound && (!bound->snippet->lacks_name || bound->players == players)) {
        add_named(inspector, *inputs, bound->named);
        return bound;
    }
    bound = g_new(Bound, 1);
    *bound = (Bound){.context = context, .named = new_named(), .players = players};
    g_autofree char *text = find_named(inspector, context.behavior, formula->text, formula->players, bound->named);
    add_named(inspector, *inputs, bound->named);
    bound->snippet = tm_snippet_new(
        symbols_of(inspector), &(TmSnippetSource){text, context.behavior, *inputs, formula->wanted, formula->is_place});
    g_hash_table_add(formula->bound, bound);
    return bound;
}

static char *problem_of(const TmInspector *inspector, const TmSnippet *snippet) {
    if (!snippet->error && snippet->asked && !inspector->may_ask_host)
        return g_strdup_printf("'%s' asks the game, which only the map may do", snippet->asked);
    return g_strdup(snippet->error);
}

char *tm_formula_check(TmFormula *formula, TmInspector *inspector, const TmFrameView *frame, const TmType **type) {
    g_autoptr(GArray) inputs = NULL;
    const TmSnippet *snippet = bind(formula, inspector, frame, false, &inputs)->snippet;
    *type = snippet->type;
    inspector->lacked_name = snippet->lacks_name;
    return problem_of(inspector, snippet);
}

/* The graph's parameters, in the formula's arena. */
static TmSlot *gather(TmFormula *formula, const TmInspector *inspector, const Bound *bound, const GArray *inputs) {
    formula->lacked_holder = false;
    for (guint i = 0; i < bound->named->len; i++) {
        Named *named = &g_array_index(bound->named, Named, i);
        resolve(inspector, named);
        formula->lacked_holder |= named->value.i == 0;
    }
    TmSlot *params = TM_NEW_ARRAY(&formula->arena, TmSlot, bound->snippet->graph->param_width + 1);
    TmSlot *next = params;
    for (guint i = 0; i < inputs->len; i++) {
        const TmFrameVariable *input = &g_array_index(inputs, TmFrameVariable, i);
        memcpy(next, input->value, input->type->width * sizeof(TmSlot));
        next += input->type->width;
    }
    return params;
}

static TmAside aside_of(const TmSnippet *snippet, const TmFrameView *frame, const TmSlot *params) {
    return (TmAside){&snippet->program, snippet->graph, 0, params, frame ? frame->instance : NULL, snippet->type};
}

char *tm_formula_evaluate(TmFormula *formula, TmInspector *inspector, const TmFrameView *frame, TmAsideValue *value) {
    g_autoptr(GArray) inputs = NULL;
    const Bound *bound = bind(formula, inspector, frame, true, &inputs);
    char *problem = problem_of(inspector, bound->snippet);
    if (problem)
        return problem;
    TmAside aside = aside_of(bound->snippet, frame, gather(formula, inspector, bound, inputs));
    return tm_aside_evaluate(inspector->world, &aside, value);
}

bool tm_formula_lacked_holder(const TmFormula *formula) {
    return formula->lacked_holder;
}

bool tm_frame_has_name(TmInspector *inspector, const TmFrameView *frame, const char *expression) {
    g_autofree char *name = g_strndup(expression, tm_name_end(expression, 0, strlen(expression)));
    const TmBehavior *behavior = behavior_of(frame);
    bool found =
        behavior && g_hash_table_contains(tm_symbol_of(&symbols_of(inspector)->checker, &behavior->decl)->names, name);
    TmArena arena = {0};
    g_autoptr(GArray) variables = variables_of(frame, true, &arena);
    for (guint i = 0; i < variables->len && !found; i++)
        found = strcmp(g_array_index(variables, TmFrameVariable, i).name, name) == 0;
    tm_arena_free(&arena);
    return found;
}

GArray *tm_formula_completions(TmInspector *inspector, const TmFrameView *frame, const char *text, TmArena *arena) {
    g_autoptr(GArray) named = new_named();
    g_autoptr(GArray) inputs = variables_of(frame, true, arena);
    g_autofree char *plain = find_named(inspector, behavior_of(frame), text, NULL, named);
    add_named(inspector, inputs, named);
    return tm_snippet_completions(symbols_of(inspector),
                                  &(TmSnippetSource){.text = plain, .behavior = behavior_of(frame), .inputs = inputs},
                                  arena);
}

/* == Setting == */

static char *find_holder(trigmap_world *world, const TmSnippet *snippet, TmAside aside, int64_t *holder) {
    if (snippet->holder_start == TM_NO_NODE)
        return NULL;
    g_auto(TmAsideValue) value = {0};
    aside.start = snippet->holder_start;
    aside.type = tm_simple_type(trigmap_world_map(world), TM_INT);
    char *problem = tm_aside_evaluate(world, &aside, &value);
    *holder = value.slots->i;
    if (!problem && *holder == 0)
        return g_strdup_printf("'%s' can't be set on none", snippet->root->decl.name);
    if (!problem && snippet->root->storage == TM_UNIT_FIELD && !tm_debug_unit_field(world, *holder, TM_UNIT_ALIVE).i)
        return g_strdup("the unit is gone");
    return problem;
}

static char *command(const TmSnippet *snippet, const TmAsideValue *value, int64_t holder) {
    if (!snippet->is_whole || snippet->root->storage == TM_FRAME || snippet->root->storage == TM_INSTANCE)
        return g_strdup("between advances, and while a world is recorded, only a whole variable of the map or a field "
                        "can be set");
    return tm_aside_command(value, snippet->root, holder);
}

static char *assign(TmInspector *inspector, const TmFrameView *frame, TmFormula *target, TmFormula *source,
                    bool *waits) {
    trigmap_world *world = inspector->world;
    g_autoptr(GArray) inputs = NULL;
    target->is_place = true;
    const Bound *bound = bind(target, inspector, frame, true, &inputs);
    const TmSnippet *snippet = bound->snippet;
    char *problem = problem_of(inspector, snippet);
    if (problem)
        return problem;
    TmSlot *params = gather(target, inspector, bound, inputs);
    TmAside aside = aside_of(snippet, frame, params);
    int64_t holder = 0;
    g_auto(TmAsideValue) result = {0};
    source->wanted = snippet->type;
    problem = find_holder(world, snippet, aside, &holder);
    problem = problem ? problem : tm_formula_evaluate(source, inspector, frame, &result);
    *waits = !tm_debug_can_assign(world);
    if (problem || *waits)
        return problem ? problem : command(snippet, &result, holder);
    if (snippet->behavior && !(aside.instance = tm_debug_instance(world, holder, snippet->behavior)))
        return g_strdup_printf("it hasn't the behavior '%s'", snippet->behavior->decl.name);
    problem = tm_aside_adopt(&result, params + snippet->graph->param_width - snippet->type->width);
    aside.type = snippet->root->type;
    TmSlot *local =
        snippet->root->storage == TM_FRAME ? g_array_index(inputs, TmFrameVariable, snippet->input).value : NULL;
    return problem ? problem : tm_aside_assign(world, &aside, frame, local);
}

char *tm_assign_formula(TmInspector *inspector, const TmFrameView *frame, const char *place, const char *value,
                        bool *waits) {
    TmFormula *target = tm_formula_new(place);
    TmFormula *source = tm_formula_new(value);
    char *problem = assign(inspector, frame, target, source, waits);
    tm_formula_free(source);
    tm_formula_free(target);
    return problem;
}
