/* Gathers what a reload has dropped or done about it, and turns that into warnings. */
#include "run/save/report.h"

#include "run/save/scan.h"

#include <string.h>

enum { MOST_NAMED = 50, LONGEST_NAME = 255 };

struct TmNotice {
    char *text;
    TmSpan span; /* or no place */
    unsigned count;
    GHashTable *concerned;
    TmHolder named[MOST_NAMED];
};

void tm_notice_free(void *notice) {
    g_free(((TmNotice *)notice)->text);
    g_hash_table_unref(((TmNotice *)notice)->concerned);
    g_free(notice);
}

void tm_concerns(TmNotice *notice, TmHolder holder) {
    if (notice == NULL || holder.id == 0)
        return;
    guint count = g_hash_table_size(notice->concerned);
    if (g_hash_table_add(notice->concerned, GUINT_TO_POINTER(holder.id * 2 + holder.is_player)) && count < MOST_NAMED)
        notice->named[count] = holder;
}

static TmNotice *add_notice(TmReader *reader, TmSpan span, const char *text) {
    if (reader->failed || reader->is_quiet || (reader->of_library && (reader->in_library || !reader->carries)))
        return NULL;
    /* The fingerprint leaves out what the map doesn't use of its vocabularies, but the host may have used that. */
    if (!reader->carries) {
        tm_help(tm_file_error(reader->errors, reader->path, "map-changed", "restoring this save would lose %s",
                              g_str_has_prefix(text, "dropped ") ? text + strlen("dropped ") : text),
                "restore it with the vocabulary that it was made with, or carry it over");
        tm_stop_reading(reader);
        return NULL;
    }
    TmNotice *notice = g_hash_table_lookup(reader->notices_by_text, text);
    if (notice == NULL) {
        notice = g_new(TmNotice, 1);
        *notice = (TmNotice){.text = g_strdup(text), .span = span, .concerned = g_hash_table_new(NULL, NULL)};
        g_hash_table_insert(reader->notices_by_text, notice->text, notice);
        g_ptr_array_add(reader->notices, notice);
    }
    notice->count++;
    tm_concerns(notice, reader->holder);
    return notice;
}

TmNotice *tm_drop(TmReader *reader, const char *format, ...) {
    g_autoptr(GString) text = g_string_new("dropped ");
    va_list args;
    va_start(args, format);
    g_string_append_vprintf(text, format, args);
    va_end(args);
    return add_notice(reader, (TmSpan){0}, text->str);
}

TmNotice *tm_notify(TmReader *reader, TmSpan span, const char *format, ...) {
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    return add_notice(reader, span, text);
}

static void append_concerned(const TmWorld *world, GString *out, const TmNotice *notice) {
    guint count = g_hash_table_size(notice->concerned);
    for (guint i = 0; i < MIN(count, MOST_NAMED); i++) {
        const TmType *type = tm_simple_type(world->map, notice->named[i].is_player ? TM_PLAYER : TM_UNIT);
        g_string_append(out, i == 0 ? "" : (i + 1 == count ? " and " : ", "));
        tm_value_format(&world->values, out, type, &(TmSlot){.i = notice->named[i].id}, out->len + LONGEST_NAME);
    }
    if (count > MOST_NAMED)
        g_string_append_printf(out, " and %u more", count - MOST_NAMED);
}

static void report(TmReader *reader, const TmNotice *notice) {
    bool has_place = notice->span.source != NULL;
    g_autoptr(GString) message = g_string_new(notice->text);
    g_autoptr(GString) names = g_string_new(NULL);
    append_concerned(reader->world, names, notice);
    if (notice->count > 1)
        g_string_append_printf(message, " (%u times)", notice->count);
    if (has_place && names->len > 0)
        g_string_append_printf(message, ", for %s", names->str);
    TmSpan span = has_place ? notice->span : (TmSpan){.source = reader->world->map->sources->pdata[0]};
    TmDiagnostic *warning = tm_warning(reader->errors, span, "dropped", "%s", message->str);
    warning->shown.count = notice->count;
    if (!has_place)
        warning->shown.place = (trigmap_place){.file = warning->shown.place.file};
    if (!has_place && names->len > 0)
        tm_help(warning, "this concerns %s", names->str);
}

void tm_report_notices(TmReader *reader) {
    for (guint i = 0; i < reader->notices->len; i++)
        report(reader, reader->notices->pdata[i]);
}
