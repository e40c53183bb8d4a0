/* Finds the initial value of a unit's or a player's field. */
#include "run/save/initial-values.h"

TmInitialValues tm_unit_initial_values(const TmWorld *world, uint32_t place) {
    const TmMap *map = world->map;
    const TmUnitType *type = tm_map_get(map, TRIGMAP_UNIT_TYPES, tm_unit(world, place)->fields[TM_UNIT_KIND].i);
    const TmPlacedUnit *placed =
        place <= tm_map_count(map, TRIGMAP_UNITS) ? tm_map_get(map, TRIGMAP_UNITS, place) : NULL;
    return (TmInitialValues){&map->unit_fields, &type->initial_setup, placed != NULL ? &placed->initial_setup : NULL};
}

TmInitialValues tm_player_initial_values(const TmWorld *world, uint32_t id) {
    const TmMap *map = world->map;
    const TmPlayerDecl *player = id <= tm_map_count(map, TRIGMAP_PLAYERS) ? tm_map_get(map, TRIGMAP_PLAYERS, id) : NULL;
    return (TmInitialValues){&map->player_fields, NULL, player != NULL ? &player->initial_setup : NULL};
}

/* The last value that is given to either of two fields, or NULL. */
static const TmInitialValue *find_given(const TmInitialValues *initial, uint32_t offset, uint32_t other) {
    const TmInitialSetup *const initial_setups[] = {initial->of_type, initial->own};
    const TmInitialValue *found = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(initial_setups); i++)
        for (const TmInitialValue *first = initial_setups[i] != NULL ? initial_setups[i]->values : NULL; first != NULL;
             first = first->next)
            found = first->field->offset == offset || first->field->offset == other ? first : found;
    return found;
}

static const TmSlot *given_or_default(const TmInitialValues *initial, const TmVariable *field) {
    const TmInitialValue *given = find_given(initial, field->offset, field->offset);
    const TmExpr *value = given != NULL ? given->value : field->value;
    return value != NULL ? value->constant : field->type->zero;
}

static TmReal first_max_life(const TmInitialValues *initial) {
    TmVariable *const *field = initial->fields->at;
    while ((*field)->offset != TM_UNIT_MAX_LIFE)
        field++;
    return MAX(given_or_default(initial, *field)->i, 0);
}

static TmReal first_life(const TmInitialValues *initial) {
    TmReal most = first_max_life(initial);
    const TmInitialValue *given = find_given(initial, TM_UNIT_LIFE, TM_UNIT_LIFE_PERCENT);
    TmReal life = given != NULL ? MAX(given->value->constant->i, 0) : most;
    if (given != NULL && given->field->offset == TM_UNIT_LIFE_PERCENT)
        tm_scale(most, MIN(life, 100 * TM_ONE), 100 * TM_ONE, &life);
    return MIN(life, most);
}

const TmSlot *tm_initial_value_of(const TmInitialValues *initial, const TmVariable *field, TmSlot *scratch) {
    if (initial->of_type == NULL)
        return field->offset != TM_PLAYER_PRESENT && field->offset != TM_PLAYER_DEFEATED
                   ? given_or_default(initial, field)
                   : NULL;
    switch (field->offset) {
    case TM_UNIT_KIND:
    case TM_UNIT_XY:
    case TM_UNIT_ALIVE:
    case TM_UNIT_OWNER:
    case TM_UNIT_HIDDEN:
    case TM_UNIT_PAUSED:
    case TM_UNIT_DORMANT:
    case TM_UNIT_LIFE_PERCENT:
        return NULL;
    case TM_UNIT_LIFE:
        scratch->i = first_life(initial);
        return scratch;
    case TM_UNIT_MAX_LIFE:
        scratch->i = first_max_life(initial);
        return scratch;
    default:
        return given_or_default(initial, field);
    }
}
