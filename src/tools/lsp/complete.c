/* Completion. The grammar knows the elements and attributes, and the checker is asked for names by a query. */
#include "tools/lsp/complete.h"
#include "base/embedded.h"
#include "load/grammar/grammar.h"
#include "load/grammar/words.h"
#include "tools/lsp/cursor.h"
#include "tools/lsp/offers.h"
#include "tools/lsp/uri.h"

extern const TmEmbeddedFile tm_library_files[];

typedef struct Completion {
    const TmServer *server;
    const TmCursor *cursor;
    const TmAnalysis *analysis;
    const TmGrammar *grammar;
    const TmElementRule *root, *parent, *element; /* any may be NULL */
    TmSpan word;                                  /* that an item replaces */
    TmOffers offers;
} Completion;

static void add(Completion *completion, TmOffer offer) {
    if (!strstr(offer.label, TM_PROBE_NAME))
        tm_offer(&completion->offers, offer);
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
        add(completion,
            (TmOffer){rule->name, TM_OFFER_CLASS, TM_RANK_NEAR, text, snippet, .declaration = rule->source});
    }
}

static void add_end_tag(Completion *completion) {
    const TmCursor *cursor = completion->cursor;
    if (!cursor->parents->len)
        return;
    const char *name = cursor->parents->pdata[cursor->parents->len - 1];
    g_autofree char *text = g_strconcat(name, cursor->word.source->text[cursor->word.end] == '>' ? "" : ">", NULL);
    add(completion, (TmOffer){.label = name, .kind = TM_OFFER_CLASS, .text = text});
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
        TmRank rank = rule->required || rule->else_self ? TM_RANK_FITTING : TM_RANK_NEAR;
        add(completion,
            (TmOffer){rule->name, TM_OFFER_PROPERTY, rank, NULL, snippet, rule->type, .declaration = rule->source});
    }
}

/* == Names == */

static TmOfferKind kind_of(const TmDecl *decl) {
    switch (decl->category) {
    case TRIGMAP_FUNCTIONS:
    case TRIGMAP_MAP_FUNCTIONS:
    case TRIGMAP_MAP_ACTIONS:
        return TM_OFFER_FUNCTION;
    case TRIGMAP_UNIT_FIELDS:
    case TRIGMAP_PLAYER_FIELDS:
        return TM_OFFER_FIELD;
    case TRIGMAP_VARIABLES:
    case TM_LOCALS:
        return TM_OFFER_VARIABLE;
    case TRIGMAP_TYPES:
    case TRIGMAP_BEHAVIORS:
        return TM_OFFER_CLASS;
    case TRIGMAP_EVENTS:
        return TM_OFFER_EVENT;
    case TM_OPTIONS:
        return TM_OFFER_OPTION;
    default:
        return TM_OFFER_CONSTANT;
    }
}

static const TmElement *element_of(const Completion *completion, const TmDecl *decl) {
    const TmDeclared *declared = tm_declared_at(completion->analysis, decl->span);
    return declared ? declared->element : NULL;
}

static void add_decl(Completion *completion, const TmDecl *decl, TmRank rank) {
    const TmElement *element = element_of(completion, decl);
    const TmType *type = decl->category == TM_LOCALS ? ((const TmVariable *)decl)->type : NULL;
    const TmSpan *word = &completion->cursor->word;
    bool is_called = kind_of(decl) == TM_OFFER_FUNCTION && word->source->text[word->end] != '(';
    g_autofree char *snippet = is_called ? g_strdup_printf("%s($1)", decl->name) : NULL;
    add(completion, (TmOffer){decl->name, kind_of(decl), rank, NULL, snippet, NULL, element, element != NULL, type});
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

static void add_label(Completion *completion, const TmDecl *decl, const TmType *type, TmRank rank) {
    g_autofree char *label = g_strconcat(decl->name, ":", NULL);
    g_autofree char *text = g_strconcat(label, " ", NULL);
    add(completion, (TmOffer){label, TM_OFFER_PROPERTY, rank, text, NULL, type->decl.name,
                              .declaration = element_of(completion, decl)});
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
            add_label(completion, &param->decl, param->type, TM_RANK_NEAR);
    }
    return wanted;
}

/* Those that may go without the name of their preset or behavior, since their type is known. */
static void add_short_names(Completion *completion, const TmType *wanted) {
    const TmType *preset = wanted->element ? wanted->element : wanted;
    for (uint32_t i = 0; i < preset->option_count; i++)
        add_decl(completion, &preset->options[i]->decl, TM_RANK_FITTING);
    const GPtrArray *phases = completion->analysis->load->map->decls[TRIGMAP_PHASES];
    for (guint i = 0; wanted->kind == TM_PHASE && completion->cursor->callee.source && i < phases->len; i++)
        add_decl(completion, phases->pdata[i], TM_RANK_FITTING);
}

/* After a dot, a holder's own fields matter more than the map's many behaviors, but for the one that the cursor is in.
 */
static TmRank rank_of_member(const Completion *completion, const TmDecl *decl, TmFileId file) {
    if (decl->category != TRIGMAP_BEHAVIORS)
        return TM_RANK_NEAR;
    const TmElement *element = element_of(completion, decl);
    uint32_t at = completion->cursor->word.start;
    bool holds_cursor = element && element->start <= at && at < element->end &&
                        tm_file_of(completion->analysis, element->source) == file;
    return holds_cursor ? TM_RANK_FITTING : TM_RANK_FAR;
}

static void add_candidates(Completion *completion, const TmCompletionQuery *query, TmFileId file) {
    const TmType *of_argument = query->is_value ? add_labels(completion, file) : NULL;
    const TmType *wanted = query->wanted ? query->wanted : of_argument;
    if (wanted)
        add_short_names(completion, wanted);
    for (uint32_t i = 0; query->key && i < query->key->option_count; i++)
        add_label(completion, &query->key->options[i]->decl, query->key, TM_RANK_FITTING);
    bool is_member = tm_follows_dot(completion->cursor->word);
    for (guint i = 0; i < query->completions->len; i++) {
        const TmCompletion *candidate = &g_array_index(query->completions, TmCompletion, i);
        bool is_far = candidate->decl && candidate->decl->origin == TRIGMAP_BUILT_IN;
        TmRank rank = is_far ? TM_RANK_FAR : TM_RANK_NEAR;
        if (wanted && candidate->type == wanted)
            rank = is_far ? TM_RANK_NEAR : TM_RANK_FITTING;
        else if (is_member && candidate->decl)
            rank = rank_of_member(completion, candidate->decl, file);
        if (candidate->decl)
            add_decl(completion, candidate->decl, rank);
        else
            add(completion, (TmOffer){candidate->name, TM_OFFER_KEYWORD, rank,
                                      .detail = candidate->type ? candidate->type->decl.name : NULL});
    }
}

/* == Values == */

/* Only <include>, <use> and <tests> name XML. Any other element's file is a table. */
static bool is_wanted_file(const Completion *completion, const char *name) {
    g_autofree char *element = tm_span_text(completion->cursor->tag.name);
    return tm_words_have("include use tests", element) ? g_str_has_suffix(name, ".xml") : tm_is_table(name);
}

static void add_files_in(Completion *completion, const char *folder, bool as_libraries) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = tm_join_path(folder, name);
        bool is_folder = !as_libraries && g_file_test(path, G_FILE_TEST_IS_DIR);
        if (name[0] == '.' || !g_utf8_validate(name, -1, NULL) || (!is_folder && !is_wanted_file(completion, name)) ||
            strcmp(path, completion->cursor->word.source->path) == 0)
            continue;
        g_autofree char *label = as_libraries ? g_strndup(name, strlen(name) - strlen(".xml"))
                                              : g_strconcat(name, is_folder ? "/" : "", NULL);
        g_autofree char *text = g_markup_escape_text(label, -1);
        add(completion, (TmOffer){label, TM_OFFER_PATH, is_folder ? TM_RANK_FAR : TM_RANK_NEAR, .text = text});
    }
}

static void add_files(Completion *completion) {
    const TmCursor *cursor = completion->cursor;
    TmSpan value = cursor->attribute.value;
    TmSpan name = {value.source, cursor->offset, cursor->offset};
    while (name.start > value.start && value.source->text[name.start - 1] != '/')
        name.start--;
    name.end += cursor->attribute.closed ? (uint32_t)strcspn(value.source->text + name.end, "/\"'") : 0;
    completion->word = name;
    g_autofree char *typed = tm_span_text((TmSpan){value.source, value.start, name.start});
    g_autofree char *own_folder = g_path_get_dirname(value.source->path);
    g_autofree char *folder = tm_absolute_path(typed, own_folder);
    add_files_in(completion, folder, false);
}

static void add_libraries(Completion *completion) {
    for (char **folder = completion->server->library_folders; *folder; folder++)
        add_files_in(completion, *folder, true);
    for (const TmEmbeddedFile *file = tm_library_files; file->name; file++) {
        g_autofree char *name = g_strndup(file->name, strcspn(file->name, "."));
        add(completion, (TmOffer){name, TM_OFFER_PATH, TM_RANK_NEAR, .text = name});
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
            add_decl(completion, &stance->options[i]->decl, TM_RANK_FITTING);
}

/* The checker follows `extends` before it knows any names. */
static void add_parents(Completion *completion) {
    const TmMap *map = completion->analysis->load->map;
    for (uint32_t id = 1; id <= tm_map_count(map, TRIGMAP_BEHAVIORS); id++) {
        const TmDecl *behavior = tm_map_get(map, TRIGMAP_BEHAVIORS, id);
        const TmElement *element = element_of(completion, behavior);
        const char *parent = element ? tm_value_of(element, "extends") : NULL;
        if (element && !(parent && strstr(parent, TM_PROBE_NAME)))
            add_decl(completion, behavior, TM_RANK_FITTING);
    }
}

static void add_modifiable_fields(Completion *completion) {
    const GPtrArray *fields = completion->analysis->load->map->decls[TRIGMAP_UNIT_FIELDS];
    for (guint i = 0; i < fields->len; i++) {
        const TmVariable *field = fields->pdata[i];
        TmKind kind = field->type->kind;
        if ((kind == TM_INT || kind == TM_REAL || kind == TM_DURATION) && field->offset != TM_UNIT_LIFE &&
            field->offset != TM_UNIT_LIFE_PERCENT)
            add_decl(completion, &field->decl, TM_RANK_FITTING);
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
        add(completion, (TmOffer){.label = "any", .kind = TM_OFFER_KEYWORD});
        if (is_stance_filter(completion, query))
            add_stances(completion);
    }
    g_auto(GStrv) words = rule->words ? tm_words_split(rule->words) : tm_suggestions(completion->grammar, rule->type);
    for (char **word = words; word && *word; word++)
        add(completion, (TmOffer){.label = *word, .kind = TM_OFFER_VALUE});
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
static TmAnalysis *analyse_draft(const TmLspRequest *request, GString *draft, TmPruning pruning,
                                 TmCompletionQuery *query) {
    const TmBuffer *buffer = request->buffer;
    g_autofree char *context = tm_context_of(request->server, buffer);
    g_autoptr(GHashTable) drafts = g_hash_table_new(NULL, NULL);
    g_hash_table_insert(drafts, GUINT_TO_POINTER(buffer->file), draft);
    TmAnalysis *analysis = tm_analysis_new(request->server, context, drafts, pruning, query);
    for (int attempt = 0; attempt < 2 && !tm_root_in(analysis, buffer->file); attempt++) {
        tm_analysis_free(analysis);
        g_array_set_size(query->completions, 0);
        *query = (TmCompletionQuery){.name = query->name, .completions = query->completions};
        if (attempt == 1)
            g_string_assign(draft, "<map format='" TM_FORMAT_VERSION "'/>");
        analysis = tm_analysis_new(request->server, buffer->source->path, drafts, pruning, query);
    }
    return analysis;
}

/* A key that calls for completion in one place is only punctuation in another. */
static bool is_idle_trigger(const TmLspRequest *request, const TmCursor *cursor) {
    const char *key = tm_json_text_at(request->params, "context.triggerCharacter");
    return key && cursor->spot == TM_IN_CONTENT && !strstr(cursor->draft->str, TM_PROBE_NAME);
}

/* The cursor is in a pruned copy of the buffer. */
static json_t *answer_at(const TmLspRequest *request, TmCursor *cursor, TmPruning pruning) {
    g_autoptr(GArray) completions = g_array_new(FALSE, FALSE, sizeof(TmCompletion));
    TmCompletionQuery query = {.name = TM_PROBE_NAME, .completions = completions};
    g_autoptr(TmAnalysis) analysis = analyse_draft(request, cursor->draft, pruning, &query);
    Completion completion = {request->server,          cursor, analysis, analysis->load->grammar, .word = cursor->word,
                             .offers = tm_offers_new()};
    if (completion.grammar)
        complete(&completion, &query, request->buffer->file);
    uint32_t pruned = request->offset - cursor->offset;
    TmSpan word = {request->buffer->source, completion.word.start + pruned, completion.word.end + pruned};
    json_t *answer = tm_offers_json(&completion.offers, request->server, word, request->offset);
    tm_offers_clear(&completion.offers);
    return answer;
}

json_t *tm_answer_completion(TmLspRequest *request) {
    TmSource *source = request->buffer->source;
    TmFileKind kind = TM_MAP_FILE;
    if (tm_is_table(source->path) && !tm_find_file_kind(source, &kind))
        return json_array();
    uint32_t offset = request->offset;
    /* What follows a dot in an expression is never a trigger's name. */
    TmPruning pruning = tm_follows_dot(tm_word_at(source, offset)) ? TM_DROP_TRIGGERS : TM_EMPTY_TRIGGERS;
    TmSource *pruned = tm_prune(source, pruning, &offset);
    TmCursor cursor = tm_cursor_at(pruned, offset);
    bool is_idle = cursor.spot == TM_NOWHERE || is_idle_trigger(request, &cursor);
    json_t *answer = is_idle ? json_array() : answer_at(request, &cursor, pruning);
    tm_cursor_clear(&cursor);
    tm_source_release(pruned);
    return answer;
}
