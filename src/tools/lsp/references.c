/* Follows a name across files: to its declaration, to its uses, and through a renaming. */
#include "tools/lsp/references.h"
#include "load/expr/phrase.h"
#include "load/grammar/words.h"

/* One place where a name is written. */
typedef struct Mention {
    TmFileId file;
    TmSpan span;
    bool declares;
    gint64 growth; /* in a renaming: how much longer its file has become by its end */
} Mention;

/* The mentions that must all be spelt alike. That is more than one declaration's where a use has several: a library's
 * use of a name that each of its maps declares, or `event.x` in a trigger with two events. It is also an heir's part
 * with the one that it replaces. */
typedef struct MentionSet {
    TmServer *server;
    GTree *mentions;     /* each is its own key */
    GPtrArray *analyses; /* of every main file that has one */
    GHashTable *files;   /* whose main files are among those */
} MentionSet;

static int compare_mentions(const void *one, const void *other, void *data G_GNUC_UNUSED) {
    const Mention *a = one, *b = other;
    if (a->file != b->file)
        return strcmp(g_quark_to_string(a->file), g_quark_to_string(b->file));
    return (a->span.start > b->span.start) - (a->span.start < b->span.start);
}

static Mention mention_at(const TmAnalysis *analysis, TmSpan span) {
    return (Mention){.file = tm_file_of(analysis, span.source), .span = span};
}

static bool has(const MentionSet *set, const TmAnalysis *analysis, TmSpan span) {
    Mention mention = mention_at(analysis, span);
    return g_tree_lookup(set->mentions, &mention) != NULL;
}

static void include_file(MentionSet *set, TmFileId file) {
    g_autoptr(GPtrArray) paths = tm_main_files(set->server, file);
    for (guint i = 0; i < paths->len; i++) {
        TmAnalysis *analysis = tm_analysis_of_path(set->server, paths->pdata[i]);
        if (!g_ptr_array_find(set->analyses, analysis, NULL))
            g_ptr_array_add(set->analyses, analysis);
    }
}

static void add(MentionSet *set, const TmAnalysis *analysis, TmSpan span, bool declares) {
    if (has(set, analysis, span))
        return;
    Mention mention = mention_at(analysis, span);
    mention.declares = declares;
    Mention *kept = g_memdup2(&mention, sizeof mention);
    g_tree_insert(set->mentions, kept, kept);
    if (!span.source->embedded && g_hash_table_add(set->files, GUINT_TO_POINTER(mention.file)))
        include_file(set, mention.file);
}

static void add_linked(MentionSet *set, const TmAnalysis *analysis) {
    const GArray *uses = analysis->load->map->uses;
    for (guint i = 0; i < uses->len; i++) {
        const TmUse *use = &g_array_index(uses, TmUse, i);
        if (has(set, analysis, use->span) || has(set, analysis, use->decl->span)) {
            add(set, analysis, use->decl->span, true);
            add(set, analysis, use->span, false);
        }
    }
    const GArray *declared = analysis->load->declared;
    for (guint i = 0; i < declared->len; i++) {
        const TmDecl *decl = g_array_index(declared, TmDeclared, i).decl;
        if (decl->base && decl->category != TRIGMAP_BEHAVIORS &&
            (has(set, analysis, decl->span) || has(set, analysis, decl->base->span))) {
            add(set, analysis, decl->span, true);
            add(set, analysis, decl->base->span, true);
        }
    }
}

static MentionSet find_set(TmServer *server, TmAnalysis *analysis, const TmDecl *decl) {
    MentionSet set = {server, g_tree_new_full(compare_mentions, NULL, g_free, NULL), g_ptr_array_new(),
                      g_hash_table_new(NULL, NULL)};
    server->folders_changed = true;
    g_ptr_array_add(set.analyses, analysis);
    add(&set, analysis, decl->span, true);
    for (int known = 0; known != g_tree_nnodes(set.mentions);) {
        known = g_tree_nnodes(set.mentions);
        for (guint i = 0; i < set.analyses->len; i++)
            add_linked(&set, set.analyses->pdata[i]);
    }
    return set;
}

static void clear_set(MentionSet *set) {
    g_tree_unref(set->mentions);
    g_ptr_array_unref(set->analyses);
    g_hash_table_unref(set->files);
}

/* == Definition and references == */

static json_t *location_of_included(const TmLspRequest *request, const TmAnalysis *analysis) {
    const GPtrArray *sources = analysis->load->map->sources;
    for (guint i = 0; i < sources->len; i++) {
        TmSource *source = sources->pdata[i];
        if (tm_span_touches(source->included_at, request->offset) &&
            tm_file_of(analysis, source->included_at.source) == request->buffer->file)
            return tm_location_of(request->server, (TmSpan){source, 0, 0});
    }
    return NULL;
}

json_t *tm_answer_definition(TmLspRequest *request) {
    const TmAnalysis *analysis = tm_analysis_of(request->server, request->buffer);
    const TmDecl *decl = tm_name_at(analysis, request->buffer->file, request->offset).decl;
    return decl ? tm_location_of(request->server, decl->span) : location_of_included(request, analysis);
}

json_t *tm_answer_references(TmLspRequest *request) {
    TmAnalysis *analysis = tm_analysis_of(request->server, request->buffer);
    const TmDecl *decl = tm_name_at(analysis, request->buffer->file, request->offset).decl;
    if (!decl)
        return NULL;
    MentionSet set = find_set(request->server, analysis, decl);
    json_t *locations = json_array();
    for (GTreeNode *node = g_tree_node_first(set.mentions); node; node = g_tree_node_next(node)) {
        const Mention *mention = g_tree_node_key(node);
        if (!mention->declares || tm_json_is_true(request->params, "context.includeDeclaration"))
            json_array_append_new(locations, tm_location_of(request->server, mention->span));
    }
    clear_set(&set);
    return locations;
}

/* == Renaming. Each check gives its reason to refuse, for g_free(), or NULL. == */

static char *check_target(const TmAnalysis *analysis, const TmDecl *decl) {
    if (!decl)
        return g_strdup("there is no declared name here");
    if (decl->span.source->embedded || !(tm_declared_at(analysis, decl->span) || tm_is_named_member(analysis, decl)))
        return g_strdup_printf("'%s' is built in, so it can't be renamed", decl->name);
    return NULL;
}

static char *check_name(const TmAnalysis *analysis, const TmDecl *decl, const char *name) {
    if (!name || !*name || tm_name_end(name, 0, strlen(name)) != strlen(name))
        return g_strdup("a name is letters of any script, digits and '_', and doesn't start with a digit");
    if (tm_is_named_member(analysis, decl))
        return NULL;
    const TmElement *element = tm_declared_at(analysis, decl->span)->element;
    if (tm_is_named(element, "param") && tm_is_named(element->parent, "order") &&
        tm_value_is(element, "type", "unit") && (strcmp(name, "target") == 0) != (strcmp(decl->name, "target") == 0))
        return g_strdup("the name 'target' makes a parameter its order's target, so the order would change");
    return NULL;
}

/* "file.xml:12: message", or NULL if it has none. */
static char *first_error(const TmAnalysis *analysis) {
    for (size_t i = 0; i < trigmap_diagnostics_count(analysis->load->diagnostics); i++) {
        const trigmap_diagnostic *error = trigmap_diagnostics_get(analysis->load->diagnostics, i);
        if (error->severity == TRIGMAP_SEVERITY_ERROR) {
            g_autofree char *file = g_path_get_basename(error->place.file ? error->place.file : analysis->path);
            return g_strdup_printf("%s:%u: %s", file, error->place.line, error->message);
        }
    }
    return NULL;
}

static char *check_set(const MentionSet *set, const TmDecl *decl) {
    for (guint i = 0; i < set->analyses->len; i++) {
        g_autofree char *error = first_error(set->analyses->pdata[i]);
        if (error)
            return g_strdup_printf("an error could hide a use of '%s', so fix it first: %s", decl->name, error);
    }
    for (GTreeNode *node = g_tree_node_first(set->mentions); node; node = g_tree_node_next(node)) {
        const TmSource *source = ((const Mention *)g_tree_node_key(node))->span.source;
        if (source->embedded)
            return g_strdup_printf("'%s' must stay the same as a name in %s, which is built in", decl->name,
                                   source->path);
    }
    return NULL;
}

/* A game's event, action or order is an element, and may have an end tag. */
static void add_end_tags(MentionSet *set, const TmAnalysis *analysis, const TmElement *element) {
    const char *text = element->source->text;
    if (element->end != element->tag_end && has(set, analysis, tm_element_name_span(element))) {
        uint32_t start = element->end;
        while (text[start - 1] != '/')
            start--;
        add(set, analysis, (TmSpan){element->source, start, tm_markup_name_end(element->source, start)}, false);
    }
    for (const TmElement *child = element->children; child; child = child->next)
        add_end_tags(set, analysis, child);
}

static void free_draft(void *draft) {
    g_string_free(draft, TRUE);
}

static GHashTable *draft_renaming(const MentionSet *set, const char *name) {
    GHashTable *drafts = g_hash_table_new_full(NULL, NULL, NULL, free_draft);
    for (GTreeNode *node = g_tree_node_first(set->mentions); node; node = g_tree_node_next(node)) {
        Mention *mention = g_tree_node_key(node);
        const TmSource *source = mention->span.source;
        GString *draft = g_hash_table_lookup(drafts, GUINT_TO_POINTER(mention->file));
        if (!draft)
            g_hash_table_insert(drafts, GUINT_TO_POINTER(mention->file), draft = g_string_new(source->text));
        gssize at = (gssize)(mention->span.start + draft->len - source->length);
        g_string_insert(g_string_erase(draft, at, mention->span.end - mention->span.start), at, name);
        mention->growth = (gint64)draft->len - source->length;
    }
    return drafts;
}

/* Whether a place from before the renaming is this one after it. */
static bool is_same_place(const MentionSet *set, Mention before, Mention after) {
    GTreeNode *next = g_tree_lower_bound(set->mentions, &before);
    GTreeNode *previous = next ? g_tree_node_previous(next) : g_tree_node_last(set->mentions);
    const Mention *earlier = previous ? g_tree_node_key(previous) : NULL;
    gint64 growth = earlier && earlier->file == before.file ? earlier->growth : 0;
    return before.file == after.file && before.span.start + growth == after.span.start;
}

/* The proof of a renaming: the files still load, and every name in them means what it did. */
static char *check_outcome(const MentionSet *set, const TmAnalysis *before, GHashTable *drafts, const char *name) {
    g_autoptr(TmAnalysis) after = tm_analysis_new(set->server, before->path, drafts, TM_KEEP_ALL, NULL);
    g_autofree char *error = first_error(after);
    if (error)
        return g_strdup_printf("the name '%s' would cause an error: %s", name, error);
    const GArray *old_uses = before->load->map->uses, *new_uses = after->load->map->uses;
    bool same = old_uses->len == new_uses->len;
    for (guint i = 0; same && i < old_uses->len; i++)
        same = is_same_place(set, mention_at(before, g_array_index(old_uses, TmUse, i).decl->span),
                             mention_at(after, g_array_index(new_uses, TmUse, i).decl->span));
    return same ? NULL : g_strdup_printf("'%s' is in use already, and one of the two would hide the other", name);
}

static char *check_renaming(MentionSet *set, const char *name) {
    for (guint i = 0; i < set->analyses->len; i++) {
        const TmAnalysis *analysis = set->analyses->pdata[i];
        for (guint j = 0; j < analysis->load->documents->len; j++)
            add_end_tags(set, analysis, analysis->load->documents->pdata[j]);
    }
    g_autoptr(GHashTable) drafts = draft_renaming(set, name);
    char *error = NULL;
    for (guint i = 0; i < set->analyses->len && !error; i++)
        error = check_outcome(set, set->analyses->pdata[i], drafts, name);
    return error;
}

json_t *tm_answer_prepare_rename(TmLspRequest *request) {
    const TmAnalysis *analysis = tm_analysis_of(request->server, request->buffer);
    TmUse use = tm_name_at(analysis, request->buffer->file, request->offset);
    request->error = check_target(analysis, use.decl);
    return request->error ? NULL : tm_range_of(request->server, use.span);
}

json_t *tm_answer_rename(TmLspRequest *request) {
    TmAnalysis *analysis = tm_analysis_of(request->server, request->buffer);
    const TmDecl *decl = tm_name_at(analysis, request->buffer->file, request->offset).decl;
    const char *name = tm_json_text_at(request->params, "newName");
    if ((request->error = check_target(analysis, decl)) || (request->error = check_name(analysis, decl, name)))
        return NULL;
    MentionSet set = find_set(request->server, analysis, decl);
    json_t *edit = NULL;
    if (!(request->error = check_set(&set, decl)) && !(request->error = check_renaming(&set, name))) {
        edit = json_object();
        for (GTreeNode *node = g_tree_node_first(set.mentions); node; node = g_tree_node_next(node))
            tm_add_edit(request->server, edit, ((const Mention *)g_tree_node_key(node))->span, name);
    }
    clear_set(&set);
    return edit;
}
