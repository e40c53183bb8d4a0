/* Whether a map's values fit in the slots that a node can name. */
#include "load/lower/limits.h"

#include "load/lower/builder.h"

/* No byte of source can ask for more slots than this many of the map's widest value or list of arguments. */
enum { WIDTHS_PER_BYTE = 8 };

uint64_t tm_total_width(const TmVariables *variables) {
    uint64_t width = 0;
    for (uint32_t i = 0; i < variables->count; i++)
        width += variables->at[i]->type->width;
    return width;
}

static void check_width(TmLoad *load, const TmVariables *variables, uint64_t most, const char *what) {
    if (tm_total_width(variables) > most) {
        tm_error(load->diagnostics, variables->at[variables->count - 1]->decl.span, "limit-passed",
                 "%s take more than %" G_GUINT64_FORMAT " slots", what, (guint64)most);
    }
}

void tm_check_widths(TmLoad *load) {
    const TmMap *map = load->map;
    check_width(load, &map->unit_fields, UINT16_MAX, "the fields of a unit");
    check_width(load, &map->player_fields, UINT16_MAX, "the fields of a player");
    check_width(load, &map->globals, TM_MAX_FRAME_SLOTS, "the map's variables");
    for (uint32_t id = 1; id <= tm_map_count(map, TRIGMAP_BEHAVIORS); id++) {
        const TmBehavior *behavior = tm_map_get(map, TRIGMAP_BEHAVIORS, id);
        check_width(load, &behavior->variables, UINT16_MAX - TM_INSTANCE_VARIABLES, "this behavior's variables");
    }
}

static uint64_t width_of(const TmDecl *decl) {
    if (tm_decl_is_entry(decl))
        return ((const TmEntry *)decl)->params.width;
    if (tm_decl_is_routine(decl))
        return tm_total_width(&((const TmRoutine *)decl)->params);
    if (decl->category == TRIGMAP_BEHAVIORS)
        return ((const TmBehavior *)decl)->variables.width;
    return decl->category == TRIGMAP_TYPES ? ((const TmType *)decl)->width : TM_POINT_WIDTH;
}

bool tm_graphs_surely_fit(const TmMap *map) {
    uint64_t widest = 0;
    uint64_t longest = 0;
    for (int category = 0; category < TM_CATEGORY_COUNT; category++) {
        for (uint32_t id = 1; id <= tm_map_count(map, (trigmap_category)category); id++) {
            const TmDecl *decl = tm_map_get(map, (trigmap_category)category, id);
            widest = MAX(widest, width_of(decl));
            longest = MAX(longest, (uint64_t)decl->whole.end - decl->whole.start);
        }
    }
    /* The program's constants are copies of the map's, which lie in its arena. */
    return longest * widest * WIDTHS_PER_BYTE < TM_MAX_FRAME_SLOTS &&
           map->arena.bytes / sizeof(TmSlot) < TM_MAX_CONSTANT_SLOTS;
}
