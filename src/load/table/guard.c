/* Adds and removes the apostrophes that keep a spreadsheet from working on a text. */
#include "load/table/guard.h"

#include "load/table/numbers.h"

static bool starts_formula(const char *text) {
    return *text != '\0' && g_utf8_strchr("=+-@＝＋－＠", -1, g_utf8_get_char(text)) != NULL;
}

static bool starts_with_month(const char *text) {
    static const char *const months[] = {"jan", "feb", "mar", "apr", "may", "mai", "jun", "jul",
                                         "aug", "sep", "oct", "okt", "nov", "dec", "dez"};
    for (size_t i = 0; i < G_N_ELEMENTS(months); i++)
        if (g_ascii_strncasecmp(text, months[i], 3) == 0)
            return true;
    return false;
}

/* Whether a spreadsheet may take it for a number, a date, a time, a truth or an error. */
static bool looks_like_value(const char *text) {
    enum { LONGEST_VALUE = 32, LONGEST_WORD = 3 };
    int64_t truth = 0;
    size_t length = strlen(text);
    if (tm_is_spreadsheet_error(text) || (length > LONGEST_WORD && tm_parse_truth(text, &truth) == TM_CELL_IS_FINE))
        return true;
    bool has_digit = false;
    for (const char *at = text; *at != '\0' && length <= LONGEST_VALUE; at = g_utf8_next_char(at))
        has_digit |= g_unichar_isdigit(g_utf8_get_char(at));
    return has_digit && strchr(text, '{') == NULL &&
           (!g_unichar_isalpha(g_utf8_get_char(text)) || starts_with_month(text));
}

/* A spreadsheet that expects another delimiter starts cells in the middle of ours. A text's own apostrophes at such a
 * place get one more, so that they aren't taken for the guard. */
static bool needs_guard(const char *text, const char *at) {
    if (at > text && strchr(",;\t\n", at[-1]) == NULL)
        return false;
    const char *rest = at + strspn(at, "'");
    return starts_formula(rest) || (at == text && looks_like_value(rest));
}

void tm_append_guarded(GString *out, const char *text) {
    for (const char *at = text; *at != '\0'; at++) {
        if (needs_guard(text, at))
            g_string_append_c(out, '\'');
        g_string_append_c(out, *at);
    }
}

const char *tm_unguard(TmArena *arena, TmCell cell, const uint32_t **offsets) {
    size_t length = strlen(cell.text), kept = 0;
    char *text = tm_arena_take(arena, length + 1);
    uint32_t *places = offsets != NULL ? (uint32_t *)tm_cell_offsets(arena, cell) : NULL;
    /* The first guard was chosen for the text without the others, so it is judged last. */
    for (size_t i = 0; i <= length; i++) {
        if (i > 0 && cell.text[i] == '\'' && needs_guard(cell.text, cell.text + i))
            continue;
        if (places != NULL)
            places[kept] = places[i];
        text[kept++] = cell.text[i];
    }
    size_t first = text[0] == '\'' && needs_guard(text, text);
    if (offsets != NULL)
        *offsets = places + first;
    return text + first;
}
