/* Diagnostics for other programs: our own JSON, SARIF 2.1.0, and GitHub's workflow commands. */
#include "tools/check/formats.h"

#include "tools/common/files.h"
#include "tools/common/json.h"
#include "tools/lsp/uri.h"
#include "tools/rules/rules.h"

#include <string.h>

static const char *severity_name(const trigmap_diagnostic *shown) {
    return shown->severity == TRIGMAP_SEVERITY_ERROR ? "error" : "warning";
}

static void set_text(json_t *object, const char *name, const char *text) {
    json_object_set_new(object, name, text ? tm_json_text(text) : json_null());
}

static void set_integer(json_t *object, const char *name, json_int_t number) {
    json_object_set_new(object, name, json_integer(number));
}

static json_t *add_object(json_t *parent, const char *name) {
    json_t *object = json_object();
    json_object_set_new(parent, name, object);
    return object;
}

static json_t *add_item(json_t *array) {
    json_t *object = json_object();
    json_array_append_new(array, object);
    return object;
}

static void append_json(GString *out, json_t *object) {
    tm_json_append(out, object, JSON_INDENT(2));
    g_string_append_c(out, '\n');
}

static void set_place(json_t *object, trigmap_place place) {
    set_text(object, "file", place.file);
    set_integer(object, "line", place.line);
    set_integer(object, "column", place.column);
    set_integer(object, "end_line", place.end_line);
    set_integer(object, "end_column", place.end_column);
}

static void fill_json(json_t *object, const TmDiagnostic *diagnostic) {
    const trigmap_diagnostic *shown = &diagnostic->shown;
    set_place(object, shown->place);
    set_text(object, "severity", severity_name(shown));
    set_text(object, "rule", shown->rule);
    set_text(object, "message", shown->message);
    set_text(object, "help", shown->help);
    json_t *notes = tm_json_array_in(object, "notes");
    for (size_t i = 0; i < shown->note_count; i++) {
        json_t *note = add_item(notes);
        set_place(note, shown->notes[i].place);
        set_text(note, "message", shown->notes[i].message);
    }
    if (!tm_is_fixable(diagnostic)) {
        json_object_set_new(object, "fix", json_null());
        return;
    }
    json_t *fix = add_object(object, "fix");
    set_place(fix, tm_span_place(diagnostic->fix_span));
    set_text(fix, "text", diagnostic->fix_text);
}

void tm_format_json(GString *out, const GPtrArray *diagnostics) {
    json_t *report = json_object();
    set_integer(report, "version", 1);
    json_t *list = tm_json_array_in(report, "diagnostics");
    for (guint i = 0; i < diagnostics->len; i++)
        fill_json(add_item(list), diagnostics->pdata[i]);
    append_json(out, report);
}

/* SARIF reads braces as placeholders in both of its kinds of text, and brackets as links in the plain one. */
static void set_sarif_text(json_t *message, const char *kind, const char *text) {
    bool is_plain = strcmp(kind, "text") == 0;
    g_autoptr(GString) escaped = g_string_new(NULL);
    for (; *text; text++) {
        if (*text == '{' || *text == '}')
            g_string_append_c(escaped, *text);
        else if (is_plain && (*text == '[' || *text == ']'))
            g_string_append_c(escaped, '\\');
        g_string_append_c(escaped, *text);
    }
    set_text(message, kind, escaped->str);
}

static void set_sarif_message(json_t *parent, const char *name, const char *text) {
    set_sarif_text(add_object(parent, name), "text", text);
}

static void set_artifact(json_t *parent, const char *path) {
    g_autofree char *uri = tm_uri_of_path(path, TM_NATIVE_PATHS);
    set_text(add_object(parent, "artifactLocation"), "uri", uri);
}

static void set_region(json_t *parent, const char *name, trigmap_place place) {
    json_t *region = add_object(parent, name);
    set_integer(region, "startLine", place.line);
    set_integer(region, "startColumn", place.column);
    set_integer(region, "endLine", place.end_line);
    set_integer(region, "endColumn", place.end_column);
}

static json_t *add_location(json_t *locations, trigmap_place place) {
    json_t *location = add_item(locations);
    if (place.file) {
        json_t *physical = add_object(location, "physicalLocation");
        set_artifact(physical, place.file);
        if (place.line)
            set_region(physical, "region", place);
    }
    return location;
}

static void add_sarif_fix(json_t *result, const TmDiagnostic *diagnostic) {
    trigmap_place place = tm_span_place(diagnostic->fix_span);
    json_t *change = add_item(tm_json_array_in(add_item(tm_json_array_in(result, "fixes")), "artifactChanges"));
    set_artifact(change, place.file);
    json_t *replacement = add_item(tm_json_array_in(change, "replacements"));
    set_region(replacement, "deletedRegion", place);
    set_text(add_object(replacement, "insertedContent"), "text", diagnostic->fix_text);
}

static char *message_with_help(const trigmap_diagnostic *shown) {
    return g_strconcat(shown->message, shown->help ? "\nhelp: " : NULL, shown->help, NULL);
}

static void fill_result(json_t *result, const TmDiagnostic *diagnostic, guint rule_index) {
    const trigmap_diagnostic *shown = &diagnostic->shown;
    g_autofree char *message = message_with_help(shown);
    set_text(result, "ruleId", shown->rule);
    set_integer(result, "ruleIndex", rule_index);
    set_text(result, "level", severity_name(shown));
    set_sarif_message(result, "message", message);
    add_location(tm_json_array_in(result, "locations"), shown->place);
    json_t *related = shown->note_count ? tm_json_array_in(result, "relatedLocations") : NULL;
    for (size_t i = 0; i < shown->note_count; i++) {
        json_t *location = add_location(related, shown->notes[i].place);
        set_integer(location, "id", (gint64)i);
        set_sarif_message(location, "message", shown->notes[i].message);
    }
    if (tm_is_fixable(diagnostic))
        add_sarif_fix(result, diagnostic);
}

/* Adds the rule if it isn't there yet. */
static guint index_of_rule(json_t *rules, const char *name) {
    guint count = (guint)json_array_size(rules);
    for (guint i = 0; i < count; i++)
        if (strcmp(json_string_value(json_object_get(json_array_get(rules, i), "id")), name) == 0)
            return i;
    json_t *rule = add_item(rules);
    set_text(rule, "id", name);
    g_autofree char *summary = tm_rule_summary(name);
    if (summary) {
        set_sarif_message(rule, "fullDescription", summary);
        set_sarif_message(rule, "help", summary);
        set_sarif_text(json_object_get(rule, "help"), "markdown", tm_rule_page(name));
    }
    return count;
}

void tm_format_sarif(GString *out, const GPtrArray *diagnostics) {
    json_t *log = json_object();
    set_text(log, "$schema",
             "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json");
    set_text(log, "version", "2.1.0");
    json_t *run = add_item(tm_json_array_in(log, "runs"));
    json_t *driver = add_object(add_object(run, "tool"), "driver");
    set_text(driver, "name", "map-lint");
    set_text(driver, "version", trigmap_version());
    json_t *rules = tm_json_array_in(driver, "rules");
    set_text(run, "columnKind", "unicodeCodePoints");
    /* To XML a lone CR ends a line too, which SARIF doesn't assume. */
    json_object_set_new(run, "newlineSequences", json_pack("[sss]", "\r\n", "\n", "\r"));
    json_t *results = tm_json_array_in(run, "results");
    for (guint i = 0; i < diagnostics->len; i++) {
        const TmDiagnostic *diagnostic = diagnostics->pdata[i];
        fill_result(add_item(results), diagnostic, index_of_rule(rules, diagnostic->shown.rule));
    }
    append_json(out, log);
}

/* Escaped, so that nothing from a map can end the command or start another. */
static void append_for_github(GString *out, const char *text, const char *special) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    for (const char *at = valid; *at; at++)
        if (strchr(special, *at) || g_ascii_iscntrl(*at))
            g_string_append_printf(out, "%%%02X", (guchar)*at);
        else
            g_string_append_c(out, *at);
}

static void append_annotation(GString *out, const trigmap_diagnostic *shown) {
    trigmap_place place = shown->place;
    g_string_append_printf(out, "::%s file=", severity_name(shown));
    append_for_github(out, place.file ? place.file : "", "%:,");
    if (place.line)
        g_string_append_printf(out, ",line=%u,endLine=%u", place.line, place.end_line);
    /* GitHub takes columns only within one line, and its last column is part of the span. */
    if (place.line && place.line == place.end_line)
        g_string_append_printf(out, ",col=%u,endColumn=%u", place.column, MAX(place.column, place.end_column - 1));
    g_string_append_printf(out, ",title=%s::", shown->rule);
    g_autofree char *first = message_with_help(shown);
    g_autoptr(GString) message = g_string_new(first);
    for (const trigmap_note *note = shown->notes; note && note < shown->notes + shown->note_count; note++) {
        g_string_append_printf(message, "\nnote: %s", note->message);
        if (note->place.file)
            g_string_append_printf(message, " (%s:%u:%u)", note->place.file, note->place.line, note->place.column);
    }
    append_for_github(out, message->str, "%");
    g_string_append_c(out, '\n');
}

void tm_format_github(GString *out, const GPtrArray *diagnostics) {
    for (guint i = 0; i < diagnostics->len; i++)
        append_annotation(out, diagnostics->pdata[i]);
}
