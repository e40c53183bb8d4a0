/* The shape check of one element's attributes and text. */
#include "load/grammar/attributes.h"

enum { MOST_LISTED = 12 };

void tm_best_guess_add(TmBestGuess *choice, const char *candidate) {
    TmGuess alone = {.wrong = choice->guess.wrong};
    tm_guess_offer(&alone, candidate);
    if (alone.best == NULL)
        return;
    if (choice->guess.best == NULL || alone.distance <= choice->guess.distance)
        choice->tied = choice->guess.best != NULL && alone.distance == choice->guess.distance;
    tm_guess_offer(&choice->guess, candidate);
}

bool tm_best_guess_is_certain(const TmBestGuess *choice) {
    if (choice->guess.best == NULL || choice->tied)
        return false;
    /* One edit turns a very short name into a different word. */
    return choice->guess.distance == 0 || (choice->guess.distance == 1 && g_utf8_strlen(choice->guess.best, -1) > 3);
}

static bool is_needed(const TmShapeWalk *walk, const TmAttributeRule *attribute) {
    return attribute->required || (attribute->else_self && !walk->in_unit_behavior);
}

static bool is_missing(const TmShapeWalk *walk, const TmElement *element, const TmAttributeRule *attribute) {
    return is_needed(walk, attribute) && tm_attribute(element, attribute->name) == NULL;
}

static bool is_namespace(const char *name) {
    return strcmp(name, "xmlns") == 0 || g_str_has_prefix(name, "xmlns:");
}

/* What an open element has besides its own attributes is left for the checker, once it has those that it needs. */
static bool is_allowed(const TmElement *element, const TmElementRule *rule, const char *name) {
    if (tm_attribute_rule(rule, name) != NULL)
        return true;
    bool is_open = rule->is_open && !is_namespace(name) && strchr(name, ':') == NULL;
    for (uint32_t i = 0; is_open && i < rule->attribute_count; i++)
        is_open = !rule->attributes[i].required || tm_attribute(element, rule->attributes[i].name) != NULL;
    return is_open;
}

/* Among the attributes that the element doesn't have yet. */
static TmBestGuess guess_attribute(const TmElement *element, const TmElementRule *rule, const char *name) {
    TmBestGuess choice = {.guess.wrong = name};
    for (uint32_t i = 0; i < rule->attribute_count; i++)
        if (tm_attribute(element, rule->attributes[i].name) == NULL)
            tm_best_guess_add(&choice, rule->attributes[i].name);
    return choice;
}

bool tm_attributes_fit(const TmShapeWalk *walk, const TmElement *element, const TmElementRule *rule) {
    uint32_t missing = 0;
    for (uint32_t i = 0; i < rule->attribute_count; i++)
        missing += is_missing(walk, element, &rule->attributes[i]);
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        const char *name = element->attributes[i].name;
        if (is_allowed(element, rule, name))
            continue;
        const char *meant = guess_attribute(element, rule, name).guess.best;
        if (meant == NULL)
            return false;
        if (missing > 0 && is_needed(walk, tm_attribute_rule(rule, meant)))
            missing--;
    }
    return missing == 0;
}

/* == Unknown attributes == */

static TmDiagnostic *report_unknown(TmShapeWalk *walk, const TmElement *element, const TmAttribute *attribute) {
    return tm_error(walk->load->diagnostics, tm_attribute_name_span(element, attribute), "unknown-attribute",
                    "<%s> has no attribute '%s'", element->name, attribute->name);
}

static void report_namespace(TmShapeWalk *walk, const TmElement *element, const TmAttribute *attribute) {
    walk->has_namespace = true;
    TmDiagnostic *error = tm_error(walk->load->diagnostics, tm_attribute_name_span(element, attribute), "xml-namespace",
                                   "a %s file uses no XML namespace", walk->root->name);
    tm_help(error, "remove '%s'%s", attribute->name,
            strchr(attribute->name, ':') ? ", and its prefix from each name" : "");
    if (strchr(attribute->name, ':') == NULL)
        tm_fix(error, (TmSpan){element->source, attribute->name_start - 1, attribute->value_end + 1}, "");
}

static bool is_reserved(const TmShapeWalk *walk, const TmAttribute *attribute) {
    return tm_words_have(walk->root->reserved, attribute->name);
}

/* Returns whether it was renamed. */
static bool correct_spelling(TmShapeWalk *walk, TmElement *element, const TmElementRule *rule, TmAttribute *attribute) {
    TmBestGuess choice = guess_attribute(element, rule, attribute->name);
    if (choice.guess.best == NULL || is_reserved(walk, attribute))
        return false;
    TmDiagnostic *error = report_unknown(walk, element, attribute);
    tm_help(error, "did you mean '%s'?%s", choice.guess.best, choice.guess.distance == 0 ? " Letter case matters" : "");
    if (tm_best_guess_is_certain(&choice))
        tm_fix(error, tm_attribute_name_span(element, attribute), choice.guess.best);
    attribute->name = choice.guess.best;
    element->incomplete |= choice.tied;
    return true;
}

/* Appends the names of the attributes that the element lacks, and returns their number. */
static uint32_t list_missing(GString *out, const TmShapeWalk *walk, const TmElement *element,
                             const TmElementRule *rule) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < rule->attribute_count; i++)
        count += is_missing(walk, element, &rule->attributes[i]);
    for (uint32_t i = 0, listed = 0; listed < count; i++)
        if (is_missing(walk, element, &rule->attributes[i]))
            tm_list_item(out, listed++, count, "and", "'%s'", rule->attributes[i].name);
    if (count > 0 || rule->needs_one_of == NULL)
        return count;
    g_auto(GStrv) names = tm_words_split(rule->needs_one_of);
    for (char **name = names; *name != NULL; name++)
        if (tm_attribute(element, *name) != NULL)
            return 0;
    for (size_t i = 0; names[i] != NULL; i++)
        tm_list_item(out, i, g_strv_length(names), "or", "'%s'", names[i]);
    return 1;
}

static void advise(TmDiagnostic *error, const TmElementRule *rule) {
    g_autoptr(GString) names = g_string_new(NULL);
    uint32_t count = MIN(rule->attribute_count, MOST_LISTED + 1);
    for (uint32_t i = 0; i < count; i++)
        if (i < MOST_LISTED)
            tm_list_item(names, i, count, "and", "'%s'", rule->attributes[i].name);
        else
            g_string_append(names, " and more");
    tm_help(error, "it takes %s", count > 0 ? names->str : "no attributes");
}

/* For one with no near name. It may stand for those that are missing, so its help names them. */
static void report_stray(TmShapeWalk *walk, const TmElement *element, const TmElementRule *rule,
                         const TmAttribute *attribute) {
    g_autoptr(GString) missing = g_string_new(NULL);
    uint32_t count = list_missing(missing, walk, element, rule);
    TmDiagnostic *error = report_unknown(walk, element, attribute);
    if (is_reserved(walk, attribute))
        tm_help(error, "only the built-in vocabulary may use '%s'", attribute->name);
    else if (count == 1)
        tm_help(error, "did you mean %s?", missing->str);
    else if (count > 1)
        tm_help(error, "it needs %s", missing->str);
    else
        advise(error, rule);
}

static bool follows_from_namespace(const TmShapeWalk *walk, const char *name) {
    return walk->has_namespace && strchr(name, ':') != NULL;
}

static void drop_unknown(TmElement *element, const TmElementRule *rule) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < element->attribute_count; i++)
        if (is_allowed(element, rule, element->attributes[i].name))
            element->attributes[kept++] = element->attributes[i];
    element->attribute_count = kept;
}

/* A declaration with its name under another label still declares it, or else each use would be an error. */
static void keep_name(TmShapeWalk *walk, TmElement *element, const TmElementRule *rule, TmAttribute *stray) {
    const TmAttributeRule *name = tm_attribute_rule(rule, "name");
    g_autoptr(GString) missing = g_string_new(NULL);
    if (name != NULL && is_missing(walk, element, name) && list_missing(missing, walk, element, rule) == 1)
        stray->name = name->name;
}

/* Leaves only known attributes. Returns whether an error has named those that are missing. */
static bool repair_unknown(TmShapeWalk *walk, TmElement *element, const TmElementRule *rule) {
    for (uint32_t i = 0; i < element->attribute_count; i++)
        if (is_namespace(element->attributes[i].name))
            report_namespace(walk, element, &element->attributes[i]);
    g_autoptr(GPtrArray) strays = g_ptr_array_new();
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        TmAttribute *attribute = &element->attributes[i];
        if (is_allowed(element, rule, attribute->name) || is_namespace(attribute->name))
            continue;
        if (rule->doubtful || follows_from_namespace(walk, attribute->name))
            element->incomplete = true;
        else if (!correct_spelling(walk, element, rule, attribute))
            g_ptr_array_add(strays, attribute);
    }
    bool named_missing = element->incomplete;
    for (guint i = 0; i < strays->len; i++) {
        report_stray(walk, element, rule, strays->pdata[i]);
        named_missing |= !is_reserved(walk, strays->pdata[i]);
        element->incomplete = true;
    }
    if (strays->len == 1)
        keep_name(walk, element, rule, strays->pdata[0]);
    drop_unknown(element, rule);
    return named_missing;
}

/* == Missing attributes, and text == */

static void report_text(TmShapeWalk *walk, TmElement *element, const char *missing) {
    TmDiagnostic *error = tm_error(walk->load->diagnostics, tm_text_span(element, 0, strcspn(element->text, "\r\n")),
                                   "stray-text", "<%s> can't hold text", element->name);
    if (missing != NULL)
        tm_help(error, "put it in the attribute %s", missing);
    else
        tm_help(error, "a comment is written <!-- like this -->");
    element->text = NULL;
}

static void report_missing(TmShapeWalk *walk, const TmElement *element, const char *missing, uint32_t count) {
    TmSpan name = tm_element_name_span(element);
    TmDiagnostic *error = tm_error(walk->load->diagnostics, name, "missing-attribute", "<%s> needs the attribute%s %s",
                                   element->name, count > 1 ? "s" : "", missing);
    if (element->parent == NULL && strcmp(missing, "'format'") == 0) {
        tm_help(error, "add format=\"" TM_FORMAT_VERSION "\"");
        tm_fix(error, (TmSpan){name.source, name.end, name.end}, " format=\"" TM_FORMAT_VERSION "\"");
    }
}

static bool is_valid(const TmShapeWalk *walk, const TmElement *element, const TmElementRule *rule) {
    uint32_t needed = 0;
    for (uint32_t i = 0; i < rule->attribute_count; i++)
        needed += is_needed(walk, &rule->attributes[i]);
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        const TmAttributeRule *attribute = tm_attribute_rule(rule, element->attributes[i].name);
        if (attribute == NULL)
            return false;
        needed -= is_needed(walk, attribute);
    }
    return needed == 0 && rule->needs_one_of == NULL && (element->text == NULL || rule->has_text);
}

void tm_check_attributes(TmShapeWalk *walk, TmElement *element, const TmElementRule *rule) {
    element->incomplete |= rule->doubtful;
    if (is_valid(walk, element, rule))
        return;
    bool named_missing = repair_unknown(walk, element, rule);
    g_autoptr(GString) missing = g_string_new(NULL);
    uint32_t count = list_missing(missing, walk, element, rule);
    if (element->text != NULL && !rule->has_text) {
        bool is_the_value = count == 1 && !named_missing && element->children == NULL;
        report_text(walk, element, is_the_value ? missing->str : NULL);
        named_missing |= is_the_value;
    }
    if (count > 0 && !named_missing)
        report_missing(walk, element, missing->str, count);
    element->incomplete |= count > 0;
}
