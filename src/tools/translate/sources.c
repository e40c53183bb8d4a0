/* Joins a map's texts and unit types to their elements, and to their rows in translators' tables. */
#include "tools/translate/sources.h"

#include "load/grammar/words.h"

static const char *first_byte(TmSource *source, uint32_t start) {
    return source->text + start;
}

static void index_element(GHashTable *elements, const TmElement *element) {
    if (tm_is_named(element, "text") || tm_is_named(element, "unit_type"))
        g_hash_table_insert(elements, (char *)first_byte(element->source, element->start), (TmElement *)element);
}

static void add_texts(TmLoad *load, trigmap_category category, GHashTable *elements, GPtrArray *texts) {
    for (uint32_t id = 1; id <= tm_map_count(load->map, category); id++) {
        const TmDecl *decl = tm_map_get(load->map, category, id);
        bool is_type = category == TRIGMAP_UNIT_TYPES;
        const TmWording *wordings =
            is_type ? ((const TmUnitType *)decl)->names : ((const TmRoutine *)decl)->translations;
        if ((!is_type && wordings == NULL) || decl->whole.source->embedded ||
            tm_map_find(load->map, category, decl->name) != decl)
            continue;
        TmSourceText *text = TM_NEW(&load->arena, TmSourceText);
        const TmElement *element = g_hash_table_lookup(elements, first_byte(decl->whole.source, decl->whole.start));
        const TmElement *first = element != NULL ? tm_child(element, "in") : NULL;
        *text = (TmSourceText){decl, element, wordings,
                               first == NULL         ? decl->name
                               : first->text != NULL ? first->text
                                                     : "",
                               NULL};
        g_ptr_array_add(texts, text);
    }
}

static void add_rows(TmLoad *load, const GPtrArray *texts) {
    g_autoptr(GHashTable) by_decl = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < texts->len; i++)
        g_hash_table_insert(by_decl, (TmDecl *)((TmSourceText *)texts->pdata[i])->decl, texts->pdata[i]);
    for (const TmTranslations *table = load->translations; table != NULL; table = table->next) {
        for (uint32_t i = 0; i < table->row_count; i++) {
            TmSourceText *text = g_hash_table_lookup(by_decl, table->rows[i].decl);
            GSList *link = TM_NEW(&load->arena, GSList);
            link->data = &table->rows[i];
            if (text != NULL)
                text->rows = g_slist_concat(text->rows, link);
        }
    }
}

GPtrArray *tm_source_texts(TmLoad *load) {
    g_autoptr(GHashTable) elements = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < load->documents->len; i++)
        for (const TmElement *child = ((TmElement *)load->documents->pdata[i])->children; child; child = child->next)
            index_element(elements, child);
    GPtrArray *texts = g_ptr_array_new();
    add_texts(load, TRIGMAP_MAP_FUNCTIONS, elements, texts);
    add_texts(load, TRIGMAP_UNIT_TYPES, elements, texts);
    add_rows(load, texts);
    return texts;
}

const TmElement *tm_inline_translation(const TmSourceText *text, const char *language) {
    const TmElement *first = text->element != NULL ? tm_child(text->element, "in") : NULL;
    for (const TmElement *child = first != NULL ? first->next : NULL; child != NULL; child = child->next) {
        g_autofree char *own = tm_one_line(tm_is_named(child, "in") ? tm_value_of(child, "lang") : NULL);
        if (g_ascii_strcasecmp(own, language) == 0 && child->text != NULL)
            return child;
    }
    return NULL;
}

bool tm_is_source_language(const TmSourceText *text, const char *language) {
    return text->wordings != NULL && g_ascii_strcasecmp(text->wordings->language, language) == 0;
}

bool tm_wordings_differ(const char *one, const char *other) {
    g_autofree char *first = tm_one_line(one);
    g_autofree char *second = tm_one_line(other);
    return strcmp(first, second) != 0;
}

const char *tm_earlier_source(TmArena *arena, const TmSourceText *text, const TmTranslatedRow *row,
                              const TmLanguageColumn *column) {
    const char *earlier = tm_wording_in(arena, row->row, &column->outdated);
    earlier = earlier[0] != '\0' ? earlier : tm_wording_in(arena, row->row, &row->table->source);
    bool is_translated = tm_cell_in(row->row, &column->wording).text[0] != '\0';
    return is_translated && earlier[0] != '\0' && tm_wordings_differ(earlier, text->source) ? earlier : NULL;
}

bool tm_template_has_words(const char *template) {
    bool in_braces = false, in_quotes = false;
    for (const char *at = template; *at != '\0'; at = g_utf8_next_char(at))
        if (!in_braces && *at == '{' && at[1] == '{')
            at++;
        else if (in_braces && *at == '\'')
            in_quotes = !in_quotes;
        else if (!in_quotes && (*at == '{' || *at == '}'))
            in_braces = *at == '{';
        else if ((!in_braces || in_quotes) && g_unichar_isalpha(g_utf8_get_char(at)))
            return true;
    return false;
}

static void find_nameless(const TmElement *element, GArray *spans) {
    static const char *const showing[] = {"message", "add_objective", "show_button", NULL};
    const TmAttribute *text = tm_name_among(element->name, showing) ? tm_attribute(element, "text") : NULL;
    if (text != NULL && tm_template_has_words(text->value)) {
        TmSpan span = {element->source, text->value_start, text->value_end};
        g_array_append_val(spans, span);
    }
    for (const TmElement *child = element->children; child != NULL; child = child->next)
        find_nameless(child, spans);
}

GArray *tm_nameless_texts(const TmLoad *load) {
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(TmSpan));
    for (guint i = 0; i < load->documents->len; i++)
        if (!((const TmElement *)load->documents->pdata[i])->source->embedded)
            find_nameless(load->documents->pdata[i], spans);
    return spans;
}
