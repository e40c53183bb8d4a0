/* How libFuzzer crosses two inputs that are text with a structure. */
#include <glib.h>
#include <stdint.h>
#include <string.h>

size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_size, const uint8_t *second, size_t second_size,
                                 uint8_t *out, size_t room, unsigned seed);

typedef struct Piece {
    size_t start, end;
} Piece;

/* The bytes between two marks, round a place. */
static Piece piece_at(const uint8_t *text, size_t size, size_t at, uint8_t mark) {
    Piece piece = {at, at};
    while (piece.start > 0 && text[piece.start - 1] != mark)
        piece.start--;
    while (piece.end < size && text[piece.end] != mark)
        piece.end++;
    return piece;
}

/* Changed bytes seldom parse any more, so this takes a whole line, quoted value or word from the other input. */
size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_size, const uint8_t *second, size_t second_size,
                                 uint8_t *out, size_t room, unsigned seed) {
    GRand *random = g_rand_new_with_seed(seed);
    uint8_t mark = (uint8_t) "\n\n\" "[g_rand_int_range(random, 0, 4)];
    Piece old = piece_at(first, first_size, g_rand_int(random) % (first_size + 1), mark);
    Piece new = piece_at(second, second_size, g_rand_int(random) % (second_size + 1), mark);
    if (mark == '\n' && g_rand_boolean(random))
        old.end = old.start;
    g_rand_free(random);
    size_t length = new.end - new.start;
    size_t size = first_size - (old.end - old.start) + length;
    if (size > room)
        return 0;
    memcpy(out, first, old.start);
    memcpy(out + old.start, second + new.start, length);
    memcpy(out + old.start + length, first + old.end, first_size - old.end);
    return size;
}
