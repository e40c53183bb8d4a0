/* Takes words, numbers, texts and brackets from a save, and says what is wrong with it. */
#include "run/save/scan.h"

#include "run/store/heap.h"

#include <string.h>

void tm_stop_reading(TmReader *reader) {
    reader->failed = true;
    reader->at = reader->end;
}

void tm_reject(TmReader *reader, const char *format, ...) {
    if (reader->failed)
        return;
    size_t line = 1;
    for (const char *at = reader->start; at < reader->at; at++)
        line += *at == '\n';
    va_list args;
    va_start(args, format);
    g_autofree char *complaint = g_strdup_vprintf(format, args);
    va_end(args);
    tm_file_error(reader->errors, reader->path, "bad-save", "the save is wrong in line %zu: %s", line, complaint);
    tm_stop_reading(reader);
}

bool tm_within_limits(TmReader *reader, bool fits) {
    if (!fits && !reader->failed) {
        tm_file_error(reader->errors, reader->path, "limit-passed", "the save is too large: %s",
                      reader->world->reports.fault->str);
        tm_stop_reading(reader);
    }
    return !reader->failed;
}

static bool is_space(char c) {
    return c == ' ' || c == '\n';
}

char tm_scan_peek(TmReader *reader) {
    while (reader->at < reader->end && is_space(*reader->at))
        reader->at++;
    return reader->at < reader->end ? *reader->at : '\0';
}

static bool take_word(TmReader *reader, const char *at, const char *word) {
    for (; *word != '\0'; word++, at++)
        if (at == reader->end || *at != *word)
            return false;
    if (at == reader->end || !(is_space(*at) || *at == ')'))
        return false;
    reader->at = at;
    return true;
}

bool tm_scan_open(TmReader *reader, const char *word) {
    return tm_scan_peek(reader) == '(' && take_word(reader, reader->at + 1, word);
}

bool tm_scan_word(TmReader *reader, const char *word) {
    return tm_scan_peek(reader) != '\0' && take_word(reader, reader->at, word);
}

void tm_scan_expect(TmReader *reader, const char *word) {
    if (!tm_scan_open(reader, word))
        tm_reject(reader, "'(%s' should come next", word);
}

bool tm_scan_more(TmReader *reader) {
    char next = tm_scan_peek(reader);
    return next != ')' && next != '\0';
}

void tm_scan_close(TmReader *reader) {
    if (tm_require(reader, tm_scan_peek(reader) == ')', "')' should come next"))
        reader->at++;
}

int64_t tm_scan_number(TmReader *reader, int64_t low, int64_t high) {
    bool is_negative = tm_scan_peek(reader) == '-';
    const char *first = reader->at + is_negative;
    const char *at = first;
    uint64_t size = 0;
    /* Nineteen digits can't overflow. */
    for (; at < reader->end && at - first < 20 && *at >= '0' && *at <= '9'; at++)
        size = size * 10 + (uint64_t)(*at - '0');
    bool is_number = at > first && at - first < 20 && size <= (uint64_t)INT64_MAX + is_negative;
    int64_t number = (int64_t)(is_negative ? 0 - size : size);
    if (G_UNLIKELY(!is_number || number < low || number > high)) {
        tm_reject(reader, is_number ? "a number is out of range" : "a number should come next");
        return low;
    }
    reader->at = at;
    return number;
}

const char *tm_scan_string(TmReader *reader) {
    GString *text = g_string_truncate(reader->text, 0);
    const char *last = NULL;
    if (tm_scan_peek(reader) == '"')
        last = memchr(reader->at + 1, '"', (size_t)(reader->end - reader->at - 1));
    if (last == NULL) {
        tm_reject(reader, "a text in quotes should come next");
        return "";
    }
    for (const char *at = reader->at + 1; at < last; at++) {
        if (*at == '%' && last - at > 2 && g_ascii_isxdigit(at[1]) && g_ascii_isxdigit(at[2])) {
            g_string_append_c(text, (char)(g_ascii_xdigit_value(at[1]) * 16 + g_ascii_xdigit_value(at[2])));
            at += 2;
        } else {
            g_string_append_c(text, *at);
        }
    }
    reader->at = last + 1;
    if (!tm_require(reader, g_utf8_validate_len(text->str, text->len, NULL), "a text isn't UTF-8"))
        g_string_truncate(text, 0);
    return text->str;
}

static void scan_plain_text(TmReader *reader, TmSlot *text) {
    const char *bytes = tm_scan_string(reader);
    text->i = 0;
    tm_within_limits(reader, tm_text_new(reader->world, bytes, reader->text->len, text));
}

static void scan_shared_text(TmReader *reader, TmSlot *text) {
    void *key = tm_scan_key(reader);
    scan_plain_text(reader, text);
    g_hash_table_insert(reader->texts, key, text->text);
    tm_scan_close(reader);
}

void tm_scan_text(TmReader *reader, TmSlot *text) {
    if (tm_scan_open(reader, "text")) {
        scan_shared_text(reader, text);
    } else if (tm_scan_open(reader, "again")) {
        text->i = 0;
        text->text = g_hash_table_lookup(reader->texts, tm_scan_key(reader));
        tm_require(reader, text->text != NULL, "a text is repeated before it is given");
        tm_scan_close(reader);
    } else {
        scan_plain_text(reader, text);
    }
}

/* Takes one token, and returns the depth of brackets after it. */
static size_t skip_token(TmReader *reader, size_t depth) {
    char next = tm_scan_peek(reader);
    TmSlot text;
    if (next == '\0' || (next == ')' && depth == 0)) {
        tm_reject(reader, "something is missing");
        return 0;
    }
    /* A value that is kept may share this text. */
    if (tm_scan_open(reader, "text")) {
        scan_shared_text(reader, &text);
    } else if (next == '"') {
        tm_scan_string(reader);
    } else if (next == '(' || next == ')') {
        reader->at++;
        return next == '(' ? depth + 1 : depth - 1;
    } else {
        while (reader->at < reader->end && !is_space(*reader->at) && *reader->at != '(' && *reader->at != ')')
            reader->at++;
    }
    return depth;
}

static void skip(TmReader *reader, size_t depth) {
    do {
        depth = skip_token(reader, depth);
    } while (depth > 0);
}

void tm_scan_skip(TmReader *reader) {
    skip(reader, 0);
}

void tm_scan_leave(TmReader *reader) {
    skip(reader, 1);
}

uint64_t tm_scan_serial(TmReader *reader) {
    uint64_t serial = (uint64_t)tm_scan_number(reader, 0, (int64_t)reader->last_serial);
    const TmTravel *travel = reader->travel;
    if (travel == NULL || serial == 0)
        return serial;
    if (travel->trial_for != NULL) {
        g_array_append_val(travel->serials, serial);
        return serial;
    }
    guint rank = 0;
    g_array_binary_search(travel->serials, &serial, tm_compare_serials, &rank);
    return travel->serials_before + 1 + rank;
}

int tm_compare_serials(gconstpointer a, gconstpointer b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) - (*(const uint64_t *)a < *(const uint64_t *)b);
}

bool tm_scan_clock(TmReader *reader, trigmap_time *start_time, trigmap_time *utc_offset) {
    if (!tm_scan_open(reader, "clock"))
        return false;
    *start_time = tm_scan_number(reader, -TRIGMAP_TIME_MAX, TRIGMAP_TIME_MAX);
    *utc_offset = tm_scan_number(reader, -TRIGMAP_TIME_MAX, TRIGMAP_TIME_MAX);
    tm_scan_close(reader);
    return true;
}
