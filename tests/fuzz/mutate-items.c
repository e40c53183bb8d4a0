/* How libFuzzer changes a save: mostly by a whole number or item, so that it still parses and fails a later check. */
#include <glib.h>
#include <stdint.h>
#include <string.h>

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
/* It is missing where replay.c stands in for libFuzzer, and then nothing is mutated. */
__attribute__((weak)) size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

/* The tables of names are most of a save, but its state comes after them. */
static size_t pick_place(const GString *text, GRand *random) {
    const char *names = g_strrstr_len(text->str, (gssize)text->len, "(names ");
    size_t start = names != NULL && g_rand_int_range(random, 0, 8) > 0 ? (size_t)(names - text->str) : 0;
    return start + g_rand_int(random) % (text->len - start + 1);
}

static void change_number(GString *text, GRand *random) {
    size_t at = pick_place(text, random);
    at += strcspn(text->str + at, "-0123456789");
    while (at > 0 && g_ascii_isdigit(text->str[at - 1]))
        at--;
    g_string_erase(text, (gssize)at, (gssize)strspn(text->str + at, "-0123456789"));
    g_autofree char *number = g_strdup_printf("%d", g_rand_int_range(random, -1, g_rand_boolean(random) ? 4 : 24));
    g_string_insert(text, (gssize)at, number);
}

/* Drops an item or a string, doubles it, or copies it to before another item. */
static void move_item(GString *text, GRand *random) {
    size_t start = pick_place(text, random);
    start += strcspn(text->str + start, "(\"");
    size_t end = start;
    if (text->str[start] == '"')
        end = MIN(start + 2 + strcspn(text->str + start + 1, "\""), text->len);
    else
        for (int depth = 0; end < text->len && (end == start || depth > 0); end++)
            depth += (text->str[end] == '(') - (text->str[end] == ')');
    g_autofree char *item = g_strdup_printf("%.*s ", (int)(end - start), text->str + start);
    int how = g_rand_int_range(random, 0, 3);
    size_t to = how == 1 ? start : pick_place(text, random);
    if (how == 0)
        g_string_erase(text, (gssize)start, (gssize)(end - start));
    else
        g_string_insert(text, (gssize)(to + strcspn(text->str + to, "(\"")), item);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    if (seed % 4 == 0)
        return LLVMFuzzerMutate(data, size, room);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);
    (seed % 4 == 1 ? move_item : change_number)(text, random);
    size = MIN(text->len, room);
    memcpy(data, text->str, size);
    return size;
}
