/* Reads grammar.txt, whose first lines explain it, and expands its rules at random. */
#include "proof/generate.h"

#include "base/random.h"
#include "proof/play.h"

#include <stdlib.h>
#include <string.h>

/* How deep actions and expressions may nest, together. */
enum { DEEPEST = 3 };

typedef struct Alternative {
    unsigned weight;
    uint32_t with, without; /* flags */
    bool nests;
    GString *text;
} Alternative;

typedef struct Generator {
    GHashTable *rules; /* from a name to an array of alternatives */
    GPtrArray *flags;  /* their names, by bit */
    TmRandom random;
    GString *out;
} Generator;

static uint32_t take_flag(Generator *generator, const char **at) {
    size_t length = strcspn(*at, " )");
    char *name = g_strndup(*at, length);
    *at += length;
    guint bit = generator->flags->len;
    if (g_ptr_array_find_with_equal_func(generator->flags, name, g_str_equal, &bit))
        g_free(name);
    else
        g_ptr_array_add(generator->flags, name);
    return UINT32_C(1) << bit;
}

static Alternative read_alternative(Generator *generator, const char *at) {
    Alternative alternative = {.weight = 1};
    for (;; at += *at == ' ') {
        if (g_ascii_isdigit(at[0]) && at[1] == '*') {
            alternative.weight = (unsigned)g_ascii_digit_value(at[0]);
            at += 2;
        } else if (*at == '?' || *at == '!') {
            uint32_t *flags = *at++ == '?' ? &alternative.with : &alternative.without;
            *flags |= take_flag(generator, &at);
        } else if (*at == '>') {
            alternative.nests = true;
            at++;
        } else {
            alternative.text = g_string_new(at + (*at == '\\'));
            return alternative;
        }
    }
}

static void clear_alternative(void *alternative) {
    g_string_free(((Alternative *)alternative)->text, TRUE);
}

static void read_grammar(Generator *generator) {
    g_autofree char *path = source_path("tests/proof/grammar.txt");
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        g_error("can't read %s: set top_srcdir", path);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    GArray *rule = NULL;
    for (char **line = lines; *line != NULL; line++) {
        if (g_str_has_prefix(*line, "== ")) {
            rule = g_array_new(FALSE, FALSE, sizeof(Alternative));
            g_array_set_clear_func(rule, clear_alternative);
            g_hash_table_insert(generator->rules, g_strdup(*line + 3), rule);
        } else if (rule != NULL && **line == ' ') {
            g_string_append_printf(g_array_index(rule, Alternative, rule->len - 1).text, "\n%s", *line + 1);
        } else if (rule != NULL && **line != '\0') {
            Alternative alternative = read_alternative(generator, *line);
            g_array_append_val(rule, alternative);
        }
    }
}

static const Alternative *choose(Generator *generator, const char *name, uint32_t flags, unsigned depth) {
    const GArray *rule = g_hash_table_lookup(generator->rules, name);
    const Alternative *chosen = NULL;
    int64_t total = 0;
    for (guint i = 0; rule != NULL && i < rule->len; i++) {
        const Alternative *one = &g_array_index(rule, Alternative, i);
        if ((flags & one->with) == one->with && (flags & one->without) == 0 && !(one->nests && depth >= DEEPEST)) {
            total += one->weight;
            chosen = tm_random_between(&generator->random, 1, total) <= one->weight ? one : chosen;
        }
    }
    if (chosen == NULL)
        g_error("the grammar has nothing for '%s'", name);
    return chosen;
}

static void expand(Generator *generator, const char *name, uint32_t flags, unsigned depth);

/* Expands what follows a '$', and returns the place after it. */
static const char *expand_hole(Generator *generator, const char *at, uint32_t flags, unsigned depth) {
    bool has_flags = *at == '(';
    at += has_flags;
    g_autofree char *name = g_strndup(at, strspn(at, G_CSET_a_2_z "_"));
    for (at += strlen(name); has_flags && *at == ' ';) {
        bool on = at[1] == '+';
        at += 2;
        uint32_t flag = take_flag(generator, &at);
        flags = on ? flags | flag : flags & ~flag;
    }
    expand(generator, name, flags, depth);
    return at + has_flags;
}

static void expand(Generator *generator, const char *name, uint32_t flags, unsigned depth) {
    const Alternative *chosen = choose(generator, name, flags, depth);
    for (const char *at = chosen->text->str; *at != '\0';)
        if (*at == '$')
            at = expand_hole(generator, at + 1, flags, depth + chosen->nests);
        else
            g_string_append_c(generator->out, *at++);
    if (strcmp(name, "action") == 0)
        g_string_append(generator->out, "\n  ");
}

char *generate_map(uint64_t seed) {
    Generator generator = {
        .rules = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref),
        .flags = g_ptr_array_new_with_free_func(g_free),
        .out = g_string_new(NULL),
    };
    tm_random_seed(&generator.random, seed);
    read_grammar(&generator);
    expand(&generator, "map", 0, 0);
    g_hash_table_unref(generator.rules);
    g_ptr_array_unref(generator.flags);
    return g_string_free(generator.out, FALSE);
}
