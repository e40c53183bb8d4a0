/* Adds and ends modifiers, and keeps their fields at the result. */
#include "run/engine/modifiers.h"

#include "run/engine/host-calls.h"
#include "run/engine/lifetimes.h"
#include "run/engine/unit-requests.h"
#include "run/engine/units.h"
#include "run/store/budget.h"
#include "run/store/errors.h"
#include "run/store/heap.h"
#include "run/store/links.h"
#include "run/store/stack.h"

#include <string.h>

TmModifiedField *tm_find_modified(const TmWorld *world, int64_t unit, const TmVariable *field) {
    const TmLink *link = field->modified ? tm_modified_fields(world, unit) : NULL;
    while (link != NULL && ((const TmModifiedField *)link->owner)->field != field)
        link = link->next;
    return link != NULL ? link->owner : NULL;
}

TmModifiedField *tm_modified_new(TmWorld *world, int64_t unit, const TmVariable *field) {
    TmModifiedField *modified = tm_alloc(world, sizeof *modified);
    *modified = (TmModifiedField){.field = field, .unit = unit, .base = tm_unit(world, unit)->fields[field->offset].i};
    tm_link(world, tm_key(TM_MODIFIED, (uint64_t)unit, 0), modified, &modified->link);
    return modified;
}

static size_t modifier_size(const char *name) {
    return sizeof(TmModifier) + strlen(name) + 1;
}

TmModifier *tm_modifier_new(TmWorld *world, TmModifiedField *modified, const char *name) {
    TmModifier *modifier = tm_alloc(world, modifier_size(name));
    modifier->alarm.kind = TM_MODIFIER_ALARM;
    modifier->modified = modified;
    memcpy(modifier->name, name, strlen(name) + 1);
    TmModifier **link = &modified->first;
    while (*link != NULL)
        link = &(*link)->next;
    return *link = modifier;
}

static void remove_modifier(TmWorld *world, TmModifier *modifier) {
    TmModifier **link = &modifier->modified->first;
    while (*link != modifier)
        link = &(*link)->next;
    *link = modifier->next;
    tm_wheel_cancel(world->wheel, &modifier->alarm);
    tm_unlink_all(world, &modifier->lasts);
    tm_dealloc(world, modifier, modifier_size(modifier->name));
}

static int64_t scale_or_largest(int64_t value, int64_t times, int64_t divisor) {
    int64_t scaled = 0;
    return tm_scale(value, times, divisor, &scaled) ? scaled : ((value < 0) != (times < 0) ? -INT64_MAX : INT64_MAX);
}

int64_t tm_modified_value(const TmModifiedField *modified) {
    int64_t value = modified->base;
    for (const TmModifier *modifier = modified->first; modifier != NULL; modifier = modifier->next)
        if (!tm_add(value, modifier->by, &value))
            value = modifier->by < 0 ? -INT64_MAX : INT64_MAX;
    /* With more places meanwhile, so that it is rounded only once. */
    int64_t finer = 0;
    int64_t places = tm_multiply(value, TM_ONE, &finer) ? TM_ONE : 1;
    value *= places;
    for (const TmModifier *modifier = modified->first; modifier != NULL; modifier = modifier->next)
        value = scale_or_largest(value, modifier->times, TM_ONE);
    return scale_or_largest(value, 1, places);
}

static bool tell_host(TmWorld *world, const TmBinding *binding, int64_t unit, TmSlot value) {
    const TmVariable *field = (const TmVariable *)binding->decl;
    TmModifiedField *modified = tm_find_modified(world, unit, field);
    if (modified != NULL) {
        memmove(modified->told + 1, modified->told, (TM_MOST_TOLD - 1) * sizeof *modified->told);
        modified->told[0] = value.i;
        modified->told_count = MIN(modified->told_count + 1, TM_MOST_TOLD);
        modified->telling = true;
    }
    bool fine = tm_request_field(world, binding, unit, &value);
    modified = tm_find_modified(world, unit, field);
    if (modified != NULL)
        modified->telling = false;
    return fine;
}

/* Gives the field its result. Without a modifier left, it is a plain field again. */
static bool apply(TmWorld *world, TmModifiedField *modified) {
    int64_t unit = modified->unit;
    const TmVariable *field = modified->field;
    TmSlot value = {.i = tm_modified_value(modified)};
    for (const TmModifier *modifier = modified->first; modifier != NULL; modifier = modifier->next)
        tm_spend(world, TM_WORK_OF_LINK);
    if (modified->first == NULL) {
        tm_unlink_all(world, &modified->link);
        tm_dealloc(world, modified, sizeof *modified);
    }
    tm_unit_store(world, unit, field, &value);
    const TmBinding *binding = &world->host->unit_fields[field->decl.id];
    if (binding->call != NULL)
        return tell_host(world, binding, unit, tm_unit(world, unit)->fields[field->offset]);
    return field->offset != TM_UNIT_MAX_LIFE || !tm_is_alive(world, unit) || tm_kill_if_lifeless(world, unit, 0);
}

bool tm_set_base(TmWorld *world, TmModifiedField *modified, int64_t base) {
    modified->base = base;
    return apply(world, modified);
}

/* Taking a result that comes back for a new base would apply the modifiers twice. */
bool tm_hear_of_modified(TmWorld *world, TmModifiedField *modified, int64_t value) {
    if (modified->telling) {
        tm_unit_store(world, modified->unit, modified->field, &(TmSlot){.i = value});
        return true;
    }
    bool is_result =
        modified->told_count > 0 && value == tm_unit(world, modified->unit)->fields[modified->field->offset].i;
    for (uint32_t i = 0; i < modified->told_count; i++)
        is_result = is_result || modified->told[i] == value;
    return is_result || tm_set_base(world, modified, value);
}

static void apply_or_report(TmWorld *world, TmModifiedField *modified) {
    if (!apply(world, modified))
        tm_report_fault(world, (TmSpan){.source = world->map->sources->pdata[0]});
}

void tm_end_modifier(TmWorld *world, TmModifier *modifier) {
    TmModifiedField *modified = modifier->modified;
    remove_modifier(world, modifier);
    apply_or_report(world, modified);
}

void tm_end_modifiers_of(TmWorld *world, int64_t unit) {
    for (const TmLink *link = NULL; (link = tm_modified_fields(world, unit)) != NULL;) {
        TmModifiedField *modified = link->owner;
        while (modified->first != NULL)
            remove_modifier(world, modified->first);
        apply_or_report(world, modified);
    }
}

TmFlow tm_do_modify(TmWorld *world, const TmNode *node) {
    enum { BY, TIMES, FOR, LASTS };
    int64_t unit = tm_at(world, node->a)->i;
    const TmSlot *args = tm_at(world, node->b);
    const TmVariable *field = tm_map_get(world->map, TRIGMAP_UNIT_FIELDS, node->c);
    const char *name = tm_origin(world)->stmt->label != NULL ? tm_origin(world)->stmt->label : "";
    bool adds = node->n != 0;
    if (!tm_can_change(world, unit) || !tm_can_last(world, args[LASTS].i))
        return TM_NEXT;
    if (!tm_has_room(world, sizeof(TmModifiedField) + modifier_size(name)))
        return TM_FAILED;

    TmModifiedField *modified = tm_find_modified(world, unit, field);
    TmModifier *earlier = modified != NULL && *name != '\0' ? modified->first : NULL;
    while (earlier != NULL && strcmp(earlier->name, name) != 0)
        earlier = earlier->next;
    if (earlier != NULL)
        remove_modifier(world, earlier);
    else if (!adds)
        return TM_NEXT;
    if (adds) {
        modified = modified != NULL ? modified : tm_modified_new(world, unit, field);
        TmModifier *modifier = tm_modifier_new(world, modified, name);
        modifier->serial = ++world->serial;
        modifier->by = args[BY].i;
        modifier->times = args[TIMES].i;
        if (args[FOR].i != TRIGMAP_NEVER)
            tm_wheel_set(world->wheel, &modifier->alarm, tm_due_after(world, args[FOR].i));
        if (args[LASTS].i != TRIGMAP_NEVER)
            tm_link(world, tm_key_at(TM_GIVER_OF_MODIFIER, world->active->instance, (uint64_t)args[LASTS].i), modifier,
                    &modifier->lasts);
    }
    return tm_flow(apply(world, modified));
}

TmFlow tm_do_unit_base(TmWorld *world, const TmNode *node) {
    int64_t unit = tm_at(world, node->b)->i;
    const TmVariable *field = tm_map_get(world->map, TRIGMAP_UNIT_FIELDS, node->c);
    const TmModifiedField *modified = tm_find_modified(world, unit, field);
    tm_at(world, node->a)->i = modified != NULL ? modified->base : tm_unit(world, unit)->fields[field->offset].i;
    return TM_NEXT;
}
