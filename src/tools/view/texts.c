/* Numbers sentences, so that a page holds each once. */
#include "tools/view/texts.h"

#include "base/fixed.h"
#include "base/names.h"

#include <string.h>

struct TmTexts {
    TmArena arena;
    GHashTable *numbers; /* from a sentence's key to its number, plus one */
    GArray *sentences;
    GString *key;
};

TmTexts *tm_texts_new(void) {
    TmTexts *texts = g_new0(TmTexts, 1);
    texts->numbers = tm_name_table_new();
    texts->sentences = tm_sentence_list_new();
    texts->key = g_string_new(NULL);
    tm_texts_add(texts, tm_words("", ""));
    return texts;
}

void tm_texts_free(TmTexts *texts) {
    g_hash_table_unref(texts->numbers);
    g_array_unref(texts->sentences);
    g_string_free(texts->key, TRUE);
    tm_arena_free(&texts->arena);
    g_free(texts);
}

/* The key is the English, and any Chinese after two closing marks, which no sentence has side by side. */
uint32_t tm_texts_add(TmTexts *texts, TmSentence sentence) {
    static const char between[] = {TM_MARK_CLOSE, TM_MARK_CLOSE, '\0'};
    const char *english = sentence.in[TM_ENGLISH];
    bool same = strcmp(english, sentence.in[TM_CHINESE]) == 0;
    g_string_assign(texts->key, english);
    if (!same)
        g_string_append(g_string_append(texts->key, between), sentence.in[TM_CHINESE]);
    uint32_t found = GPOINTER_TO_UINT(g_hash_table_lookup(texts->numbers, texts->key->str));
    if (found != 0)
        return found - 1;
    char *key = tm_arena_copy(&texts->arena, texts->key->str, texts->key->len + 1);
    size_t length = strlen(english);
    tm_sentence_list_add(texts->sentences, same ? tm_words(key, key)
                                                : tm_words(tm_arena_copy(&texts->arena, english, length + 1),
                                                           key + length + strlen(between)));
    g_hash_table_insert(texts->numbers, key, GUINT_TO_POINTER(texts->sentences->len));
    return texts->sentences->len - 1;
}

TmSentence tm_texts_at(const TmTexts *texts, uint32_t number) {
    return g_array_index(texts->sentences, TmSentence, number);
}

void tm_write_texts(GString *out, const char *member, const TmTexts *texts) {
    tm_json_open_array(out, member);
    for (guint i = 0; i < texts->sentences->len; i++)
        tm_json_add_item(out, tm_sentence_json(tm_texts_at(texts, i)));
    g_string_append_c(out, ']');
}

void tm_write_numbers(GString *out, const int64_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (out->str[out->len - 1] != '[')
            g_string_append_c(out, ',');
        tm_int_format(out, numbers[i]);
    }
}
