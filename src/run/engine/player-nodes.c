/* Sets players' fields, and picks translations. */
#include "run/engine/player-nodes.h"

#include "run/engine/host-calls.h"
#include "run/engine/side-changes.h"
#include "run/store/faults.h"
#include "run/store/stack.h"

#include <string.h>

TmFlow tm_do_set_player(TmWorld *world, const TmNode *node) {
    int64_t player = tm_at(world, node->a)->i;
    const TmVariable *field = tm_map_get(world->map, TRIGMAP_PLAYER_FIELDS, node->c);
    const TmBinding *binding = &world->host->player_fields[node->c];
    if (player == 0)
        return tm_flow(tm_fail(world, "field-of-none", "the player is none, so it has no '%s'", field->decl.name));
    if (binding->call != NULL)
        return tm_flow(tm_request_field(world, binding, player, tm_at(world, node->b)));
    tm_change_player_field(world, player, field, tm_at(world, node->b));
    return TM_NEXT;
}

TmFlow tm_do_is_not_removed(TmWorld *world, const TmNode *node) {
    return tm_player_was_removed(world, tm_at(world, node->a)->i) ? TM_BRANCH : TM_NEXT;
}

TmFlow tm_do_audience(TmWorld *world, const TmNode *node) {
    world->audience = tm_at(world, node->a)->i;
    return TM_NEXT;
}

/* The place of the translation whose language is the first `length` bytes of this one, or -1. */
static int64_t find_language(const TmWording *wording, const char *language, size_t length) {
    for (int64_t place = 0; wording != NULL; wording = wording->next, place++)
        if (strlen(wording->language) == length && g_ascii_strncasecmp(wording->language, language, length) == 0)
            return place;
    return -1;
}

TmFlow tm_do_language(TmWorld *world, const TmNode *node) {
    const TmWording *translations = ((const TmRoutine *)world->active->frame->graph->owner)->translations;
    const char *language =
        world->audience != 0 ? tm_text_bytes(tm_player(world, world->audience)->fields[TM_PLAYER_LANGUAGE].text) : "";
    int64_t place = find_language(translations, language, strlen(language));
    if (place < 0)
        place = find_language(translations, language, strcspn(language, "-"));
    tm_at(world, node->a)->i = MAX(place, 0);
    return TM_NEXT;
}
