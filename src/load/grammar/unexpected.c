/* Works out what was meant by an element that doesn't belong where it stands. */
#include "load/grammar/unexpected.h"

#include "load/grammar/attributes.h"

enum { MOST_LISTED = 6, SHORTEST_PREFIX = 3, LONGEST_FIX = 64 * 1024 };

static void list_elements(GString *out, const GPtrArray *names) {
    for (guint i = 0; i < names->len; i++)
        tm_list_item(out, i, names->len, "or", "%s", (const char *)names->pdata[i]);
}

static void add_once(GPtrArray *names, char *name) {
    if (g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
        g_free(name);
    else
        g_ptr_array_add(names, name);
}

static void name_members(GPtrArray *names, const TmGroup *group) {
    if (group->noun != NULL && group->members->len > MOST_LISTED) {
        add_once(names, g_strdup(group->noun));
        return;
    }
    for (guint i = 0; i < group->members->len; i++)
        add_once(names, g_strdup_printf("<%s>", ((const TmElementRule *)group->members->pdata[i])->name));
}

void tm_describe_group(GString *out, const TmGroup *group) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    name_members(names, group);
    list_elements(out, names);
}

static void advise_content(TmDiagnostic *error, const TmElementRule *parent) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (uint32_t i = 0; i < parent->child_count; i++)
        name_members(names, parent->children[i].group);
    g_autoptr(GString) list = g_string_new(NULL);
    list_elements(list, names);
    if (names->len == 0)
        tm_help(error, "<%s> holds %s", parent->name, parent->has_text ? "only text" : "nothing");
    else
        tm_help(error, "each element in <%s> must be %s", parent->name, list->str);
}

/* Whether the parent holds vocabularies' entries: of this kind, or with NULL of any. */
static bool holds_entries(const TmElementRule *parent, const char *kind) {
    for (uint32_t i = 0; i < parent->child_count; i++) {
        const char *entries = parent->children[i].group->entries;
        if (entries != NULL && (kind == NULL || strcmp(entries, kind) == 0))
            return true;
    }
    return false;
}

/* == An element that belongs elsewhere == */

static void name_parents(GPtrArray *names, const TmGrammar *grammar, const TmGroup *group) {
    if (group->place != NULL) {
        add_once(names, g_strdup(group->place));
        return;
    }
    for (guint i = 0; i < grammar->parents->len; i++) {
        const TmElementRule *parent = grammar->parents->pdata[i];
        for (uint32_t k = 0; k < parent->child_count; k++)
            if (parent->children[k].group == group)
                add_once(names, g_strdup_printf("<%s>", parent->name));
    }
}

/* The element's meaning in other places. */
typedef struct Elsewhere {
    const TmElementRule *rule; /* or NULL */
    const char *noun;
    bool fits; /* its attributes are that rule's; if so, meanings that don't fit are left out */
    GPtrArray *places;
} Elsewhere;

static Elsewhere look_elsewhere(const TmShapeWalk *walk, const TmElement *element) {
    const TmGrammar *grammar = walk->load->grammar;
    Elsewhere found = {.places = g_ptr_array_new_with_free_func(g_free)};
    for (guint i = 0; i < grammar->groups->len; i++) {
        const TmGroup *group = grammar->groups->pdata[i];
        const TmElementRule *rule = g_hash_table_lookup(group->names, element->name);
        bool fits = rule != NULL && tm_attributes_fit(walk, element, rule);
        if (rule == NULL || (found.fits && !fits))
            continue;
        if (found.rule == NULL || fits != found.fits) {
            g_ptr_array_set_size(found.places, 0);
            found = (Elsewhere){.rule = rule, .noun = group->noun, .fits = fits, .places = found.places};
        }
        if (rule->only_in != NULL && strcmp(rule->only_in, walk->root->name) != 0) {
            found.noun = NULL;
            add_once(found.places, g_strdup_printf("a <%s> file", rule->only_in));
        } else {
            name_parents(found.places, grammar, group);
        }
    }
    return found;
}

static void report_misplaced(TmShapeWalk *walk, const TmElement *element, const TmElementRule *parent,
                             const Elsewhere *elsewhere) {
    g_autofree char *being = elsewhere->noun != NULL ? g_strdup_printf(" is %s, and", elsewhere->noun) : g_strdup("");
    TmDiagnostic *error = tm_error(walk->load->diagnostics, tm_element_name_span(element), "misplaced-element",
                                   "<%s>%s can't stand in <%s>", element->name, being, element->parent->name);
    g_autoptr(GString) places = g_string_new(NULL);
    list_elements(places, elsewhere->places);
    if (strcmp(parent->name, "order") == 0 && tm_is_named(element, "wait"))
        g_string_append(places, "; the order that lets time pass is <hold for=\"...\"/>");
    else if (strcmp(parent->name, "choose") == 0 && g_strcmp0(elsewhere->noun, "an action") == 0)
        g_string_append(places, ", or here an <option>");
    tm_help(error, "its place is %s", places->str);
    walk->load->files_missing |= elsewhere->rule->takes_in;
}

/* == Something that the map declares, written as an element == */

static void note_declaration(GHashTable *declared, const TmElement *element) {
    const char *name = tm_value_of(element, "name");
    if (name != NULL && tm_words_have("event action trigger", element->name))
        g_hash_table_insert(declared, (char *)name, (TmElement *)element);
    for (const TmElement *part = element->children; part != NULL && tm_is_named(element, "behavior"); part = part->next)
        note_declaration(declared, part);
}

/* How to use what the map declares under the element's name, or NULL. */
static char *advice_on_declared(TmShapeWalk *walk, const TmElement *element, const TmElementRule *parent) {
    if (walk->declared == NULL) {
        walk->declared = tm_name_table_new();
        for (guint i = 0; i < walk->load->declarations->len; i++)
            note_declaration(walk->declared, walk->load->declarations->pdata[i]);
    }
    const char *name = element->name;
    const TmElement *declared = g_hash_table_lookup(walk->declared, name);
    if (declared != NULL && holds_entries(parent, "event") && tm_is_named(declared, "event"))
        return g_strdup_printf("listen for the map's event with <raised event=\"%s\"/>", name);
    if (declared == NULL || !holds_entries(parent, "action"))
        return NULL;
    const char *arguments = tm_child(declared, "param") != NULL ? "(...)" : "()";
    if (tm_is_named(declared, "event"))
        return g_strdup_printf("raise the map's event with <raise event=\"%s%s\"/>", name, arguments);
    if (tm_is_named(declared, "action"))
        return g_strdup_printf("call the map's action with <call action=\"%s%s\"/>", name, arguments);
    return g_strdup_printf("start the trigger with <run trigger=\"%s\"/>", name);
}

/* == A misspelling == */

/* What other languages have a word of their own for, which no spelling leads to. */
static char *advice_on_habit(const TmElement *element, const TmElementRule *parent) {
    if (!holds_entries(parent, "action"))
        return NULL;
    if (tm_words_have("local let declare", element->name))
        return g_strdup("declare a local with <variable name=\"...\" type=\"...\"/>");
    if (tm_words_have("remove remove_at remove_index delete erase pop", element->name) &&
        tm_value_of(element, "index") != NULL)
        return g_strdup("remove a member of a list with <discard variable=\"...\" index=\"...\"/>");
    return NULL;
}

typedef struct Correction {
    const TmElementRule *rule; /* or NULL */
    bool fits, certain, only_case;
} Correction;

static bool one_starts_other(const char *a, const char *b) {
    size_t shorter = MIN(strlen(a), strlen(b));
    return shorter >= SHORTEST_PREFIX && strncmp(a, b, shorter) == 0;
}

/* The only candidate that has the element's attributes, or NULL. */
static const TmElementRule *only_fit(const TmShapeWalk *walk, const TmElement *element, const GPtrArray *candidates,
                                     bool must_share_start) {
    const TmElementRule *found = NULL;
    for (guint i = 0; i < candidates->len; i++) {
        const TmElementRule *rule = candidates->pdata[i];
        if ((must_share_start && !one_starts_other(element->name, rule->name)) ||
            !tm_attributes_fit(walk, element, rule))
            continue;
        if (found != NULL)
            return NULL;
        found = rule;
    }
    return found;
}

/* A near name whose attributes fit; else a longer or shorter form of the name; else, among structural elements, the one
 * with these attributes; else any near name. */
static Correction guess_element(const TmShapeWalk *walk, const TmElement *element, const TmElementRule *parent) {
    g_autoptr(GPtrArray) candidates = tm_child_rules(parent, walk->root);
    TmGuess near = {.wrong = element->name};
    TmBestGuess fitting = {.guess = near};
    for (guint i = 0; i < candidates->len; i++) {
        const TmElementRule *rule = candidates->pdata[i];
        TmGuess alone = {.wrong = element->name};
        tm_guess_offer(&alone, rule->name);
        if (alone.best == NULL)
            continue;
        tm_guess_offer(&near, rule->name);
        if (alone.distance == 0 || tm_attributes_fit(walk, element, rule))
            tm_best_guess_add(&fitting, rule->name);
    }
    if (fitting.guess.best != NULL)
        return (Correction){.rule = tm_child_rule(parent, walk->root, fitting.guess.best, NULL),
                            .fits = !fitting.tied,
                            .certain = tm_best_guess_is_certain(&fitting),
                            .only_case = fitting.guess.distance == 0};
    const TmElementRule *rule = only_fit(walk, element, candidates, true);
    if (rule == NULL && element->attribute_count > 0 && !holds_entries(parent, NULL))
        rule = only_fit(walk, element, candidates, false);
    if (rule != NULL)
        return (Correction){.rule = rule, .fits = true};
    return (Correction){.rule = near.best != NULL ? tm_child_rule(parent, walk->root, near.best, NULL) : NULL};
}

/* One edit must reach from the start tag's name to the end tag's. */
static void fix_name(TmDiagnostic *error, const TmElement *element, const char *name) {
    TmSpan span = tm_element_name_span(element);
    if (element->end == element->tag_end) {
        tm_fix(error, span, name);
        return;
    }
    const char *text = element->source->text;
    uint32_t length = span.end - span.start;
    uint32_t closing = element->end - 1;
    while (closing > element->tag_end && text[closing - 1] != '/')
        closing--;
    bool is_closed = closing + length < element->end && memcmp(text + closing, text + span.start, length) == 0;
    if (!is_closed || element->end - element->start > LONGEST_FIX)
        return;
    g_autofree char *edit = g_strdup_printf("%s%.*s%s", name, (int)(closing - span.end), text + span.end, name);
    tm_fix(error, (TmSpan){span.source, span.start, closing + length}, edit);
}

static TmDiagnostic *report_unknown(TmShapeWalk *walk, const TmElement *element, const TmElementRule *parent) {
    const char *kind = parent->child_count == 1 ? parent->children[0].group->entries : NULL;
    return tm_error(walk->load->diagnostics, tm_element_name_span(element), "unknown-element", "unknown %s <%s>",
                    kind != NULL ? kind : "element", element->name);
}

static const TmElementRule *correct_spelling(TmShapeWalk *walk, TmElement *element, const TmElementRule *parent,
                                             Correction meant) {
    TmDiagnostic *error = report_unknown(walk, element, parent);
    if (meant.rule == NULL)
        advise_content(error, parent);
    else
        tm_help(error, "did you mean <%s>?%s", meant.rule->name, meant.only_case ? " Letter case matters" : "");
    if (meant.rule == NULL || !meant.fits)
        return NULL;
    if (meant.certain)
        fix_name(error, element, meant.rule->name);
    element->name = meant.rule->name;
    element->unknown = false;
    return meant.rule;
}

const TmElementRule *tm_check_unexpected(TmShapeWalk *walk, TmElement *element, const TmElementRule *parent) {
    element->unknown = true;
    bool holds_any = holds_entries(parent, NULL);
    if (holds_any && g_hash_table_contains(walk->load->grammar->doubtful, element->name))
        return NULL;
    if (tm_words_have(walk->root->reserved, element->name)) {
        tm_help(report_unknown(walk, element, parent), "only the built-in vocabulary may use <%s>", element->name);
        return NULL;
    }
    Correction meant = guess_element(walk, element, parent);
    Elsewhere elsewhere = look_elsewhere(walk, element);
    g_autoptr(GPtrArray) places = elsewhere.places;
    g_autofree char *advice = advice_on_declared(walk, element, parent);
    advice = advice != NULL ? advice : advice_on_habit(element, parent);
    if (advice != NULL && !elsewhere.fits) {
        tm_help(report_unknown(walk, element, parent), "%s", advice);
        return NULL;
    }
    /* It may be an entry of a vocabulary that couldn't be read. */
    if (holds_any && walk->load->files_missing && !elsewhere.fits)
        return NULL;
    if (elsewhere.rule == NULL || places->len == 0 || (meant.fits && !elsewhere.fits))
        return correct_spelling(walk, element, parent, meant);
    report_misplaced(walk, element, parent, &elsewhere);
    return elsewhere.fits ? elsewhere.rule : NULL;
}
