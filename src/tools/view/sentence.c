/* Builds sentences from patterns with placeholders. */
#include "tools/view/sentence.h"
#include "tools/view/terms.h"

#include "base/fixed.h"

#include <string.h>

static const char *keep(TmView *view, GString *text) {
    const char *kept = tm_arena_copy(&view->arena, text->str, text->len + 1);
    g_string_free(text, TRUE);
    return kept;
}

/* A pattern has spaces round its placeholders, for names. Where a placeholder took Chinese words, they go. */
static void close_gaps(GString *text) {
    bool in_mark = false;
    gunichar before = 0;
    char *to = text->str;
    for (const char *at = text->str; *at != '\0';) {
        gunichar c = g_utf8_get_char(at);
        size_t length = (size_t)(g_utf8_next_char(at) - at);
        in_mark = c == TM_MARK_OPEN || (in_mark && c != TM_MARK_CLOSE);
        if (in_mark || c != ' ' || !g_unichar_iswide(before) || !g_unichar_iswide(g_utf8_get_char(at + 1)))
            to = (char *)memmove(to, at, length) + length;
        before = c;
        at += length;
    }
    g_string_truncate(text, (gsize)(to - text->str));
}

static void open_mark(GString *out, TmStyle style, int entry) {
    g_string_append_c(out, TM_MARK_OPEN);
    g_string_append_c(out, (char)style);
    if (entry >= 0)
        tm_int_format(out, entry);
    g_string_append_c(out, TM_MARK_TEXT);
}

void tm_append_plain(GString *out, const char *text) {
    for (const char *at = text; *at != '\0'; at++)
        if (*at >= TM_MARK_OPEN && *at <= TM_MARK_CLOSE)
            g_string_append(out, "\uFFFD");
        else
            g_string_append_c(out, *at);
}

TmSentence tm_styled(TmView *view, TmStyle style, const char *text, const TmDecl *link) {
    GString *out = g_string_new(NULL);
    open_mark(out, style, tm_view_entry(view, link));
    tm_append_plain(out, text);
    g_string_append_c(out, TM_MARK_CLOSE);
    const char *marked = keep(view, out);
    return tm_words(marked, marked);
}

/* What stands inside another declaration links to that one. */
static const TmDecl *home_of(const TmDecl *decl) {
    if (decl->category == TM_OPTIONS)
        return &((const TmOption *)decl)->preset->decl;
    if (decl->category == TM_LOCALS && ((const TmVariable *)decl)->storage == TM_INSTANCE)
        return &((const TmVariable *)decl)->behavior->decl;
    return decl;
}

static TmSentence styled_in_both(TmView *view, TmStyle style, const char *english, const char *chinese) {
    TmSentence said = tm_styled(view, style, english, NULL);
    if (chinese != english)
        said.in[TM_CHINESE] = tm_styled(view, style, chinese, NULL).in[TM_CHINESE];
    return said;
}

TmSentence tm_say_term(TmView *view, TmStyle style, const char *word) {
    return styled_in_both(view, style, word, tm_chinese_term(word));
}

TmSentence tm_say_param(const TmDecl *owner, const char *name) {
    return tm_words(name, owner->origin == TRIGMAP_BUILT_IN ? tm_chinese_term(name) : name);
}

TmSentence tm_say_name(TmView *view, const TmDecl *decl) {
    TmStyle style = decl->category == TM_OPTIONS ? TM_AS_VALUE : TM_AS_NAME;
    const TmDecl *home = home_of(decl);
    if (home->category != TM_LOCALS)
        return home->origin == TRIGMAP_BUILT_IN ? tm_say_term(view, style, decl->name)
                                                : tm_styled(view, style, decl->name, home);
    /* A local with a dot is a parameter of an event, as in event.unit. */
    const char *dot = strchr(decl->name, '.');
    if (dot == NULL)
        return styled_in_both(view, style, decl->name,
                              g_str_equal(decl->name, "it") ? tm_chinese_term("it") : decl->name);
    const char *event = tm_arena_printf(&view->arena, "%.*s", (int)(dot - decl->name), decl->name);
    return styled_in_both(view, style, decl->name,
                          tm_arena_printf(&view->arena, "%s.%s",
                                          g_str_equal(event, "event") ? tm_chinese_term(event) : event,
                                          tm_chinese_term(dot + 1)));
}

TmSentence tm_say_full_name(TmView *view, const TmDecl *decl) {
    return tm_styled(view, TM_AS_NAME, tm_decl_full_name(&view->arena, decl), decl);
}

/* == Patterns == */

typedef struct Filling {
    GString *out;
    TmLanguage language;
    TmPlaceholder *placeholders;
    size_t count;
    int entry; /* that the pattern's own words link to, or -1 */
} Filling;

/* The placeholder that opens here, or NULL. */
static TmPlaceholder *placeholder_at(const Filling *filling, const char *at) {
    if (*at != '{')
        return NULL;
    at += 1 + strspn(at + 1, " ");
    size_t length = strcspn(at, " }");
    for (size_t i = 0; i < filling->count && strchr(at, '}') != NULL; i++)
        if (strlen(filling->placeholders[i].name) == length && strncmp(filling->placeholders[i].name, at, length) == 0)
            return &filling->placeholders[i];
    return NULL;
}

/* The placeholder that decides about the bracketed part that opens here; NULL if the bracket is only a bracket. */
static const TmPlaceholder *optional_at(const Filling *filling, const char *at) {
    const char *end = *at == '[' ? strchr(at, ']') : NULL;
    const TmPlaceholder *placeholder = NULL;
    for (; end != NULL && at < end && (placeholder == NULL || placeholder->given); at++)
        placeholder = placeholder_at(filling, at) != NULL ? placeholder_at(filling, at) : placeholder;
    return placeholder;
}

static void append_words(const Filling *filling, const char *words, size_t length) {
    if (filling->entry >= 0)
        open_mark(filling->out, TM_AS_WORDS, filling->entry);
    g_string_append_len(filling->out, words, (gssize)length);
    if (filling->entry >= 0)
        g_string_append_c(filling->out, TM_MARK_CLOSE);
}

static void fill(const Filling *filling, const char *pattern) {
    const char *closing = NULL;
    for (const char *at = pattern; *at != '\0';) {
        TmPlaceholder *placeholder = placeholder_at(filling, at);
        const TmPlaceholder *optional = optional_at(filling, at);
        if ((*at == '{' || *at == '}') && at[1] == *at) {
            append_words(filling, at, 1);
            at += 2;
        } else if (placeholder != NULL) {
            g_string_append(filling->out, tm_is_said(placeholder->value) ? placeholder->value.in[filling->language]
                                                                         : placeholder->name);
            placeholder->used = true;
            at = strchr(at, '}') + 1;
        } else if (optional != NULL) {
            closing = strchr(at, ']');
            at = optional->given ? at + 1 : closing;
        } else if (at == closing) {
            at++;
        } else {
            size_t length = 1 + strcspn(at + 1, "{}[]");
            append_words(filling, at, length);
            at += length;
        }
    }
    if (filling->language == TM_CHINESE)
        close_gaps(filling->out);
}

TmSentence tm_say(TmView *view, TmSentence pattern, const TmSentence *parts, size_t count) {
    TmPlaceholder placeholders[] = {{.name = "a"}, {.name = "b"}, {.name = "c"}};
    for (size_t i = 0; i < count; i++) {
        placeholders[i].value = parts[i];
        placeholders[i].given = tm_is_said(parts[i]);
    }
    TmSentence said;
    for (int language = 0; language < TM_LANGUAGE_COUNT; language++) {
        Filling filling = {g_string_new(NULL), language, placeholders, count, -1};
        fill(&filling, pattern.in[language]);
        said.in[language] = keep(view, filling.out);
    }
    return said;
}

static void append_unused(const Filling *filling, const TmDecl *entry) {
    bool any = false;
    for (size_t i = 0; i < filling->count; i++) {
        TmPlaceholder *placeholder = &filling->placeholders[i];
        if (placeholder->given && !placeholder->used) {
            g_string_append_printf(filling->out, "%s%s: %s", any ? ", " : " (",
                                   tm_say_param(entry, placeholder->name).in[filling->language],
                                   placeholder->value.in[filling->language]);
            any = true;
        }
        placeholder->used = false;
    }
    g_string_append(filling->out, any ? ")" : "");
}

TmSentence tm_say_entry(TmView *view, const TmEntry *entry, TmPlaceholder *placeholders, size_t count) {
    TmSentence pattern = tm_choose_wording(entry->sentences);
    TmSentence said;
    for (int language = 0; language < TM_LANGUAGE_COUNT; language++) {
        Filling filling = {g_string_new(NULL), language, placeholders, count, tm_view_entry(view, &entry->decl)};
        if (tm_is_said(pattern))
            fill(&filling, pattern.in[language]);
        else
            g_string_append(filling.out, tm_say_name(view, &entry->decl).in[language]);
        append_unused(&filling, &entry->decl);
        said.in[language] = keep(view, filling.out);
    }
    return said;
}

TmSentence tm_choose_wording(const TmWording *wordings) {
    static const char *const codes[] = {[TM_ENGLISH] = "en", [TM_CHINESE] = "zh"};
    TmSentence chosen = {0};
    for (int language = 0; language < TM_LANGUAGE_COUNT; language++) {
        int best = -1;
        for (const TmWording *wording = wordings; wording != NULL; wording = wording->next) {
            const char *code = wording->language;
            bool related = strcspn(code, "-_") == 2 && g_ascii_strncasecmp(code, codes[language], 2) == 0;
            int closeness = related ? 1 + (code[2] == '\0') : 0;
            if (closeness > best) {
                best = closeness;
                chosen.in[language] = wording->text;
            }
        }
    }
    return chosen;
}

/* == Lists and plain text == */

GArray *tm_sentence_list_new(void) {
    return g_array_new(FALSE, FALSE, sizeof(TmSentence));
}

void tm_sentence_list_add(GArray *parts, TmSentence part) {
    g_array_append_val(parts, part);
}

TmSentence tm_join(TmView *view, GArray *parts, TmSentence between) {
    TmSentence said;
    for (int language = 0; language < TM_LANGUAGE_COUNT; language++) {
        GString *out = g_string_new(NULL);
        for (guint i = 0; i < parts->len; i++) {
            g_string_append(out, i > 0 ? between.in[language] : "");
            g_string_append(out, g_array_index(parts, TmSentence, i).in[language]);
        }
        said.in[language] = keep(view, out);
    }
    g_array_unref(parts);
    return said;
}

TmSentence tm_capitalise(TmView *view, TmSentence sentence) {
    const char *english = sentence.in[TM_ENGLISH];
    bool in_linked_words = english[0] == TM_MARK_OPEN && english[1] == TM_AS_WORDS;
    const char *first = in_linked_words ? strchr(english, TM_MARK_TEXT) + 1 : english;
    if (g_ascii_islower(*first))
        sentence.in[TM_ENGLISH] = tm_arena_printf(&view->arena, "%.*s%c%s", (int)(first - english), english,
                                                  g_ascii_toupper(*first), first + 1);
    return sentence;
}

void tm_append_unmarked(GString *out, const char *marked) {
    bool in_head = false;
    for (const char *at = marked; *at != '\0'; at++) {
        in_head = in_head || *at == TM_MARK_OPEN;
        if (!in_head && *at != TM_MARK_CLOSE)
            g_string_append_c(out, *at);
        in_head = in_head && *at != TM_MARK_TEXT;
    }
}

json_t *tm_sentence_json(TmSentence sentence) {
    json_t *texts = json_array();
    json_array_append_new(texts, tm_json_text(sentence.in[TM_ENGLISH]));
    if (strcmp(sentence.in[TM_ENGLISH], sentence.in[TM_CHINESE]) != 0)
        json_array_append_new(texts, tm_json_text(sentence.in[TM_CHINESE]));
    return texts;
}
