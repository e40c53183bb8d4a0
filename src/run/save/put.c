/* Puts words, numbers, texts and brackets into a save, or into the hash. */
#include "run/save/put.h"

#include "base/digest.h"

#include <string.h>

enum { LONGEST_NUMBER = 21 };

/* A save has millions of short pieces, and g_string_append_len() measured too slow for that. */
static char *room(GString *out, size_t size) {
    size_t length = out->len;
    if (length + size >= out->allocated_len)
        g_string_set_size(out, length + size);
    out->len = length + size;
    out->str[out->len] = '\0';
    return out->str + length;
}

static void put(TmWriter *writer, char before, const char *word) {
    size_t length = strlen(word);
    if (tm_is_hashing(writer)) {
        writer->digest = tm_digest_bytes(writer->digest ^ (uint8_t)before, word, length + 1);
        return;
    }
    char *to = room(writer->out, length + 1);
    *to = before;
    memcpy(to + 1, word, length); /* NOLINT(bugprone-not-null-terminated-result): room() has ended it */
}

void tm_put_line(TmWriter *writer, const char *word) {
    if (!tm_is_hashing(writer)) {
        char *to = room(writer->out, writer->depth + 1);
        *to = '\n';
        memset(to + 1, ' ', writer->depth);
    }
    writer->depth++;
    put(writer, '(', word);
}

void tm_put_open(TmWriter *writer, const char *word) {
    if (!tm_is_hashing(writer))
        *room(writer->out, 1) = ' ';
    writer->depth++;
    put(writer, '(', word);
}

void tm_put_close(TmWriter *writer) {
    writer->depth--;
    put(writer, ')', "");
}

void tm_put_word(TmWriter *writer, const char *word) {
    put(writer, ' ', word);
}

void tm_put_number(TmWriter *writer, int64_t number) {
    if (tm_is_hashing(writer)) {
        writer->digest = tm_digest_number(writer->digest, (uint64_t)number);
        return;
    }
    char digits[LONGEST_NUMBER];
    size_t start = sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do {
        digits[--start] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0)
        digits[--start] = '-';
    digits[--start] = ' ';
    memcpy(room(writer->out, sizeof digits - start), digits + start, sizeof digits - start);
}

void tm_put_text(TmWriter *writer, const char *bytes, size_t length) {
    if (tm_is_hashing(writer)) {
        writer->digest = tm_digest_number(tm_digest_bytes(writer->digest, bytes, length), length);
        return;
    }
    put(writer, ' ', "\"");
    for (size_t i = 0; i < length; i++) {
        uint8_t byte = (uint8_t)bytes[i];
        if (byte < ' ' || byte == 0x7f || byte == '"' || byte == '%')
            g_string_append_printf(writer->out, "%%%02X", byte);
        else
            *room(writer->out, 1) = (char)byte;
    }
    *room(writer->out, 1) = '"';
}

bool tm_is_too_large(const TmWriter *writer) {
    /* As text a slot may take three times its bytes. */
    return writer->out != NULL && writer->out->len / 4 > writer->world->limits.memory_bytes;
}
