/* Writes values and alarms. */
#include "run/save/write-values.h"

#include "base/digest.h"
#include "model/texts.h"
#include "run/save/format.h"
#include "run/save/put.h"
#include "run/save/write-names.h"
#include "run/store/clocks.h"
#include "run/store/heap.h"
#include "run/store/journal-hooks.h"

#include <string.h>

uint32_t tm_share(TmWriter *writer, const void *object, bool *is_new) {
    uint32_t number = GPOINTER_TO_UINT(g_hash_table_lookup(writer->shared, object));
    if (is_new != NULL)
        *is_new = number == 0;
    if (number == 0) {
        number = g_hash_table_size(writer->shared) + 1;
        g_hash_table_insert(writer->shared, (void *)object, GUINT_TO_POINTER(number));
    }
    return number;
}

void tm_reach_unit(TmWriter *writer, int64_t place) {
    if (place != 0 && !writer->reached[place]) {
        uint32_t narrow = (uint32_t)place;
        writer->reached[place] = true;
        g_array_append_val(writer->unwritten, narrow);
    }
}

uint32_t tm_number_of(TmNumbering *numbering, int64_t id) {
    uint32_t narrow = (uint32_t)id;
    if (id != 0 && !g_hash_table_contains(numbering->numbers, GUINT_TO_POINTER(narrow))) {
        g_array_append_val(numbering->ids, narrow);
        g_hash_table_insert(numbering->numbers, GUINT_TO_POINTER(narrow), GUINT_TO_POINTER(numbering->ids->len));
    }
    return GPOINTER_TO_UINT(g_hash_table_lookup(numbering->numbers, GUINT_TO_POINTER(narrow)));
}

void tm_write_player(TmWriter *writer, int64_t player) {
    if (writer->travels)
        player = tm_player_exists(writer->world, player) ? tm_number_of(&writer->players, player) : 0;
    tm_put_number(writer, player);
}

void tm_write_unit(TmWriter *writer, int64_t place) {
    if (writer->travels) {
        tm_put_number(writer, tm_number_of(&writer->units, place));
        return;
    }
    tm_reach_unit(writer, place);
    tm_put_number(writer,
                  tm_is_hashing(writer) && place != 0 ? (int64_t)tm_unit(writer->world, place)->serial + 1 : place);
}

/* The bytes are those of a text, and tell it from any other. */
static void write_wording(TmWriter *writer, const char *bytes, size_t length) {
    if (length < TM_SHARED_TEXT_BYTES) {
        tm_put_text(writer, bytes, length);
        return;
    }
    bool is_new = false;
    uint32_t number = tm_share(writer, bytes, &is_new);
    if (tm_is_hashing(writer)) {
        if (is_new) {
            g_array_set_size(writer->digests, number + 1);
            g_array_index(writer->digests, uint64_t, number) = tm_digest_bytes(TM_DIGEST_START, bytes, length);
        }
        tm_put_number(writer, g_array_index(writer->digests, int64_t, number));
        return;
    }
    tm_put_open(writer, is_new ? "text" : "again");
    tm_put_number(writer, number);
    if (is_new)
        tm_put_text(writer, bytes, length);
    tm_put_close(writer);
}

/* A map can't tell two texts apart by their translations, so a hash doesn't either. */
static void write_text(TmWriter *writer, const TmText *text) {
    if (!tm_text_is_translated(text) || tm_is_hashing(writer)) {
        write_wording(writer, tm_text_bytes(text), text != NULL ? text->length : 0);
        return;
    }
    tm_put_open(writer, "translated");
    tm_put_number(writer, tm_share(writer, text, NULL));
    write_wording(writer, text->bytes, text->length);
    for (const char *language = tm_first_translation(text); language != NULL;
         language = tm_next_translation(text, language)) {
        const char *wording = tm_translation_wording(language);
        tm_put_text(writer, language, strlen(language));
        write_wording(writer, wording, strlen(wording));
    }
    tm_put_close(writer);
}

static void write_xy(TmWriter *writer, TmXY at) {
    tm_put_number(writer, at.x);
    tm_put_number(writer, at.y);
}

void tm_write_region(TmWriter *writer, const TmRegion *region) {
    if (region == NULL || region->id != 0) {
        tm_put_decl(writer, TRIGMAP_REGIONS, region != NULL ? region->id : 0);
        return;
    }
    bool is_circle = region->shape_count == 1 && region->shapes->kind == TM_CIRCLE;
    tm_put_open(writer, is_circle ? "circle" : "rect");
    /* Which of two equal regions it is depends on what the loader evaluated, and on the host's own questions. */
    if (!tm_is_hashing(writer)) {
        tm_put_number(writer, (int64_t)region->serial);
        tm_put_number(writer, region->serial != 0
                                  ? 0
                                  : GPOINTER_TO_UINT(g_hash_table_lookup(writer->outline->region_numbers, region)));
    }
    write_xy(writer, is_circle ? region->shapes->center : region->box.low);
    if (is_circle)
        tm_put_number(writer, region->shapes->radius);
    else
        write_xy(writer, region->box.high);
    tm_put_close(writer);
}

static void write_list(TmWriter *writer, const TmType *type, TmList *list) {
    /* The variable of a loop that hasn't begun is all zero bits. */
    if (list == NULL && type->kind == TM_TABLE)
        list = type->zero->list;
    if (type->kind == TM_TABLE)
        tm_list_whole(writer, tm_members(writer->outline, &type->key->decl));
    bool is_observed = !tm_is_hashing(writer) && list != NULL && list->count > 0 && list->members != NULL &&
                       list->members->observed && !list->members->is_unit_index;
    tm_put_open(writer, is_observed ? "watched" : "");
    if (is_observed)
        tm_put_number(writer, tm_share(writer, list, NULL));
    const TmSlot *items = list != NULL ? tm_list_items(list) : NULL;
    for (size_t i = 0; i < tm_list_count(list) && !tm_is_too_large(writer); i++)
        tm_write_value(writer, type->element, items + i * type->element->width);
    tm_put_close(writer);
}

void tm_write_value(TmWriter *writer, const TmType *type, const TmSlot *value) {
    trigmap_category category = TRIGMAP_TAGS;
    switch (type->kind) {
    case TM_TEXT:
        write_text(writer, value->text);
        break;
    case TM_POINT:
        tm_put_open(writer, "");
        write_xy(writer, value->xy);
        tm_put_number(writer, value[1].i);
        tm_put_close(writer);
        break;
    case TM_REGION:
        tm_write_region(writer, value->region);
        break;
    case TM_UNIT:
        tm_write_unit(writer, value->i);
        break;
    case TM_PLAYER:
        tm_write_player(writer, value->i);
        break;
    case TM_PRESET:
        tm_list_whole(writer, tm_members(writer->outline, &type->decl));
        tm_put_number(writer, value->i + 1);
        break;
    case TM_RECORD:
        tm_write_members(writer, tm_members(writer->outline, &type->decl), value);
        break;
    default:
        if (tm_type_is_list(type))
            write_list(writer, type, value->list);
        else if (tm_kind_category(type->kind, &category))
            tm_put_decl(writer, category, value->i);
        else
            tm_put_number(writer, value->i);
    }
}

void tm_write_members(TmWriter *writer, const TmNames *members, const TmSlot *slots) {
    tm_list_whole(writer, members);
    tm_put_open(writer, "");
    for (uint32_t i = 1; i <= members->count; i++)
        tm_write_value(writer, members->at[i].type, slots + members->at[i].offset);
    tm_put_close(writer);
}

typedef struct Ranking {
    GHashTable *ranks;
    GHashTable *counts; /* by when they are due */
} Ranking;

static void rank_alarm(void *context, TmAlarm *alarm) {
    const Ranking *ranking = context;
    unsigned rank = GPOINTER_TO_UINT(g_hash_table_lookup(ranking->counts, &alarm->due));
    g_hash_table_insert(ranking->counts, &alarm->due, GUINT_TO_POINTER(rank + 1));
    if (rank > 0)
        g_hash_table_insert(ranking->ranks, alarm, GUINT_TO_POINTER(rank));
}

void tm_rank_alarms(TmWriter *writer) {
    Ranking ranking = {writer->ranks, g_hash_table_new(g_int64_hash, g_int64_equal)};
    tm_wheel_each(writer->world->wheel, rank_alarm, &ranking);
    g_hash_table_unref(ranking.counts);
}

void tm_write_alarm(TmWriter *writer, const TmAlarm *alarm) {
    if (tm_is_frozen(alarm)) {
        tm_put_open(writer, "frozen");
        tm_put_number(writer, alarm->due);
        tm_put_close(writer);
    } else if (alarm->set) {
        tm_put_open(writer, "due");
        tm_put_number(writer, alarm->due);
        tm_put_number(writer, GPOINTER_TO_UINT(g_hash_table_lookup(writer->ranks, alarm)));
        tm_put_close(writer);
    }
}

void tm_write_clock(TmWriter *writer) {
    const TmWorld *world = writer->world;
    if (tm_has_calendar(world)) {
        tm_put_open(writer, "clock");
        tm_put_number(writer, world->start_time);
        tm_put_number(writer, world->utc_offset);
        tm_put_close(writer);
    }
}
