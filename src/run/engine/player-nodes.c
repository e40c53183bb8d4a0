/* Sets players' fields. */
#include "run/engine/player-nodes.h"

#include "run/engine/host-calls.h"
#include "run/engine/side-changes.h"
#include "run/store/faults.h"
#include "run/store/stack.h"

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
