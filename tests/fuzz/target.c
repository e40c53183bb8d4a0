/* The checks that the fuzzing targets share. */
#include "fuzz/target.h"

#include "base/digest.h"
#include "proof/generate.h"

#include <string.h>

trigmap_limits small_limits(void) {
    trigmap_limits limits = TRIGMAP_LIMITS_INIT;
    limits.text_bytes = 2000;
    limits.list_length = 60;
    limits.cascade_steps = 400;
    limits.call_depth = 20;
    limits.units = 40;
    limits.runs = 60;
    return limits;
}

void check_diagnostics(const trigmap_diagnostics *list) {
    for (size_t i = 0; i < trigmap_diagnostics_count(list); i++) {
        const trigmap_diagnostic *diagnostic = trigmap_diagnostics_get(list, i);
        g_assert(diagnostic->rule[0] != '\0' && diagnostic->message[0] != '\0');
        g_assert(diagnostic->place.line <= diagnostic->place.end_line);
    }
    g_assert(g_utf8_validate(trigmap_diagnostics_text(list), -1, NULL));
}

void try_map(const void *text, size_t size) {
    static const Manner manners[] = {
        {.name = "traced"},
        {.name = "with plain graphs", .plain = true, .collecting = true},
        {.name = "with no trace", .untraced = true},
    };
    Game game = {.text = text, .size = size, .limits = small_limits(), .until = 20000, .most_lines = 300};
    trigmap_diagnostics *errors = NULL;
    trigmap_map *map = load_game(&game, false, &errors);
    g_assert((map == NULL) == (trigmap_diagnostics_count(errors) > 0));
    check_diagnostics(errors);
    trigmap_diagnostics_free(errors);
    char *difference = map != NULL ? compare_manners(&game, map, manners, G_N_ELEMENTS(manners)) : NULL;
    if (difference != NULL)
        g_error("%s", difference);
    trigmap_map_free(map);
}

trigmap_map *generated_map(unsigned seed, bool plain) {
    static trigmap_map *maps[MAP_COUNT][2];
    if (maps[seed][plain] == NULL) {
        g_autofree char *text = generate_map(seed);
        Game game = {.text = text, .size = strlen(text), .limits = small_limits()};
        maps[seed][plain] = load_game(&game, plain, NULL);
    }
    g_assert(maps[seed][plain] != NULL);
    return maps[seed][plain];
}

trigmap_map *take_map_line(const uint8_t **data, size_t *size) {
    const uint8_t *end = *size > 0 ? memchr(*data, '\n', *size) : NULL;
    if (end == NULL)
        return NULL;
    g_autofree char *line = g_strndup((const char *)*data, (size_t)(end - *data));
    *size -= (size_t)(end + 1 - *data);
    *data = end + 1;
    return generated_map((unsigned)(g_ascii_strtoull(line, NULL, 10) % MAP_COUNT), false);
}

void append_checksum(GString *save) {
    g_string_append_printf(save, "checksum %016" G_GINT64_MODIFIER "x\n",
                           (guint64)tm_digest_bytes(TM_DIGEST_START, save->str, save->len));
}

trigmap_save *open_save(const char *text, size_t size) {
    const char *checksum = g_strrstr_len(text, (gssize)size, "checksum ");
    GString *bytes = g_string_new_len(text, checksum != NULL ? checksum - text : (gssize)size);
    append_checksum(bytes);
    trigmap_diagnostics *errors = NULL;
    trigmap_save *save = trigmap_save_from_bytes(bytes->str, bytes->len, &errors);
    g_assert((save == NULL) == (trigmap_diagnostics_count(errors) > 0));
    check_diagnostics(errors);
    trigmap_diagnostics_free(errors);
    g_string_free(bytes, TRUE);
    return save;
}
