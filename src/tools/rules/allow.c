/* Adds a load's warnings, and leaves out those that a comment such as <!-- map-lint allow: never-used --> allows. */
#include "tools/rules/allow.h"

#include "load/table/table.h"
#include "load/xml/scanner.h"
#include "tools/lint/warnings.h"
#include "tools/rules/rules.h"
#include "tools/translate/check.h"

#include <string.h>

typedef struct Allowance {
    TmSpan span;
    const char *rule;
} Allowance;

/* A walk through one file's elements, in step with its comments. */
typedef struct CommentWalk {
    TmLoad *load;
    GArray *allowances;
    const TmElement *root, *previous, *next; /* the last element to start before the comment, and the first after */
} CommentWalk;

static const TmElement *element_after(const TmElement *element) {
    if (element->children)
        return element->children;
    while (element && !element->next)
        element = element->parent;
    return element ? element->next : NULL;
}

static bool ends_a_line_of_tags(const char *text, uint32_t start, uint32_t end) {
    while (start > 0 && (text[start - 1] == ' ' || text[start - 1] == '\t'))
        start--;
    end += strspn(text + end, " \t");
    return start > 0 && text[start - 1] == '>' && (text[end] != '<' || tm_starts_with(text + end, "<!--"));
}

/* A comment at the end of a line is about the tag before it, and any other about the element after it. */
static TmSpan reach_of_comment(CommentWalk *walk, uint32_t start, uint32_t end) {
    TmSource *source = walk->root->source;
    for (; walk->next && walk->next->start < start; walk->next = element_after(walk->next))
        walk->previous = walk->next;
    const TmElement *element = walk->next;
    if (walk->previous && ends_a_line_of_tags(source->text, start, end))
        for (element = walk->previous; element->parent && element->parent->end <= start;)
            element = element->parent;
    if (element == walk->root)
        return (TmSpan){source, 0, source->length};
    return element ? tm_element_span(element) : (TmSpan){0};
}

static void report_unknown_rule(CommentWalk *walk, TmSpan span, const char *rule) {
    TmDiagnostic *warning = tm_warning(walk->load->diagnostics, span, "unknown-rule", "there is no rule '%s'", rule);
    g_autofree char *similar = tm_similar_rule(rule);
    if (similar)
        tm_help(warning, "did you mean '%s'?", similar);
    else
        tm_help(warning, "map-lint --list-rules names them all; a reason goes after them, in parentheses");
}

static const char *after_word(const char *text, const char *word) {
    while (text && tm_is_blank(*text))
        text++;
    return text && tm_starts_with(text, word) ? text + strlen(word) : NULL;
}

static void read_comment(CommentWalk *walk, uint32_t start, uint32_t end) {
    TmSource *source = walk->root->source;
    const char *at = after_word(after_word(after_word(source->text + start + 4, "map-lint"), "allow"), ":");
    if (!at)
        return;
    TmSpan reach = reach_of_comment(walk, start, end);
    const char *stop = source->text + end - 3;
    while ((at += strspn(at, " \t\r\n,")) < stop && *at != '(') {
        size_t length = MIN(strcspn(at, " \t\r\n,("), (size_t)(stop - at));
        Allowance allowance = {reach, tm_arena_strndup(&walk->load->arena, at, length)};
        uint32_t offset = (uint32_t)(at - source->text);
        if (!tm_rule_page(allowance.rule))
            report_unknown_rule(walk, (TmSpan){source, offset, offset + (uint32_t)length}, allowance.rule);
        g_array_append_val(walk->allowances, allowance);
        at += length;
    }
}

static void read_comments(TmLoad *load, const TmElement *root, GArray *allowances) {
    const TmSource *source = root->source;
    CommentWalk walk = {.load = load, .allowances = allowances, .root = root, .next = root};
    if (!strstr(source->text, "map-lint"))
        return;
    for (TmTag tag = {0}; tm_next_tag(root->source, &tag);)
        if (tm_starts_with(source->text + tag.whole.start, "<!--"))
            read_comment(&walk, tag.whole.start, tag.whole.end);
}

/* An error never is: what map-lint passes, the loader must load. */
static bool is_allowed(const TmDiagnostic *diagnostic, const GArray *allowances, const char *const *allowed_rules) {
    if (diagnostic->shown.severity == TRIGMAP_SEVERITY_ERROR)
        return false;
    TmSpan span = diagnostic->span;
    for (guint i = 0; i < allowances->len; i++) {
        const Allowance *allowance = &g_array_index(allowances, Allowance, i);
        if (allowance->span.start <= span.start && span.start < allowance->span.end &&
            allowance->span.source == span.source && strcmp(allowance->rule, diagnostic->shown.rule) == 0)
            return true;
    }
    return allowed_rules && g_strv_contains(allowed_rules, diagnostic->shown.rule);
}

/* The one place that adds warnings. Any over the model need a whole map, which a load with an error lacks. */
static void add_warnings(TmLoad *load, GArray *allowances) {
    for (guint i = 0; i < load->documents->len; i++)
        read_comments(load, load->documents->pdata[i], allowances);
    if (tm_error_count(load->diagnostics) > 0 || (load->kind != TM_MAP_FILE && load->kind != TM_LIBRARY_FILE))
        return;
    size_t first = trigmap_diagnostics_count(load->diagnostics);
    tm_add_warnings(load);
    tm_warn_of_translations(load);
    tm_name_cells(load->tables, load->diagnostics, first);
}

GPtrArray *tm_lint_load(TmLoad *load, const char *const *allowed_rules) {
    g_autoptr(GArray) allowances = g_array_new(FALSE, FALSE, sizeof(Allowance));
    add_warnings(load, allowances);
    tm_diagnostics_sort(load->diagnostics);
    GPtrArray *kept = g_ptr_array_new();
    for (size_t i = 0; i < trigmap_diagnostics_count(load->diagnostics); i++) {
        TmDiagnostic *diagnostic = tm_diagnostic_at(load->diagnostics, i);
        if (!is_allowed(diagnostic, allowances, allowed_rules))
            g_ptr_array_add(kept, diagnostic);
    }
    return kept;
}
