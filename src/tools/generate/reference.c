/* Writes the reference, as Markdown, from the skeleton and the vocabularies. */
#include "tools/generate/generate.h"

#include "load/grammar/grammar.h"
#include "load/grammar/words.h"

enum { MOST_LISTED = 12 };

typedef struct Page {
    GString *out;
    const TmGrammar *grammar;
    const char *language;
    GPtrArray *vocabularies;
    char *section;     /* the heading that was written last */
    GString *contents; /* links to the headings */
} Page;

/* == Text == */

/* Whether its backticks can only make code spans that end where they seem to, in a table too. */
static bool has_safe_code(const char *text) {
    bool open = false;
    for (const char *tick = strchr(text, '`'); tick != NULL; tick = strchr(tick + 1, '`'))
        open = !open;
    return !open && strstr(text, "``") == NULL && strchr(text, '|') == NULL;
}

/* Text from a vocabulary has no markup but `code`. It is on one line. */
static void put_text(Page *page, const char *text) {
    bool takes_code = has_safe_code(text);
    bool in_code = false;
    const char *list_mark = text + strspn(text, "0123456789");
    for (const char *at = text; *at != '\0'; at++) {
        bool starts_list = at == list_mark && strchr(at == text ? "-+=" : ".)", *at) != NULL;
        if (*at == '`' && takes_code)
            in_code = !in_code;
        else if (!in_code && (starts_list || strchr("\\`*_[]<>|&#~", *at) != NULL))
            g_string_append_c(page->out, '\\');
        g_string_append_c(page->out, *at);
    }
}

static void put_code(Page *page, const char *text) {
    g_autofree char *line = tm_one_line(text);
    g_autofree char *code = g_strdup_printf("`%s`", line);
    if (strpbrk(line, "`|") == NULL) {
        put_text(page, *line != '\0' ? code : "");
        return;
    }
    for (const char *at = line; *at != '\0'; at++)
        g_string_append_printf(page->out, g_ascii_ispunct(*at) ? "\\%c" : "%c", *at);
}

/* The skeleton's phrase with this id or English wording, in the page's language if it has that. */
static const char *say(const Page *page, const char *english) {
    g_autofree char *base = g_ascii_strdown(page->language, (gssize)strcspn(page->language, "-_"));
    for (const TmElement *part = page->grammar->skeleton->children; part != NULL; part = part->next)
        if (tm_is_named(part, "phrase") && (tm_value_is(part, "id", english) || tm_value_is(part, "en", english)))
            return tm_value_of(part, tm_attribute(part, base) != NULL ? base : "en");
    return english;
}

static void put(Page *page, const char *markdown) {
    g_string_append(page->out, markdown);
}

static void put_wording(Page *page, const char *before, const TmElement *source, const char *tag, const char *after) {
    g_autofree char *text = tm_wording(source, tag, page->language);
    if (text == NULL)
        return;
    put(page, before);
    put_text(page, text);
    put(page, after);
}

/* The anchor is made as GitHub and its like make it. */
static void link_section(Page *page, const char *heading) {
    g_string_append_printf(page->contents, "%s[%s](#", page->contents->len > 0 ? " ·\n" : "\n", heading);
    for (const char *at = heading; *at != '\0'; at++)
        if (*at != '/')
            g_string_append_c(page->contents, *at == ' ' ? '-' : g_ascii_tolower(*at));
    g_string_append_c(page->contents, ')');
}

/* Starts a section, unless it is the current one. */
static void enter_section(Page *page, const char *title, const char *family) {
    bool has_family = family != NULL && strcmp(family, title) != 0;
    char *section =
        has_family ? g_strdup_printf("%s / %s", say(page, title), say(page, family)) : g_strdup(say(page, title));
    if (g_strcmp0(section, page->section) != 0) {
        g_string_append_printf(page->out, "\n## %s\n", section);
        link_section(page, section);
    }
    g_free(page->section);
    page->section = section;
}

/* == Tables == */

static void start_table(Page *page, const char *columns) {
    g_auto(GStrv) titles = tm_words_split(columns);
    put(page, "\n|");
    for (char **title = titles; *title != NULL; title++)
        g_string_append_printf(page->out, " %s |", say(page, *title));
    put(page, "\n|");
    for (char **title = titles; *title != NULL; title++)
        put(page, "---|");
    put(page, "\n");
}

#define TYPED_COLUMNS "Name Type Default Meaning"

/* A row of TYPED_COLUMNS. The remark, if there is one, stands in place of the default. A place may be for
 * one type only. */
static void put_row(Page *page, const TmElement *source, const char *remark, const char *type_of_place) {
    put(page, "| ");
    put_code(page, tm_value_of(source, "name"));
    put(page, " | ");
    g_auto(GStrv) words = tm_words_split(tm_value_of(source, "words"));
    for (char **word = words; *word != NULL; word++)
        g_string_append_printf(page->out, "%s`%s`", word == words ? "" : ", ", *word);
    put_code(page, tm_value_of(source, "type"));
    if (type_of_place != NULL && tm_value_is(source, "type", "place")) {
        put(page, ": ");
        put_code(page, type_of_place);
    }
    put(page, " | ");
    if (remark != NULL)
        put(page, say(page, remark));
    else
        put_code(page, tm_value_of(source, "value"));
    put(page, " |");
    put_wording(page, " ", source, "doc", "");
    put(page, " |\n");
}

/* Nothing if it has no such children. */
static void put_members(Page *page, const TmElement *parent, const char *kind) {
    if (tm_child(parent, kind) != NULL)
        start_table(page, TYPED_COLUMNS);
    for (const TmElement *child = parent->children; child != NULL; child = child->next) {
        bool is_required = tm_is_named(child, "param") && tm_attribute(child, "value") == NULL;
        if (tm_is_named(child, kind))
            put_row(page, child, is_required ? "required" : NULL, NULL);
    }
}

/* == Elements == */

static const char *remark_on(const TmAttributeRule *attribute) {
    if (attribute->is_filter)
        return "filter";
    if (attribute->value != NULL)
        return NULL;
    return attribute->required || attribute->else_self ? "required" : "optional";
}

static void put_child_rule(Page *page, const TmChildRule *children) {
    const TmGroup *group = children->group;
    bool by_noun = group->noun != NULL && (group->entries != NULL || group->members->len > MOST_LISTED);
    if (by_noun)
        put(page, say(page, group->noun));
    for (guint i = 0; !by_noun && i < group->members->len; i++)
        g_string_append_printf(page->out, "%s`<%s>`", i > 0 ? ", " : "",
                               ((const TmElementRule *)group->members->pdata[i])->name);
    if (children->min > 0)
        g_string_append_printf(page->out, " (%s %u%s", say(page, "at least"), children->min,
                               children->single ? ", " : ")");
    if (children->single)
        g_string_append_printf(page->out, "%s%s)", children->min > 0 ? "" : " (", say(page, "at most one"));
}

static void put_parents(Page *page, const TmElementRule *rule) {
    g_autoptr(GString) named = g_string_new(NULL);
    for (guint i = 0; i < page->grammar->parents->len; i++) {
        const TmElementRule *parent = page->grammar->parents->pdata[i];
        bool is_elsewhere = rule->only_in != NULL &&
                            strcmp(tm_value_of(rule->source, "family"), tm_value_of(parent->source, "family")) != 0;
        if (tm_child_rule(parent, NULL, rule->name, NULL) != rule || is_elsewhere ||
            tm_words_have(named->str, parent->name))
            continue;
        if (named->len == 0)
            g_string_append_printf(page->out, "\n%s ", say(page, "In:"));
        g_string_append_printf(page->out, "%s`<%s>`", named->len > 0 ? ", " : "", parent->name);
        g_string_append_printf(named, "%s ", parent->name);
    }
    if (g_ptr_array_find(tm_grammar_group(page->grammar, "filters")->members, rule, NULL))
        g_string_append_printf(page->out, ", %s", say(page, "an event"));
    if (named->len > 0)
        put(page, "\n");
}

static void put_description(Page *page, const TmElement *source) {
    put_wording(page, "\n> ", source, "sentence", "\n");
    put_wording(page, "\n", source, "doc", "\n");
    if (tm_value_is(source, "from_host", "true"))
        g_string_append_printf(page->out, "\n%s\n", say(page, "The game may raise it."));
    bool is_games_function = tm_is_named(source, "function") && !source->source->embedded;
    if ((is_games_function && !tm_value_is(source, "watchable", "true")) || tm_value_is(source, "reads", "unwatched") ||
        tm_value_is(source, "reads", "random"))
        g_string_append_printf(page->out, "\n%s\n", say(page, "A watch that reads it needs `poll`."));
}

static void put_element(Page *page, const TmElementRule *rule) {
    g_string_append_printf(page->out, "\n### `<%s>`\n", rule->name);
    put_description(page, rule->source);
    if (rule->attribute_count > 0)
        start_table(page, TYPED_COLUMNS);
    for (uint32_t i = 0; i < rule->attribute_count; i++)
        put_row(page, rule->attributes[i].source, remark_on(&rule->attributes[i]),
                tm_value_of(rule->source, "answers"));
    if (rule->child_count > 0 || rule->has_text) {
        g_string_append_printf(page->out, "\n%s %s", say(page, "May hold:"), rule->has_text ? say(page, "text") : "");
        for (uint32_t i = 0; i < rule->child_count; i++) {
            put(page, i > 0 ? "; " : "");
            put_child_rule(page, &rule->children[i]);
        }
        put(page, "\n");
    }
    if (rule->is_clause || rule->source->parent == page->grammar->skeleton)
        put_parents(page, rule);
}

/* == What a vocabulary declares == */

static void put_entry(Page *page, const TmElement *entry) {
    g_autofree char *written = tm_one_line(tm_value_of(entry, "name"));
    g_autofree char *name = g_utf8_normalize(written, -1, G_NORMALIZE_NFC);
    g_autofree char *group = g_strconcat(entry->name, "s", NULL);
    const TmElementRule *rule = g_hash_table_lookup(tm_grammar_group(page->grammar, group)->names, name);
    put_element(page, rule != NULL ? rule : g_hash_table_lookup(page->grammar->ids, name));
}

static void put_function(Page *page, const TmElement *function) {
    g_autoptr(GString) call = g_string_new(tm_value_of(function, "name"));
    g_string_append_c(call, '(');
    for (const TmElement *param = function->children; param != NULL; param = param->next)
        if (tm_is_named(param, "param"))
            g_string_append_printf(call, "%s%s", g_str_has_suffix(call->str, "(") ? "" : ", ",
                                   tm_value_of(param, "name"));
    g_string_append_printf(call, "): %s", tm_value_of(function, "type"));
    put(page, "\n### ");
    put_code(page, call->str);
    put(page, "\n");
    put_description(page, function);
    put_members(page, function, "param");
}

static void put_type(Page *page, const TmElement *type) {
    put(page, "\n### ");
    put_code(page, tm_value_of(type, "name"));
    put(page, "\n");
    put_description(page, type);
    put_members(page, type, "field");
    if (tm_child(type, "option") != NULL)
        start_table(page, "Name Id Meaning");
    unsigned place = 0;
    for (const TmElement *option = type->children; option != NULL; option = option->next) {
        if (!tm_is_named(option, "option"))
            continue;
        g_autofree char *by_place = g_strdup_printf("%u", place++);
        put(page, "| ");
        put_code(page, tm_value_of(option, "name"));
        put(page, " | ");
        put_code(page, tm_attribute(option, "id") != NULL ? tm_value_of(option, "id") : by_place);
        put(page, " |");
        put_wording(page, " ", option, "doc", "");
        put(page, " |\n");
    }
}

static void put_valued(Page *page, const TmElement *declaration) {
    if (!g_str_has_suffix(page->out->str, " |\n"))
        start_table(page, TYPED_COLUMNS);
    put_row(page, declaration, tm_value_is(declaration, "read_only", "true") ? "read only" : NULL, NULL);
}

typedef struct Section {
    const char *title;
    const char *kinds;
    bool of_player;
    void (*put)(Page *page, const TmElement *declaration);
} Section;

static const Section sections[] = {
    {"Events", "event", false, put_entry},
    {"Actions", "action", false, put_entry},
    {"Orders", "order", false, put_entry},
    {"Functions", "function", false, put_function},
    {"Types", "preset id_type record", false, put_type},
    {"Unit fields", "property", false, put_valued},
    {"Player fields", "property", true, put_valued},
    {"Constants", "constant", false, put_valued},
    {"Tags", "tag", false, put_type},
    {"Unit types", "unit_type", false, put_type},
};

static void put_section(Page *page, const Section *section) {
    for (guint i = 0; i < page->vocabularies->len; i++) {
        const TmElement *vocabulary = page->vocabularies->pdata[i];
        for (const TmElement *part = vocabulary->children; part != NULL; part = part->next) {
            if (!tm_words_have(section->kinds, part->name) || tm_value_is(part, "of", "player") != section->of_player)
                continue;
            enter_section(page, section->title, tm_value_of(part, "family"));
            section->put(page, part);
        }
    }
}

static void put_title(Page *page) {
    g_string_append_printf(page->out, "# %s", say(page, "Reference"));
    for (guint i = 0; i < page->vocabularies->len; i++) {
        const TmElement *vocabulary = page->vocabularies->pdata[i];
        g_autofree char *name = tm_one_line(tm_value_of(vocabulary, "name"));
        if (*name != '\0' && !vocabulary->source->embedded) {
            put(page, " / ");
            put_text(page, name);
        }
    }
    g_string_append_printf(page->out, "\n\n%s\n\n%s\n", say(page, "origin"), say(page, "key"));
    for (guint i = 0; i < page->vocabularies->len; i++)
        put_wording(page, "\n", page->vocabularies->pdata[i], "doc", "\n");
}

void tm_write_reference(GString *out, const TmLoad *load, const char *language) {
    g_autoptr(GPtrArray) built_in = g_ptr_array_new();
    g_ptr_array_add(built_in, load->built_in);
    g_autoptr(GString) contents = g_string_new(NULL);
    bool is_games = load->vocabularies->len > 0;
    Page page = {out, load->grammar, language, is_games ? load->vocabularies : built_in, NULL, contents};
    put_title(&page);
    size_t title_end = out->len;
    for (guint i = 0; !is_games && i < page.grammar->parents->len; i++) {
        const TmElementRule *rule = page.grammar->parents->pdata[i];
        if (rule->source->parent != page.grammar->skeleton)
            continue;
        enter_section(&page, tm_value_of(rule->source, "family"), NULL);
        put_element(&page, rule);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++)
        put_section(&page, &sections[i]);
    if (contents->len > 0)
        g_string_insert(out, (gssize)title_end, g_string_append_c(contents, '\n')->str);
    g_free(page.section);
}
