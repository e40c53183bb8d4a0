/* Makes texts in all their languages, and finds the wording for a reader. */
#include "model/texts.h"

#include <inttypes.h>
#include <string.h>

/* == Reading == */

const char *tm_translation_wording(const char *language) {
    return language + strlen(language) + 1;
}

const char *tm_first_translation(const TmText *text) {
    return tm_text_is_translated(text) ? text->bytes + text->length + 1 : NULL;
}

const char *tm_next_translation(const TmText *text, const char *language) {
    const char *next = tm_translation_wording(tm_translation_wording(language));
    return next <= text->bytes + text->size ? next : NULL;
}

typedef enum Fit { NO_FIT, BASE_FIT, EXACT_FIT } Fit;

static Fit fit_of(const char *offered, const char *wanted) {
    size_t length = strlen(offered);
    if (g_ascii_strncasecmp(offered, wanted, length) != 0)
        return NO_FIT;
    if (wanted[length] == '\0')
        return EXACT_FIT;
    return length == strcspn(wanted, "-") ? BASE_FIT : NO_FIT;
}

static const char *wording_in(const char *bytes, size_t size, const char *language) {
    const char *best = bytes;
    for (const char *at = tm_translation_wording(bytes); at <= bytes + size;) {
        const char *wording = tm_translation_wording(at);
        Fit fit = fit_of(at, language);
        if (fit == EXACT_FIT)
            return wording;
        best = fit == BASE_FIT ? wording : best;
        at = tm_translation_wording(wording);
    }
    return best;
}

const char *tm_text_in(const TmText *text, const char *language) {
    return language != NULL && tm_text_is_translated(text) ? wording_in(text->bytes, text->size, language)
                                                           : tm_text_bytes(text);
}

bool tm_wordings_fit(const char *bytes, size_t size, uint64_t limit) {
    for (size_t at = 0; size - at > limit;) {
        const char *end = memchr(bytes + at, '\0', (size_t)limit + 1);
        if (end == NULL)
            return false;
        at = (size_t)(end - bytes) + 1;
    }
    return true;
}

/* == Making == */

static void add_language(GPtrArray **languages, const char *language) {
    if (*languages == NULL)
        *languages = g_ptr_array_new();
    guint low = 0;
    for (guint high = (*languages)->len; low < high;) {
        guint middle = (low + high) / 2;
        int order = g_ascii_strcasecmp((*languages)->pdata[middle], language);
        if (order == 0)
            return;
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    g_ptr_array_insert(*languages, (gint)low, (char *)language);
}

void tm_add_languages(GPtrArray **languages, const TmText *text) {
    for (const char *language = tm_first_translation(text); language != NULL;
         language = tm_next_translation(text, language))
        add_language(languages, language);
}

void tm_append_translation(GString *out, const char *language, const char *wording) {
    g_string_append(g_string_append_c(out, '\0'), language);
    g_string_append(g_string_append_c(out, '\0'), wording);
}

/* Languages come in sorted order, so the one that this falls back on is there already. */
static void add_unless_same(GString *out, const char *language, const char *wording) {
    if (strcmp(wording_in(out->str, out->len, language), wording) != 0)
        tm_append_translation(out, language, wording);
}

static void format_parts(const TmValueContext *context, GString *out, const TmExpr *template, const TmSlot *args,
                         size_t limit) {
    for (uint32_t i = 0; i < template->arg_count && out->len <= limit; args += template->args[i++]->type->width)
        tm_value_format(context, out, template->args[i]->type, args, limit);
}

void tm_make_template_text(const TmValueContext *context, GString *out, const TmExpr *template, const TmSlot *args,
                           size_t limit) {
    g_autoptr(GPtrArray) languages = NULL;
    TmValueContext reader = *context;
    reader.language = NULL;
    reader.shows_names = true;
    reader.languages = &languages;
    format_parts(&reader, out, template, args, limit);
    if (languages == NULL || out->len > limit)
        return;
    reader.languages = NULL;
    g_autoptr(GString) wording = g_string_new(NULL);
    for (guint i = 0; i < languages->len && wording->len <= limit; i++) {
        reader.language = languages->pdata[i];
        format_parts(&reader, g_string_truncate(wording, 0), template, args, limit);
        add_unless_same(out, reader.language, wording->str);
    }
}

static const TmText *text_for(const TmWording *wording, const TmSlot *texts, const char *language) {
    const TmText *best = texts->text;
    for (; wording != NULL; wording = wording->next, texts++) {
        Fit fit = fit_of(wording->language, language);
        if (fit == EXACT_FIT)
            return texts->text;
        best = fit == BASE_FIT ? texts->text : best;
    }
    return best;
}

void tm_make_translated_text(GString *out, const TmWording *wordings, const TmSlot *texts) {
    g_autoptr(GPtrArray) languages = g_ptr_array_new();
    const TmSlot *text = texts;
    for (const TmWording *wording = wordings; wording != NULL; wording = wording->next, text++) {
        add_language(&languages, wording->language);
        tm_add_languages(&languages, text->text);
    }
    g_string_append(out, tm_text_bytes(texts->text));
    for (guint i = 0; i < languages->len; i++) {
        const char *language = languages->pdata[i];
        add_unless_same(out, language, tm_text_in(text_for(wordings, texts, language), language));
    }
}

void tm_make_clock_text(GString *out, int64_t duration) {
    int64_t seconds = duration / 1000;
    g_string_append_printf(out, "%s%02" PRId64 ":%02" PRId64, seconds < 0 ? "-" : "", ABS(seconds) / 60,
                           ABS(seconds) % 60);
}
