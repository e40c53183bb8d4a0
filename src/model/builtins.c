/* Answers questions about the built-ins that C code knows by number, and compares their lists with the XML. */
#include "model/builtins.h"

#include "model/map.h"
#include "model/presets.h"

typedef struct Row {
    const char *name;
    unsigned traits;
} Row;

#define AS_ROW(number, name, traits) {name, traits},
static const Row unit_slots[] = {TM_UNIT_SLOT_LIST(AS_ROW)};
static const Row player_slots[] = {TM_PLAYER_SLOT_LIST(AS_ROW)};
static const Row events[] = {TM_BUILT_IN_EVENTS(AS_ROW)};

static const struct {
    const char *name;
    const char *options[8];
} presets[] = {
    {"outcome", {[TRIGMAP_DONE] = "done", [TRIGMAP_FAILED] = "failed", [TRIGMAP_CANCELLED] = "cancelled"}},
    {"order_mode", {[TRIGMAP_REPLACE] = "replace", [TRIGMAP_APPEND] = "append", [TRIGMAP_INSERT] = "insert"}},
    {"stance", {[TRIGMAP_ENEMY] = "enemy", [TRIGMAP_NEUTRAL] = "neutral", [TRIGMAP_ALLY] = "ally"}},
    {"lifetime", {[TM_LASTS_PHASE] = "phase", [TM_LASTS_BEHAVIOR] = "behavior"}},
    {"trigger_moment", {[TM_MOMENT_STARTS] = "starts", [TM_MOMENT_ENDS] = "ends"}},
    {"leave_cause",
     {[TM_WALKED] = "walked",
      [TM_TELEPORTED] = "teleported",
      [TM_DIED] = "died",
      [TM_REMOVED] = "removed",
      [TM_HIDDEN] = "hidden"}},
    {"weekday", {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"}},
    {"objective_status",
     {[TRIGMAP_OBJECTIVE_UNKNOWN] = "unknown",
      [TRIGMAP_OBJECTIVE_ACTIVE] = "active",
      [TRIGMAP_OBJECTIVE_COMPLETED] = "completed",
      [TRIGMAP_OBJECTIVE_FAILED] = "failed"}},
};

bool tm_unit_slot_is_plain(uint32_t slot) {
    return slot >= TM_BUILT_IN_UNIT_SLOTS || unit_slots[slot].traits != 0;
}

TmBuiltInEvent tm_built_in_event_named(const char *name) {
    for (TmBuiltInEvent kind = 0; kind < TM_BUILT_IN_EVENT_COUNT; kind++)
        if (g_strcmp0(events[kind].name, name) == 0)
            return kind;
    return TM_OTHER_EVENT;
}

bool tm_event_has(TmBuiltInEvent kind, unsigned traits) {
    return (events[kind].traits & traits) != 0;
}

static const char *field_mismatch(const TmVariables *fields, const Row *slots, uint32_t slot_count) {
    uint32_t end = 0;
    for (uint32_t i = 0; i < fields->count && fields->at[i]->decl.origin == TRIGMAP_BUILT_IN; i++) {
        const TmVariable *field = fields->at[i];
        end = field->offset + field->type->width;
        if (end > slot_count || g_strcmp0(slots[field->offset].name, field->decl.name) != 0)
            return field->decl.name;
    }
    return end < slot_count ? slots[end].name : NULL;
}

const char *tm_built_in_mismatch(const TmMap *map) {
    for (size_t i = 0; i < G_N_ELEMENTS(presets); i++) {
        const TmType *preset = tm_map_built_in(map, TRIGMAP_TYPES, presets[i].name);
        bool agrees = preset != NULL && preset->option_count == g_strv_length((char **)presets[i].options);
        for (uint32_t place = 0; agrees && place < preset->option_count; place++)
            agrees = g_str_equal(preset->options[place]->decl.name, presets[i].options[place]);
        if (!agrees)
            return presets[i].name;
    }
    for (size_t kind = 0; kind < G_N_ELEMENTS(events); kind++)
        if (kind != TM_OTHER_EVENT && tm_map_built_in(map, TRIGMAP_EVENTS, events[kind].name) == NULL)
            return events[kind].name;
    const char *field = field_mismatch(&map->unit_fields, unit_slots, TM_BUILT_IN_UNIT_SLOTS);
    return field != NULL ? field : field_mismatch(&map->player_fields, player_slots, TM_BUILT_IN_PLAYER_SLOTS);
}
