/* Cuts a recording into lines, and a line into words, texts and marks. */
#include "run/record/scan.h"

#include <string.h>

bool tm_next_line(TmItems *bytes, TmItems *line) {
    const char *end = bytes->at < bytes->end ? memchr(bytes->at, '\n', (size_t)(bytes->end - bytes->at)) : NULL;
    if (end == NULL)
        return false;
    *line = (TmItems){.at = bytes->at, .end = end, .arena = bytes->arena};
    bytes->at = end + 1;
    return true;
}

void tm_item_problem(TmItems *scan, const char *format, ...) {
    if (scan->problem == NULL) {
        va_list args;
        va_start(args, format);
        scan->problem = tm_arena_vprintf(scan->arena, format, args);
        va_end(args);
    }
}

char tm_item_peek(TmItems *scan) {
    while (scan->at < scan->end && *scan->at == ' ')
        scan->at++;
    if (scan->problem != NULL || scan->at == scan->end)
        return '\0';
    return *scan->at;
}

bool tm_item_mark(TmItems *scan, char mark) {
    bool found = tm_item_peek(scan) == mark;
    scan->at += found;
    return found;
}

static size_t word_length(TmItems *scan) {
    bool has_more = tm_item_peek(scan) != '\0';
    const char *end = scan->at;
    while (has_more && end < scan->end && strchr(" \"[]{}=;", *end) == NULL)
        end++;
    return (size_t)(end - scan->at);
}

bool tm_item_is(TmItems *scan, const char *word) {
    size_t length = word_length(scan);
    bool found = length == strlen(word) && memcmp(scan->at, word, length) == 0;
    scan->at += found ? length : 0;
    return found;
}

const char *tm_item_word(TmItems *scan) {
    size_t length = word_length(scan);
    if (length == 0)
        tm_item_problem(scan, "a name or a number is missing");
    scan->at += length;
    return tm_arena_strndup(scan->arena, scan->at - length, length);
}

/* What the two digits after a '%' stand for. */
static char unescape(TmItems *scan) {
    const char *at = scan->at;
    int code = 0;
    if (scan->end - at >= 2 && g_ascii_isxdigit(at[0]) && g_ascii_isxdigit(at[1])) {
        code = g_ascii_xdigit_value(at[0]) * 16 + g_ascii_xdigit_value(at[1]);
        scan->at += 2;
    }
    if (code == 0 || code > 0x7f)
        tm_item_problem(scan, "a text has an unknown escape");
    return (char)code;
}

const char *tm_item_text(TmItems *scan) {
    if (!tm_item_mark(scan, '"')) {
        tm_item_problem(scan, "a text in quotes is missing");
        return "";
    }
    GString *text = g_string_new(NULL);
    while (scan->at < scan->end && *scan->at != '"') {
        char next = *scan->at++;
        g_string_append_c(text, next == '%' ? unescape(scan) : next);
    }
    if (!tm_item_mark(scan, '"'))
        tm_item_problem(scan, "a text has no closing quote");
    const char *kept = tm_arena_strndup(scan->arena, text->str, text->len);
    g_string_free(text, TRUE);
    return kept;
}

int64_t tm_item_int(TmItems *scan) {
    const char *word = tm_item_word(scan);
    gint64 number = 0;
    if (!g_ascii_string_to_signed(word, 10, INT64_MIN, INT64_MAX, &number, NULL))
        tm_item_problem(scan, "'%s' is not a whole number", word);
    return number;
}

uint64_t tm_item_count(TmItems *scan, unsigned base) {
    const char *word = tm_item_word(scan);
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(word, base, 0, UINT64_MAX, &number, NULL))
        tm_item_problem(scan, "'%s' is not a number of 64 bits", word);
    return number;
}

bool tm_item_finish(TmItems *scan) {
    if (tm_item_peek(scan) != '\0')
        tm_item_problem(scan, "the line goes on after its last item");
    return scan->problem == NULL;
}

int64_t tm_unit_key(const char *word) {
    const char *sign = strpbrk(word, "#@");
    guint64 number = 0;
    if (sign == NULL || !g_ascii_string_to_unsigned(sign + 1, 10, 1, INT64_MAX / 2, &number, NULL))
        return 0;
    return *sign == '#' ? (int64_t)number : -(int64_t)number;
}
