/* The shape check: walks each file with the grammar, so that every element is known, whole and in its place. */
#include "load/grammar/shape.h"

#include "load/grammar/attributes.h"
#include "load/grammar/unexpected.h"

static void check_element(TmShapeWalk *walk, TmElement *element, const TmElementRule *rule);

/* What has been seen of one element's children. */
typedef struct Siblings {
    uint32_t counts[TM_MAX_CHILD_RULES];
    const TmElement *first_children[TM_MAX_CHILD_RULES];
    const TmElement *previous;
    bool has_unexpected; /* which may be the child that is missing */
} Siblings;

static void check_count(TmShapeWalk *walk, TmElement *child, const TmChildRule *allowed, const TmElement *first) {
    if (!allowed->single || first == child)
        return;
    child->unknown = true;
    bool of_several = allowed->group->members->len > 1;
    TmDiagnostic *error = of_several
                              ? tm_error(walk->load->diagnostics, tm_element_name_span(child), "repeated-element",
                                         "<%s> holds only one element", child->parent->name)
                              : tm_error(walk->load->diagnostics, tm_element_name_span(child), "repeated-element",
                                         "<%s> has a second <%s>", child->parent->name, child->name);
    tm_help(error, of_several ? "put them in one <any> for 'none of these', or in one <all> for 'not all of these'"
                              : "move what it holds into the first");
    tm_note(error, tm_element_name_span(first), "the first is here");
}

static void check_sequence(TmShapeWalk *walk, TmElement *child, const TmElementRule *rule, const TmElement *previous) {
    if (rule->follows == NULL)
        return;
    if (previous != NULL && (previous->unknown || tm_words_have(rule->follows, previous->name))) {
        child->unknown |= previous->unknown;
        return;
    }
    child->unknown = true;
    g_auto(GStrv) names = tm_words_split(rule->follows);
    g_autoptr(GString) list = g_string_new(NULL);
    for (size_t i = 0; names[i] != NULL; i++)
        tm_list_item(list, i, g_strv_length(names), "or", "<%s>", names[i]);
    TmDiagnostic *error = tm_error(walk->load->diagnostics, tm_element_name_span(child), "misplaced-element",
                                   "<%s> must come straight after %s", child->name, list->str);
    if (tm_words_have(rule->follows, child->parent->name))
        tm_help(error, "it stands beside its <%s>, not inside: move it after </%s>", child->parent->name,
                child->parent->name);
    else if (previous != NULL)
        tm_help(error, "it follows <%s> here", previous->name);
}

/* Once a namespace has been reported, a prefix is no new mistake. Without it, an element is ours or else unknown. */
static void strip_prefix(const TmShapeWalk *walk, TmElement *child, const TmElementRule *parent) {
    const char *colon = walk->has_namespace ? strchr(child->name, ':') : NULL;
    if (colon == NULL)
        return;
    child->name = colon + 1;
    child->unknown = tm_child_rule(parent, walk->root, child->name, NULL) == NULL;
}

static const TmElementRule *find_rule(TmShapeWalk *walk, const TmElementRule *parent, const char *name,
                                      uint32_t *place) {
    uintptr_t key = ((uintptr_t)name + 7 * (uintptr_t)parent) / TM_ARENA_ALIGNMENT;
    TmKnownChild *known = &walk->known[key % G_N_ELEMENTS(walk->known)];
    if (known->name != name || known->parent != parent) {
        *known = (TmKnownChild){.parent = parent, .name = name};
        known->rule = tm_child_rule(parent, walk->root, name, &known->place);
        g_hash_table_add(walk->load->grammar->named, (char *)name);
    }
    *place = known->place;
    return known->rule;
}

static void check_child(TmShapeWalk *walk, TmElement *child, const TmElementRule *parent, Siblings *siblings) {
    uint32_t place = 0;
    tm_prefetch_elements(child);
    if (tm_is_librarys_clause(child)) {
        check_element(walk, child, g_hash_table_lookup(walk->load->grammar->ids, child->name));
        return;
    }
    strip_prefix(walk, child, parent);
    const TmElementRule *rule = find_rule(walk, parent, child->name, &place);
    if (rule == NULL && !child->unknown) {
        rule = tm_check_unexpected(walk, child, parent);
        tm_child_rule(parent, walk->root, child->name, &place);
    }
    if (child->unknown) {
        siblings->has_unexpected = true;
    } else {
        if (siblings->counts[place]++ == 0)
            siblings->first_children[place] = child;
        check_count(walk, child, &parent->children[place], siblings->first_children[place]);
        check_sequence(walk, child, rule, siblings->previous);
    }
    siblings->previous = child;
    if (rule != NULL)
        check_element(walk, child, rule);
}

static void report_too_few(TmShapeWalk *walk, const TmElement *element, const TmChildRule *wanted) {
    g_autoptr(GString) what = g_string_new(NULL);
    if (wanted->min > 1)
        g_string_append_printf(what, "at least %u of ", wanted->min);
    tm_describe_group(what, wanted->group);
    tm_error(walk->load->diagnostics, tm_element_name_span(element), "missing-element", "<%s> must hold %s",
             element->name, what->str);
}

static void check_element(TmShapeWalk *walk, TmElement *element, const TmElementRule *rule) {
    bool has_text = element->text != NULL;
    tm_check_attributes(walk, element, rule);
    if (rule->child_count == 0 && element->children == NULL)
        return;
    Siblings siblings = {.has_unexpected = has_text};
    bool was_in_unit_behavior = walk->in_unit_behavior;
    if (tm_is_named(element, "behavior") && rule->structural)
        walk->in_unit_behavior = !tm_value_is(element, "of", "player");
    for (TmElement *child = element->children; child != NULL; child = child->next)
        check_child(walk, child, rule, &siblings);
    walk->in_unit_behavior = was_in_unit_behavior;
    for (uint32_t i = 0; i < rule->child_count; i++) {
        if (siblings.counts[i] >= rule->children[i].min)
            continue;
        element->incomplete = true;
        if (!siblings.has_unexpected)
            report_too_few(walk, element, &rule->children[i]);
    }
}

/* Returns false for a file of a later format, whose elements we can't judge. */
static bool check_format(TmLoad *load, const TmElement *root) {
    const TmAttribute *format = tm_attribute(root, "format");
    if (format == NULL || tm_value_is(root, "format", TM_FORMAT_VERSION))
        return true;
    g_autofree char *written = tm_one_line(format->value);
    TmSpan span = tm_value_span(root, format, 0, strlen(format->value));
    bool is_later = *written != '\0' && written[strspn(written, "0123456789")] == '\0' &&
                    g_ascii_strtoull(written, NULL, 10) > g_ascii_strtoull(TM_FORMAT_VERSION, NULL, 10);
    if (is_later)
        tm_help(tm_error(load->diagnostics, span, "unknown-format",
                         "format %s is newer than this version of Trigmap, which reads format " TM_FORMAT_VERSION,
                         written),
                "use a later version of Trigmap");
    else
        tm_help(tm_error(load->diagnostics, span, "unknown-format", "there is no format '%s'", written),
                "write format=\"" TM_FORMAT_VERSION "\"");
    return !is_later;
}

/* Sets aside a file that can't be judged, as if it were missing. */
static void check_root(TmLoad *load, TmElement *root) {
    if (tm_root_rule(load->grammar, root->name) != NULL && check_format(load, root))
        return;
    load->files_missing = true;
    root->unknown = true;
    for (TmElement *child = root->children; child != NULL; child = child->next)
        child->unknown = true;
}

static void check_file(TmShapeWalk *walk, TmElement *root) {
    if (root->unknown)
        return;
    walk->root = tm_root_rule(walk->load->grammar, root->name);
    walk->has_namespace = false;
    memset(walk->known, 0, sizeof walk->known);
    g_hash_table_add(walk->load->grammar->named, (char *)root->name);
    check_element(walk, root, walk->root);
}

void tm_check_shape(TmLoad *load) {
    load->grammar = tm_grammar_new(load);
    TmShapeWalk walk = {.load = load};
    for (guint i = 0; i < load->documents->len; i++)
        check_root(load, load->documents->pdata[i]);
    /* The vocabularies come first, since they add to the grammar of the rest. */
    for (guint i = 0; i < load->vocabularies->len; i++) {
        check_file(&walk, load->vocabularies->pdata[i]);
        tm_grammar_add(load->grammar, load->vocabularies->pdata[i], load->diagnostics);
    }
    for (guint i = 0; i < load->documents->len; i++)
        if (!tm_is_named(load->documents->pdata[i], "vocabulary"))
            check_file(&walk, load->documents->pdata[i]);
    if (walk.declared != NULL)
        g_hash_table_unref(walk.declared);
}
