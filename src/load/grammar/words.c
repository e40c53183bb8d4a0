/* Reads the words of the skeleton and the vocabularies: attributes, lists of names, docs and sentences. */
#include "load/grammar/words.h"

#include <libxml/chvalid.h>

#define SPACES " \t\r\n"

const char *tm_value_of(const TmElement *element, const char *name) {
    const TmAttribute *attribute = tm_attribute(element, name);
    return attribute != NULL ? attribute->value : NULL;
}

bool tm_value_is(const TmElement *element, const char *name, const char *word) {
    const char *value = tm_value_of(element, name);
    if (value == NULL)
        return false;
    value += strspn(value, SPACES);
    if (!g_str_has_prefix(value, word))
        return false;
    value += strlen(word);
    return value[strspn(value, SPACES)] == '\0';
}

bool tm_words_have(const char *list, const char *word) {
    while (list != NULL && *list != '\0') {
        size_t length = strcspn(list, SPACES);
        if (length == strlen(word) && strncmp(list, word, length) == 0)
            return true;
        list += length + strspn(list + length, SPACES);
    }
    return false;
}

char **tm_words_split(const char *list) {
    g_autofree char *line = tm_one_line(list);
    return g_strsplit(line, " ", -1);
}

char *tm_one_line(const char *text) {
    GString *line = g_string_new(NULL);
    while (text != NULL && *(text += strspn(text, SPACES)) != '\0') {
        size_t length = strcspn(text, SPACES);
        if (line->len > 0)
            g_string_append_c(line, ' ');
        g_string_append_len(line, text, (gssize)length);
        text += length;
    }
    return g_string_free(line, FALSE);
}

/* Not xmlValidateNCName(), which takes more in later versions of libxml2: a vocabulary must load everywhere or nowhere.
 */
bool tm_is_xml_name(const char *name) {
    for (const char *at = name; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        bool can_start = c == '_' || xmlIsBaseCharQ(c) || xmlIsIdeographicQ(c);
        if (!can_start && (at == name || !(xmlIsDigitQ(c) || xmlIsCombiningQ(c) || xmlIsExtenderQ(c))))
            return false;
    }
    return *name != '\0' && strcmp(name, "xmlns") != 0;
}

enum { NO_WORDING, OTHER_LANGUAGE, PLAIN_ATTRIBUTE, SAME_BASE, SAME_LANGUAGE };

static int closeness(const char *offered, const char *wanted) {
    if (offered == NULL)
        return OTHER_LANGUAGE;
    offered += strspn(offered, SPACES);
    if (g_ascii_strcasecmp(offered, wanted) == 0)
        return SAME_LANGUAGE;
    size_t base = strcspn(wanted, "-_");
    bool same = base == strcspn(offered, "-_" SPACES) && g_ascii_strncasecmp(offered, wanted, base) == 0;
    return same ? SAME_BASE : OTHER_LANGUAGE;
}

char *tm_wording(const TmElement *declaration, const char *tag, const char *language) {
    const char *text = tm_value_of(declaration, tag);
    int best = text != NULL ? PLAIN_ATTRIBUTE : NO_WORDING;
    for (const TmElement *child = declaration->children; child != NULL; child = child->next) {
        if (!tm_is_named(child, tag) || child->text == NULL)
            continue;
        int rank = closeness(tm_value_of(child, "lang"), language);
        if (rank > best) {
            best = rank;
            text = child->text;
        }
    }
    return text != NULL ? tm_one_line(text) : NULL;
}

void tm_list_item(GString *out, size_t index, size_t count, const char *last_word, const char *format, ...) {
    if (index > 0 && index + 1 < count)
        g_string_append(out, ", ");
    else if (index > 0)
        g_string_append_printf(out, " %s ", last_word);
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(out, format, arguments);
    va_end(arguments);
}
