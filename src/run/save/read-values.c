/* Reads values and alarms. */
#include "run/save/read-values.h"

#include "model/texts.h"
#include "run/save/match-names.h"
#include "run/save/read-names.h"
#include "run/save/report.h"
#include "run/store/clocks.h"
#include "run/store/groups.h"
#include "run/store/heap.h"
#include "run/store/journal-hooks.h"
#include "run/store/ownership.h"
#include "run/store/stack.h"

#include <string.h>

static int32_t scan_coordinate(TmReader *reader) {
    return (int32_t)tm_scan_number(reader, -TM_COORDINATE_MAX, TM_COORDINATE_MAX);
}

TmXY tm_scan_xy(TmReader *reader) {
    int32_t x = scan_coordinate(reader);
    return (TmXY){x, scan_coordinate(reader)};
}

TmShape tm_scan_shape(TmReader *reader, bool is_circle) {
    TmXY at = tm_scan_xy(reader);
    if (is_circle)
        return tm_circle(at, tm_scan_number(reader, 0, TM_RANGE_MAX));
    TmBox box = tm_box_between(at, tm_scan_xy(reader));
    return tm_rect(box.low, box.high);
}

static bool looks_like(const TmRegion *region, TmShape shape) {
    bool is_circle = region->shape_count == 1 && region->shapes->kind == TM_CIRCLE;
    return is_circle == (shape.kind == TM_CIRCLE) && memcmp(&region->box, &shape.box, sizeof shape.box) == 0 &&
           (!is_circle || region->shapes->radius == shape.radius);
}

/* A constant that the map no longer has becomes a made region. */
static TmRegion *restore_nameless(TmReader *reader, bool is_circle) {
    TmWorld *world = reader->world;
    const GPtrArray *constants = reader->outline->regions;
    int64_t serial = tm_scan_number(reader, 0, TM_LAST_SERIAL);
    int64_t constant = tm_scan_number(reader, 0, UINT32_MAX);
    TmShape shape = tm_scan_shape(reader, is_circle);
    tm_scan_close(reader);
    if (constant != 0 && constant <= constants->len && looks_like(constants->pdata[constant - 1], shape))
        return constants->pdata[constant - 1];
    int64_t key = constant != 0 ? -constant : serial;
    TmRegion *region = key != 0 ? g_hash_table_lookup(reader->regions, &key) : NULL;
    if (region == NULL) {
        region = tm_region_new(world, shape);
        if (!tm_within_limits(reader, region != NULL) || region == NULL)
            return NULL;
        if (serial != 0 && reader->travel == NULL) {
            region->serial = (uint64_t)serial;
            world->heap.regions_made--;
        }
        g_hash_table_insert(reader->regions, tm_arena_copy(&reader->arena, &key, sizeof key), region);
    }
    return region;
}

static int64_t restore_id(TmReader *reader, trigmap_category category) {
    const TmNames *table = reader->outline->decls[category];
    uint32_t id = tm_scan_id(reader, table, true);
    if (id == 0 && reader->name != NULL) {
        tm_drop(reader, "a value that was the %s '%s', and is now none", table->title,
                tm_shown_name(reader, reader->name));
    }
    return id;
}

TmRegion *tm_restore_region(TmReader *reader) {
    bool is_circle = tm_scan_open(reader, "circle");
    if (is_circle || tm_scan_open(reader, "rect"))
        return restore_nameless(reader, is_circle);
    int64_t id = restore_id(reader, TRIGMAP_REGIONS);
    return id != 0 ? ((const TmRegionDecl *)tm_map_get(reader->world->map, TRIGMAP_REGIONS, id))->region : NULL;
}

static int64_t restore_option(TmReader *reader, const TmType *preset) {
    const TmNames *options = tm_members(reader->outline, &preset->decl);
    uint32_t number = tm_scan_id(reader, options, false);
    if (number == 0)
        tm_drop(reader, "a value that was '%s.%s', and is now the first option", preset->decl.name, reader->name);
    return number != 0 ? number - 1 : 0;
}

static void restore_table(TmReader *reader, const TmType *type, TmSlot *to, TmOwning owning) {
    const TmMatch *options = tm_match(reader, tm_members(reader->outline, &type->key->decl));
    to->i = 0;
    if (!tm_within_limits(reader, tm_assign(reader->world, type, to, type->zero)))
        return;
    tm_scan_expect(reader, "");
    for (uint32_t i = 1; i <= options->count && !reader->failed; i++) {
        if (options->to[i] != 0) {
            tm_restore_value(reader, type->element,
                             to->list->items + (size_t)(options->to[i] - 1) * type->element->width, owning);
        } else {
            reader->of_library = options->entries[i].of_library;
            tm_drop(reader, "a table's value for '%s.%s'", type->key->decl.name, options->entries[i].name);
            tm_scan_skip(reader);
        }
    }
    tm_scan_close(reader);
}

static void restore_list(TmReader *reader, const TmType *type, TmSlot *to, TmOwning owning) {
    TmWorld *world = reader->world;
    void *key = tm_scan_open(reader, "watched") ? tm_scan_key(reader) : NULL;
    if (key == NULL)
        tm_scan_expect(reader, "");
    to->i = 0;
    TmSlot *item = tm_stack_push(world, type->element->width);
    while (tm_scan_more(reader)) {
        memset(item, 0, type->element->width * sizeof(TmSlot));
        tm_restore_value(reader, type->element, item, owning);
        bool is_set = (type->kind == TM_GROUP && owning == TM_OWNED) || type->kind == TM_PLAYER_SET;
        if (!reader->failed && (!is_set || item->i != 0))
            tm_within_limits(reader, tm_list_push(world, &to->list, type->element, item));
    }
    tm_stack_pop(world, item);
    tm_scan_close(reader);
    if (type->kind == TM_GROUP && owning == TM_OWNED && to->list != NULL && !reader->failed) {
        tm_group_adopt(world, to->list, false);
        if (key != NULL)
            g_hash_table_insert(reader->groups, key, to->list);
    }
}

static void restore_point(TmReader *reader, TmSlot *to) {
    tm_scan_expect(reader, "");
    to[0].xy = tm_scan_xy(reader);
    to[1].i = scan_coordinate(reader);
    tm_scan_close(reader);
}

/* Each mention of a translated text has all its wordings, since the value with the first one may be dropped. */
static void restore_text(TmReader *reader, TmSlot *to) {
    if (!tm_scan_open(reader, "translated")) {
        tm_scan_text(reader, to);
        return;
    }
    void *key = tm_scan_key(reader);
    to->i = 0;
    to->text = g_hash_table_lookup(reader->texts, key);
    if (to->text != NULL) {
        tm_scan_leave(reader);
        return;
    }
    TmSlot wording = {0};
    tm_scan_text(reader, &wording);
    g_autoptr(GString) bytes = g_string_new(tm_text_bytes(wording.text));
    while (tm_scan_more(reader) && tm_within_limits(reader, tm_has_room(reader->world, bytes->len))) {
        g_autofree char *language = g_strdup(tm_scan_string(reader));
        tm_scan_text(reader, &wording);
        tm_append_translation(bytes, language, tm_text_bytes(wording.text));
    }
    tm_scan_close(reader);
    if (tm_within_limits(reader, tm_text_new(reader->world, bytes->str, bytes->len, to)))
        g_hash_table_insert(reader->texts, key, to->text);
}

static TmReal restore_real(TmReader *reader) {
    int64_t number = tm_scan_any(reader);
    TmReal real = number;
    if (reader->widens && !tm_multiply(number, TM_ONE, &real)) {
        tm_drop(reader, "an int that is too large for a real, and is now the nearest one");
        return number < 0 ? -INT64_MAX : INT64_MAX;
    }
    return real;
}

void tm_restore_value(TmReader *reader, const TmType *type, TmSlot *to, TmOwning owning) {
    trigmap_category category = TRIGMAP_TAGS;
    switch (type->kind) {
    case TM_BOOL:
        to->i = tm_scan_bool(reader);
        break;
    case TM_REAL:
        to->i = restore_real(reader);
        break;
    case TM_TEXT:
        restore_text(reader, to);
        break;
    case TM_POINT:
        restore_point(reader, to);
        break;
    case TM_REGION:
        to->i = 0;
        to->region = tm_restore_region(reader);
        break;
    case TM_UNIT:
        to->i = tm_scan_unit(reader);
        break;
    case TM_PLAYER:
        to->i = tm_scan_player(reader, true);
        break;
    case TM_PRESET:
        to->i = restore_option(reader, type);
        break;
    case TM_RECORD:
        tm_fill_members(reader, tm_members(reader->outline, &type->decl), to);
        tm_restore_members(reader, tm_members(reader->outline, &type->decl), to, owning);
        break;
    case TM_TABLE:
        restore_table(reader, type, to, owning);
        break;
    case TM_LIST:
    case TM_GROUP:
    case TM_PLAYER_SET:
        restore_list(reader, type, to, owning);
        break;
    default:
        to->i = tm_kind_category(type->kind, &category) ? restore_id(reader, category) : tm_scan_any(reader);
    }
}

void tm_restore_member(TmReader *reader, const TmNames *members, uint32_t saved, TmSlot *to, TmOwning owning) {
    const TmMatch *match = tm_match(reader, members);
    reader->widens = match->entries[saved].is_widened;
    tm_restore_value(reader, members->at[match->to[saved]].type, to, owning);
    reader->widens = false;
}

static void drop_member(TmReader *reader, const TmNames *members, const TmSavedName *entry) {
    const char *name = tm_shown_name(reader, entry->name);
    reader->of_library = entry->of_library;
    /* What a loop or an event has left behind goes with the text that read it. */
    if (members->owner == NULL)
        tm_drop(reader, "the %s '%s'", members->title, name);
    else if (strpbrk(name, "@.") == NULL)
        tm_drop(reader, "the value '%s' of the %s", name, members->title);
    tm_scan_skip(reader);
}

void tm_restore_members(TmReader *reader, const TmNames *members, TmSlot *slots, TmOwning owning) {
    const TmMatch *match = tm_match(reader, members);
    tm_scan_expect(reader, "");
    for (uint32_t i = 1; i <= match->count && !reader->failed; i++)
        if (match->to[i] != 0)
            tm_restore_member(reader, members, i, slots + members->at[match->to[i]].offset, owning);
        else
            drop_member(reader, members, &match->entries[i]);
    tm_scan_close(reader);
}

void tm_fill_members(TmReader *reader, const TmNames *members, TmSlot *slots) {
    const TmMatch *match = tm_match(reader, members);
    for (uint32_t i = 1; i <= members->count && !reader->failed; i++) {
        const TmName *member = &members->at[i];
        if (match->from[i] == 0) {
            bool has_default = member->value != NULL && member->value->constant != NULL;
            tm_within_limits(reader, tm_assign(reader->world, member->type, slots + member->offset,
                                               has_default ? member->value->constant : member->type->zero));
        }
    }
}

void tm_add_alarm(TmReader *reader, TmAlarm *alarm, int64_t delay) {
    TmDue due = {tm_due_after(reader->world, delay), (int64_t)UINT32_MAX + 1 + reader->dues->len, alarm};
    g_array_append_val(reader->dues, due);
}

bool tm_restore_alarm(TmReader *reader, TmAlarm *alarm) {
    if (!tm_scan_open(reader, "due"))
        return false;
    TmDue due = {.due = tm_scan_number(reader, reader->saved_now, 2 * TRIGMAP_TIME_MAX) + reader->time_shift,
                 .alarm = alarm};
    due.rank = tm_scan_number(reader, 0, UINT32_MAX);
    tm_scan_close(reader);
    if (alarm != NULL)
        g_array_append_val(reader->dues, due);
    return true;
}

bool tm_restore_clock(TmReader *reader, TmAlarm *alarm, bool is_stopped) {
    int64_t left = 0;
    if (tm_scan_open(reader, "frozen")) {
        left = tm_scan_number(reader, 0, TRIGMAP_TIME_MAX);
    } else if (is_stopped && tm_scan_open(reader, "due")) {
        left = tm_scan_number(reader, reader->saved_now, 2 * TRIGMAP_TIME_MAX) - reader->saved_now;
        tm_scan_any(reader);
    } else {
        return tm_restore_alarm(reader, alarm);
    }
    tm_scan_close(reader);
    if (alarm != NULL && is_stopped)
        tm_freeze_at(alarm, MIN(left, TRIGMAP_TIME_MAX));
    else if (alarm != NULL)
        tm_add_alarm(reader, alarm, left);
    return true;
}
