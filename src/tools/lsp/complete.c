/* Completion. The grammar knows the elements and attributes, and the checker is asked for names by a query. */
#include "tools/lsp/complete.h"
#include "base/embedded.h"
#include "load/grammar/grammar.h"
#include "load/grammar/words.h"
#include "tools/lsp/cursor.h"
#include "tools/lsp/describe.h"

extern const TmEmbeddedFile tm_library_files[];

/* The protocol's CompletionItemKind. */
typedef enum Kind {
    FUNCTION = 3,
    FIELD = 5,
    VARIABLE = 6,
    CLASS = 7,
    PROPERTY = 10,
    VALUE = 12,
    KEYWORD = 14,
    PATH = 17,
    OPTION = 20,
    CONSTANT = 21,
    EVENT = 23
} Kind;

/* The order of the list. */
typedef enum Rank { FITTING, NEAR, FAR } Rank;

typedef struct Item {
    const char *label;
    Kind kind;
    Rank rank;
    const char *text;    /* to insert, if not the label */
    const char *snippet; /* to insert instead, if the editor can; or NULL */
    const char *detail;
    const TmElement *declaration;
} Item;

typedef struct Completion {
    const TmServer *server;
    const TmCursor *cursor;
    const TmAnalysis *analysis;
    const TmGrammar *grammar;
    const TmElementRule *root, *parent, *element; /* any may be NULL */
    json_t *range;                                /* that an item replaces */
    GTree *items;                                 /* from labels to their JSON */
} Completion;

/* Of two with one label, the first stays. */
static void add(Completion *completion, Item item) {
    if (g_tree_lookup(completion->items, item.label) || strstr(item.label, TM_PROBE_NAME))
        return;
    enum { SNIPPET_FORMAT = 2 };
    bool as_snippet = item.snippet && completion->server->takes_snippets;
    const char *text = as_snippet ? item.snippet : item.text ? item.text : item.label;
    g_autofree char *order = g_strdup_printf("%d%s", item.rank, item.label);
    json_t *edit = tm_json_object("range", json_incref(completion->range), "newText", tm_json_text(text), NULL);
    g_tree_insert(completion->items, g_strdup(item.label),
                  tm_json_object("label", tm_json_text(item.label), "kind", json_integer(item.kind), "sortText",
                                 tm_json_text(order), "detail", tm_json_text(item.detail), "documentation",
                                 tm_description_of(completion->server, NULL, item.declaration), "textEdit", edit,
                                 "insertTextFormat", as_snippet ? json_integer(SNIPPET_FORMAT) : NULL, NULL));
}

/* == Markup == */

static char *element_snippet(const TmElementRule *rule, const char *opening) {
    GString *out = g_string_new(opening);
    int stop = 0;
    for (uint32_t i = 0; i < rule->attribute_count; i++) {
        const TmAttributeRule *attribute = &rule->attributes[i];
        if (attribute->required && attribute->words && !strchr(attribute->words, ' '))
            g_string_append_printf(out, " %s=\"%s\"", attribute->name, attribute->words);
        else if (attribute->required || attribute->else_self)
            g_string_append_printf(out, " %s=\"$%d\"", attribute->name, ++stop);
    }
    /* Most of those that may hold something, such as an event, usually don't. */
    bool holds = rule->has_text || (rule->child_count && rule->children[0].min);
    for (uint32_t i = 0; i < rule->child_count; i++) {
        const char *group = rule->children[i].group->name;
        holds |= group && !tm_words_have("filters outfit", group);
    }
    if (holds || tm_words_have("trigger action locals phase record tests", rule->name))
        g_string_append_printf(out, ">$0</%s>", rule->name);
    else
        g_string_append(out, "$0/>");
    return g_string_free(out, FALSE);
}

static void add_elements(Completion *completion) {
    const TmCursor *cursor = completion->cursor;
    if (cursor->parents->len && !completion->parent)
        return;
    g_autoptr(GPtrArray) rules = completion->parent
                                     ? tm_child_rules(completion->parent, completion->root)
                                     : g_ptr_array_ref(tm_grammar_group(completion->grammar, "files")->members);
    const char *after = cursor->word.source->text + cursor->word.end;
    bool is_new = cursor->spot == TM_IN_CONTENT || strchr("<", after[strspn(after, " \t\r\n")]);
    for (guint i = 0; i < rules->len; i++) {
        const TmElementRule *rule = rules->pdata[i];
        g_autofree char *text = g_strconcat(cursor->spot == TM_IN_CONTENT ? "<" : "", rule->name, NULL);
        g_autofree char *snippet = is_new ? element_snippet(rule, text) : NULL;
        add(completion, (Item){rule->name, CLASS, NEAR, text, snippet, NULL, rule->source});
    }
}

static void add_end_tag(Completion *completion) {
    const TmCursor *cursor = completion->cursor;
    if (!cursor->parents->len)
        return;
    const char *name = cursor->parents->pdata[cursor->parents->len - 1];
    g_autofree char *text = g_strconcat(name, cursor->word.source->text[cursor->word.end] == '>' ? "" : ">", NULL);
    add(completion, (Item){.label = name, .kind = CLASS, .text = text});
}

static void add_attributes(Completion *completion) {
    const TmCursor *cursor = completion->cursor;
    for (uint32_t i = 0; completion->element && i < completion->element->attribute_count; i++) {
        const TmAttributeRule *rule = &completion->element->attributes[i];
        TmTagAttribute present;
        if (tm_find_attribute(&cursor->tag, rule->name, &present) && present.name.start != cursor->word.start)
            continue;
        bool has_sign = cursor->word.source->text[cursor->word.end] == '=';
        g_autofree char *snippet = has_sign ? NULL : g_strdup_printf("%s=\"$1\"", rule->name);
        Rank rank = rule->required || rule->else_self ? FITTING : NEAR;
        add(completion, (Item){rule->name, PROPERTY, rank, NULL, snippet, rule->type, rule->source});
    }
}

/* == Names == */

static Kind kind_of(const TmDecl *decl) {
    switch (decl->category) {
    case TRIGMAP_FUNCTIONS:
    case TRIGMAP_MAP_FUNCTIONS:
    case TRIGMAP_MAP_ACTIONS:
        return FUNCTION;
    case TRIGMAP_UNIT_FIELDS:
    case TRIGMAP_PLAYER_FIELDS:
        return FIELD;
    case TRIGMAP_VARIABLES:
    case TM_LOCALS:
        return VARIABLE;
    case TRIGMAP_TYPES:
    case TRIGMAP_BEHAVIORS:
        return CLASS;
    case TRIGMAP_EVENTS:
        return EVENT;
    case TM_OPTIONS:
        return OPTION;
    default:
        return CONSTANT;
    }
}

static const TmElement *element_of(const Completion *completion, const TmDecl *decl) {
    const TmDeclared *declared = tm_declared_at(completion->analysis, decl->span);
    return declared ? declared->element : NULL;
}

static void add_decl(Completion *completion, const TmDecl *decl, Rank rank) {
    const TmElement *element = element_of(completion, decl);
    const TmType *type = decl->category == TM_LOCALS ? ((const TmVariable *)decl)->type : NULL;
    g_autofree char *detail = element ? tm_signature_of(element, type) : NULL;
    const TmSpan *word = &completion->cursor->word;
    bool is_called = kind_of(decl) == FUNCTION && word->source->text[word->end] != '(';
    g_autofree char *snippet = is_called ? g_strdup_printf("%s($1)", decl->name) : NULL;
    add(completion, (Item){decl->name, kind_of(decl), rank, NULL, snippet, detail, element});
}

static TmVariables params_of(const TmDecl *callee) {
    switch (callee ? callee->category : TM_LOCALS) {
    case TRIGMAP_FUNCTIONS:
    case TRIGMAP_EVENTS:
        return ((const TmEntry *)callee)->params;
    case TRIGMAP_MAP_FUNCTIONS:
    case TRIGMAP_MAP_ACTIONS:
        return ((const TmRoutine *)callee)->params;
    case TRIGMAP_TYPES:
        return ((const TmType *)callee)->fields;
    case TRIGMAP_BEHAVIORS:
        return (TmVariables){((const TmBehavior *)callee)->variables.at, ((const TmBehavior *)callee)->param_count, 0};
    default:
        return (TmVariables){0};
    }
}

static void add_label(Completion *completion, const TmDecl *decl, const TmType *type, Rank rank) {
    g_autofree char *label = g_strconcat(decl->name, ":", NULL);
    g_autofree char *text = g_strconcat(label, " ", NULL);
    add(completion, (Item){label, PROPERTY, rank, text, NULL, type->decl.name, element_of(completion, decl)});
}

/* Adds the labels of the call round the cursor. Returns the type of the argument there, or NULL: the checker can't
 * tell it while later arguments are missing. */
static const TmType *add_labels(Completion *completion, TmFileId file) {
    const TmCursor *cursor = completion->cursor;
    if (cursor->callee.start == cursor->callee.end)
        return NULL;
    TmVariables params = params_of(tm_name_at(completion->analysis, file, cursor->callee.start).decl);
    const TmType *wanted = NULL;
    for (uint32_t i = 0; i < params.count; i++) {
        const TmVariable *param = params.at[i];
        if (cursor->label.source ? tm_span_is(cursor->label, param->decl.name) : i == cursor->argument)
            wanted = param->type;
        if (cursor->starts_argument)
            add_label(completion, &param->decl, param->type, NEAR);
    }
    return wanted;
}

/* Those that may go without the name of their preset or behavior, since their type is known. */
static void add_short_names(Completion *completion, const TmType *wanted) {
    const TmType *preset = wanted->element ? wanted->element : wanted;
    for (uint32_t i = 0; i < preset->option_count; i++)
        add_decl(completion, &preset->options[i]->decl, FITTING);
    const GPtrArray *phases = completion->analysis->load->map->decls[TRIGMAP_PHASES];
    for (guint i = 0; wanted->kind == TM_PHASE && completion->cursor->callee.source && i < phases->len; i++)
        add_decl(completion, phases->pdata[i], FITTING);
}

static void add_candidates(Completion *completion, const TmCompletionQuery *query, TmFileId file) {
    const TmType *of_argument = query->is_value ? add_labels(completion, file) : NULL;
    const TmType *wanted = query->wanted ? query->wanted : of_argument;
    if (wanted)
        add_short_names(completion, wanted);
    for (uint32_t i = 0; query->key && i < query->key->option_count; i++)
        add_label(completion, &query->key->options[i]->decl, query->key, FITTING);
    for (guint i = 0; i < query->completions->len; i++) {
        const TmCompletion *candidate = &g_array_index(query->completions, TmCompletion, i);
        bool is_far = candidate->decl && candidate->decl->origin == TRIGMAP_BUILT_IN;
        Rank rank = is_far ? FAR : NEAR;
        if (wanted && candidate->type == wanted)
            rank = is_far ? NEAR : FITTING;
        if (candidate->decl)
            add_decl(completion, candidate->decl, rank);
        else
            add(completion,
                (Item){candidate->name, KEYWORD, rank, .detail = candidate->type ? candidate->type->decl.name : NULL});
    }
}

/* == Values == */

static void add_files_in(Completion *completion, const char *folder, bool as_libraries) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        bool is_folder = !as_libraries && g_file_test(path, G_FILE_TEST_IS_DIR);
        if (name[0] == '.' || !g_utf8_validate(name, -1, NULL) || (!is_folder && !g_str_has_suffix(name, ".xml")) ||
            strcmp(path, completion->cursor->word.source->path) == 0)
            continue;
        g_autofree char *label = as_libraries ? g_strndup(name, strlen(name) - strlen(".xml"))
                                              : g_strconcat(name, is_folder ? "/" : "", NULL);
        g_autofree char *text = g_markup_escape_text(label, -1);
        add(completion, (Item){label, PATH, is_folder ? FAR : NEAR, .text = text});
    }
}

static void add_files(Completion *completion) {
    const TmCursor *cursor = completion->cursor;
    TmSpan value = cursor->attribute.value;
    TmSpan name = {value.source, cursor->offset, cursor->offset};
    while (name.start > value.start && value.source->text[name.start - 1] != '/')
        name.start--;
    name.end += cursor->attribute.closed ? (uint32_t)strcspn(value.source->text + name.end, "/\"'") : 0;
    json_decref(completion->range);
    completion->range = tm_range_of(completion->server, name);
    g_autofree char *typed = tm_span_text((TmSpan){value.source, value.start, name.start});
    g_autofree char *own_folder = g_path_get_dirname(value.source->path);
    g_autofree char *folder = g_canonicalize_filename(typed, own_folder);
    add_files_in(completion, folder, false);
}

static void add_libraries(Completion *completion) {
    for (char **folder = completion->server->library_folders; *folder; folder++)
        add_files_in(completion, *folder, true);
    for (const TmEmbeddedFile *file = tm_library_files; file->name; file++) {
        g_autofree char *name = g_strndup(file->name, strcspn(file->name, "."));
        add(completion, (Item){name, PATH, NEAR, .text = name});
    }
}

static bool is_inside(const TmCursor *cursor, const char *element) {
    return g_ptr_array_find_with_equal_func(cursor->parents, element, g_str_equal, NULL);
}

static bool is_stance_filter(const Completion *completion, const TmCompletionQuery *query) {
    return is_inside(completion->cursor, "behavior") && query->wanted &&
           (query->wanted->kind == TM_UNIT || query->wanted->kind == TM_PLAYER);
}

static void add_stances(Completion *completion) {
    const TmType *stance = tm_map_built_in(completion->analysis->load->map, TRIGMAP_TYPES, "stance");
    for (uint32_t i = 0; i < stance->option_count; i++)
        if (tm_words_have("enemy ally", stance->options[i]->decl.name))
            add_decl(completion, &stance->options[i]->decl, FITTING);
}

/* The checker follows `extends` before it knows any names. */
static void add_parents(Completion *completion) {
    const TmMap *map = completion->analysis->load->map;
    for (uint32_t id = 1; id <= tm_map_count(map, TRIGMAP_BEHAVIORS); id++) {
        const TmDecl *behavior = tm_map_get(map, TRIGMAP_BEHAVIORS, id);
        const TmElement *element = element_of(completion, behavior);
        const char *parent = element ? tm_value_of(element, "extends") : NULL;
        if (element && !(parent && strstr(parent, TM_PROBE_NAME)))
            add_decl(completion, behavior, FITTING);
    }
}

static void add_modifiable_fields(Completion *completion) {
    const GPtrArray *fields = completion->analysis->load->map->decls[TRIGMAP_UNIT_FIELDS];
    for (guint i = 0; i < fields->len; i++) {
        const TmVariable *field = fields->pdata[i];
        TmKind kind = field->type->kind;
        if ((kind == TM_INT || kind == TM_REAL || kind == TM_DURATION) && field->offset != TM_UNIT_LIFE &&
            field->offset != TM_UNIT_LIFE_PERCENT)
            add_decl(completion, &field->decl, FITTING);
    }
}

/* A game's own element of the name doesn't count. */
static bool is_at(const Completion *completion, const char *element, const char *attribute) {
    return completion->cursor->spot == TM_IN_VALUE && completion->element &&
           completion->element->source->source->embedded && tm_span_is(completion->cursor->tag.name, element) &&
           tm_span_is(completion->cursor->attribute.name, attribute);
}

/* What an attribute takes beside the names that the checker knows. */
static void add_words(Completion *completion, const TmCompletionQuery *query) {
    const TmCursor *cursor = completion->cursor;
    g_autofree char *name = tm_span_text(cursor->attribute.name);
    const TmAttributeRule *rule = completion->element ? tm_attribute_rule(completion->element, name) : NULL;
    if (!rule)
        return;
    if (g_strcmp0(rule->type, "file") == 0)
        add_files(completion);
    else if (completion->element->takes_in && strcmp(name, "library") == 0)
        add_libraries(completion);
    if (cursor->word.start != cursor->attribute.value.start)
        return;
    if (query->is_value &&
        (rule->is_filter || (tm_span_is(cursor->tag.name, "filter") && strcmp(name, "preset") == 0))) {
        add(completion, (Item){.label = "any", .kind = KEYWORD});
        if (is_stance_filter(completion, query))
            add_stances(completion);
    }
    g_auto(GStrv) words = rule->words ? tm_words_split(rule->words) : tm_suggestions(completion->grammar, rule->type);
    for (char **word = words; word && *word; word++)
        add(completion, (Item){.label = *word, .kind = VALUE});
}

/* == The request == */

static const TmElementRule *rule_inside(const Completion *completion, const char *name, bool is_root) {
    if (is_root)
        return tm_root_rule(completion->grammar, name);
    return completion->parent ? tm_child_rule(completion->parent, completion->root, name, NULL) : NULL;
}

static void find_rules(Completion *completion) {
    const TmCursor *cursor = completion->cursor;
    for (guint i = 0; i < cursor->parents->len; i++) {
        completion->parent = rule_inside(completion, cursor->parents->pdata[i], i == 0);
        completion->root = i == 0 ? completion->parent : completion->root;
    }
    if (cursor->spot == TM_AT_ATTRIBUTE || cursor->spot == TM_IN_VALUE) {
        g_autofree char *name = tm_span_text(cursor->tag.name);
        completion->element = rule_inside(completion, name, cursor->parents->len == 0);
    }
}

static void complete(Completion *completion, const TmCompletionQuery *query, TmFileId file) {
    find_rules(completion);
    if (is_at(completion, "modify", "field"))
        add_modifiable_fields(completion);
    else if (is_at(completion, "behavior", "extends"))
        add_parents(completion);
    else
        add_candidates(completion, query, file);
    switch (completion->cursor->spot) {
    case TM_IN_CONTENT:
    case TM_AT_ELEMENT:
        add_elements(completion);
        break;
    case TM_AT_END_TAG:
        add_end_tag(completion);
        break;
    case TM_AT_ATTRIBUTE:
        add_attributes(completion);
        break;
    case TM_IN_VALUE:
        add_words(completion, query);
        break;
    case TM_NOWHERE:
        break;
    }
}

/* Where the draft has no root yet, an empty map stands in, for its grammar. */
static TmAnalysis *analyse_draft(const TmLspRequest *request, GString *draft, TmCompletionQuery *query) {
    const TmBuffer *buffer = request->buffer;
    g_autofree char *context = tm_context_of(request->server, buffer);
    g_autoptr(GHashTable) drafts = g_hash_table_new(NULL, NULL);
    g_hash_table_insert(drafts, GUINT_TO_POINTER(buffer->file), draft);
    TmAnalysis *analysis = tm_analysis_new(request->server, context, drafts, query);
    for (int attempt = 0; attempt < 2 && !tm_root_in(analysis, buffer->file); attempt++) {
        tm_analysis_free(analysis);
        g_array_set_size(query->completions, 0);
        *query = (TmCompletionQuery){.name = query->name, .completions = query->completions};
        if (attempt == 1)
            g_string_assign(draft, "<map format='" TM_FORMAT_VERSION "'/>");
        analysis = tm_analysis_new(request->server, buffer->source->path, drafts, query);
    }
    return analysis;
}

static int compare_labels(const void *one, const void *other, void *data G_GNUC_UNUSED) {
    return strcmp(one, other);
}

static gboolean list_item(void *label G_GNUC_UNUSED, void *item, void *list) {
    json_array_append_new(list, item);
    return FALSE;
}

/* A key that calls for completion in one place is only punctuation in another. */
static bool is_idle_trigger(const TmLspRequest *request, const TmCursor *cursor) {
    const char *key = tm_json_text_at(request->params, "context.triggerCharacter");
    return key && cursor->spot == TM_IN_CONTENT && !strstr(cursor->draft->str, TM_PROBE_NAME);
}

json_t *tm_answer_completion(TmLspRequest *request) {
    TmCursor cursor = tm_cursor_at(request->buffer->source, request->offset);
    json_t *list = json_array();
    if (cursor.spot != TM_NOWHERE && !is_idle_trigger(request, &cursor)) {
        g_autoptr(GArray) completions = g_array_new(FALSE, FALSE, sizeof(TmCompletion));
        TmCompletionQuery query = {.name = TM_PROBE_NAME, .completions = completions};
        g_autoptr(TmAnalysis) analysis = analyse_draft(request, cursor.draft, &query);
        Completion completion = {request->server,
                                 &cursor,
                                 analysis,
                                 analysis->load->grammar,
                                 .range = tm_range_of(request->server, cursor.word),
                                 .items = g_tree_new_full(compare_labels, NULL, g_free, NULL)};
        if (completion.grammar)
            complete(&completion, &query, request->buffer->file);
        g_tree_foreach(completion.items, list_item, list);
        g_tree_unref(completion.items);
        json_decref(completion.range);
    }
    tm_cursor_clear(&cursor);
    return list;
}
