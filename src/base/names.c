/* Tables keyed by names that a map chooses, and finding the name that was probably meant. */
#include "base/names.h"

#include <stdint.h>

enum { LONGEST_GUESS = 96, MOST_EDITS = 3 };

/* The key is an address, which the system moves from run to run: a map can't aim at it, and it needs no state. */
guint tm_name_hash(const void *name) {
    static const char key = 0;
    uint64_t hash = (uintptr_t)&key;
    for (const unsigned char *byte = name; *byte != '\0'; byte++) {
        hash = (hash ^ *byte) * UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 32U;
    }
    return (guint)hash;
}

static gboolean are_equal(const void *one, const void *other) {
    return one == other || strcmp(one, other) == 0;
}

GHashTable *tm_name_table_new(void) {
    return g_hash_table_new(tm_name_hash, are_equal);
}

char *tm_name_composed(const char *name) {
    return !g_str_is_ascii(name) && g_utf8_validate(name, -1, NULL) ? g_utf8_normalize(name, -1, G_NORMALIZE_NFC)
                                                                    : NULL;
}

typedef struct Letters {
    gunichar at[LONGEST_GUESS];
    unsigned count;
} Letters;

/* False if the name is too long to guess at, or isn't UTF-8. */
static bool spell_in_lower_case(const char *name, Letters *letters) {
    for (letters->count = 0; *name != '\0'; name = g_utf8_next_char(name)) {
        bool is_ascii = (unsigned char)*name < 0x80;
        gunichar letter = is_ascii ? (gunichar)g_ascii_tolower(*name) : g_utf8_get_char_validated(name, -1);
        if (letters->count == LONGEST_GUESS || !(is_ascii || g_unichar_validate(letter)))
            return false;
        letters->at[letters->count++] = is_ascii ? letter : g_unichar_tolower(letter);
    }
    return true;
}

/* Insertions, deletions, replacements and swaps of neighbours. It gives up once there must be more than `most`. */
static unsigned count_edits(const Letters *a, const Letters *b, unsigned most) {
    if (a->count > b->count + most || b->count > a->count + most)
        return most + 1;
    unsigned rows[3][LONGEST_GUESS + 1];
    for (unsigned j = 0; j <= b->count; j++)
        rows[0][j] = j;
    for (unsigned i = 1; i <= a->count; i++) {
        unsigned *row = rows[i % 3];
        const unsigned *above = rows[(i - 1) % 3];
        unsigned least = row[0] = i;
        for (unsigned j = 1; j <= b->count; j++) {
            unsigned edits = MIN(above[j], row[j - 1]) + 1;
            edits = MIN(edits, above[j - 1] + (a->at[i - 1] != b->at[j - 1]));
            if (i > 1 && j > 1 && a->at[i - 1] == b->at[j - 2] && a->at[i - 2] == b->at[j - 1])
                edits = MIN(edits, rows[(i - 2) % 3][j - 2] + 1);
            row[j] = edits;
            least = MIN(least, edits);
        }
        if (least > most)
            return most + 1;
    }
    return rows[a->count % 3][b->count];
}

/* One edit for every three letters, and never so many that nothing of the name is left. */
static unsigned edits_allowed(unsigned letters) {
    return letters < 2 ? 0 : CLAMP(letters / 3, 1, MOST_EDITS);
}

void tm_guess_offer(TmGuess *guess, const char *candidate) {
    Letters wrong;
    Letters offered;
    if (strcmp(guess->wrong, candidate) == 0 || !spell_in_lower_case(guess->wrong, &wrong) ||
        !spell_in_lower_case(candidate, &offered))
        return;
    unsigned most = guess->best != NULL ? guess->distance : edits_allowed(wrong.count);
    unsigned edits = count_edits(&wrong, &offered, most);
    if (edits < most || (edits == most && (guess->best == NULL || strcmp(candidate, guess->best) < 0))) {
        guess->best = candidate;
        guess->distance = edits;
    }
}
