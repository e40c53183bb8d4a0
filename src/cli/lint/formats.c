/* Diagnostics for other programs: our own JSON, SARIF 2.1.0, and GitHub's workflow commands. */
#include "cli/lint/lint.h"

#include <json-glib/json-glib.h>
#include <string.h>

static const char *severity_name(const trigmap_diagnostic *shown) {
    return shown->severity == TRIGMAP_SEVERITY_ERROR ? "error" : "warning";
}

/* A path needn't be UTF-8, but JSON must be. */
static void set_text(JsonObject *object, const char *name, const char *text) {
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    if (valid)
        json_object_set_string_member(object, name, valid);
    else
        json_object_set_null_member(object, name);
}

static JsonObject *add_object(JsonObject *parent, const char *name) {
    JsonObject *object = json_object_new();
    json_object_set_object_member(parent, name, object);
    return object;
}

static JsonArray *add_array(JsonObject *parent, const char *name) {
    JsonArray *array = json_array_new();
    json_object_set_array_member(parent, name, array);
    return array;
}

static JsonObject *add_item(JsonArray *array) {
    JsonObject *object = json_object_new();
    json_array_add_object_element(array, object);
    return object;
}

/* Takes over the object. */
static void append_json(GString *out, JsonObject *object) {
    g_autoptr(JsonNode) root = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(root, object);
    g_autofree char *text = json_to_string(root, TRUE);
    /* Some versions of json-glib leave U+001F unescaped. */
    for (const char *at = text; *at; at++)
        if (*at == 0x1F)
            g_string_append(out, "\\u001f");
        else
            g_string_append_c(out, *at);
    g_string_append_c(out, '\n');
}

static void set_place(JsonObject *object, trigmap_place place) {
    set_text(object, "file", place.file);
    json_object_set_int_member(object, "line", place.line);
    json_object_set_int_member(object, "column", place.column);
    json_object_set_int_member(object, "end_line", place.end_line);
    json_object_set_int_member(object, "end_column", place.end_column);
}

static void fill_json(JsonObject *object, const TmDiagnostic *diagnostic) {
    const trigmap_diagnostic *shown = &diagnostic->shown;
    set_place(object, shown->place);
    set_text(object, "severity", severity_name(shown));
    set_text(object, "rule", shown->rule);
    set_text(object, "message", shown->message);
    set_text(object, "help", shown->help);
    JsonArray *notes = add_array(object, "notes");
    for (size_t i = 0; i < shown->note_count; i++) {
        JsonObject *note = add_item(notes);
        set_place(note, shown->notes[i].place);
        set_text(note, "message", shown->notes[i].message);
    }
    if (!tm_is_fixable(diagnostic)) {
        json_object_set_null_member(object, "fix");
        return;
    }
    JsonObject *fix = add_object(object, "fix");
    set_place(fix, tm_span_place(diagnostic->fix_span));
    set_text(fix, "text", diagnostic->fix_text);
}

void tm_format_json(GString *out, const GPtrArray *diagnostics) {
    JsonObject *report = json_object_new();
    json_object_set_int_member(report, "version", 1);
    JsonArray *list = add_array(report, "diagnostics");
    for (guint i = 0; i < diagnostics->len; i++)
        fill_json(add_item(list), diagnostics->pdata[i]);
    append_json(out, report);
}

/* SARIF reads braces as placeholders and brackets as links, so a map's own are escaped. */
static void set_sarif_message(JsonObject *parent, const char *name, const char *text) {
    g_autoptr(GString) escaped = g_string_new(NULL);
    for (; *text; text++) {
        if (*text == '{' || *text == '}')
            g_string_append_c(escaped, *text);
        else if (*text == '[' || *text == ']')
            g_string_append_c(escaped, '\\');
        g_string_append_c(escaped, *text);
    }
    set_text(add_object(parent, name), "text", escaped->str);
}

static void set_artifact(JsonObject *parent, const char *path) {
    g_autofree char *escaped = g_uri_escape_string(path, "/", FALSE);
    g_autofree char *uri = g_strconcat(path[0] == '/' ? "file://" : "", escaped, NULL);
    set_text(add_object(parent, "artifactLocation"), "uri", uri);
}

static void set_region(JsonObject *parent, const char *name, trigmap_place place) {
    JsonObject *region = add_object(parent, name);
    json_object_set_int_member(region, "startLine", place.line);
    json_object_set_int_member(region, "startColumn", place.column);
    json_object_set_int_member(region, "endLine", place.end_line);
    json_object_set_int_member(region, "endColumn", place.end_column);
}

static JsonObject *add_location(JsonArray *locations, trigmap_place place) {
    JsonObject *location = add_item(locations);
    if (place.file) {
        JsonObject *physical = add_object(location, "physicalLocation");
        set_artifact(physical, place.file);
        if (place.line)
            set_region(physical, "region", place);
    }
    return location;
}

static void add_sarif_fix(JsonObject *result, const TmDiagnostic *diagnostic) {
    trigmap_place place = tm_span_place(diagnostic->fix_span);
    JsonObject *change = add_item(add_array(add_item(add_array(result, "fixes")), "artifactChanges"));
    set_artifact(change, place.file);
    JsonObject *replacement = add_item(add_array(change, "replacements"));
    set_region(replacement, "deletedRegion", place);
    set_text(add_object(replacement, "insertedContent"), "text", diagnostic->fix_text);
}

static char *message_with_help(const trigmap_diagnostic *shown) {
    return g_strconcat(shown->message, shown->help ? "\nhelp: " : NULL, shown->help, NULL);
}

static void fill_result(JsonObject *result, const TmDiagnostic *diagnostic, guint rule_index) {
    const trigmap_diagnostic *shown = &diagnostic->shown;
    g_autofree char *message = message_with_help(shown);
    set_text(result, "ruleId", shown->rule);
    json_object_set_int_member(result, "ruleIndex", rule_index);
    set_text(result, "level", severity_name(shown));
    set_sarif_message(result, "message", message);
    add_location(add_array(result, "locations"), shown->place);
    JsonArray *related = shown->note_count ? add_array(result, "relatedLocations") : NULL;
    for (size_t i = 0; i < shown->note_count; i++) {
        JsonObject *location = add_location(related, shown->notes[i].place);
        json_object_set_int_member(location, "id", (gint64)i);
        set_sarif_message(location, "message", shown->notes[i].message);
    }
    if (tm_is_fixable(diagnostic))
        add_sarif_fix(result, diagnostic);
}

/* Adds the rule if it isn't there yet. */
static guint index_of_rule(JsonArray *rules, const char *name) {
    guint count = json_array_get_length(rules);
    for (guint i = 0; i < count; i++)
        if (strcmp(json_object_get_string_member(json_array_get_object_element(rules, i), "id"), name) == 0)
            return i;
    JsonObject *rule = add_item(rules);
    set_text(rule, "id", name);
    g_autofree char *summary = tm_rule_summary(name);
    if (summary) {
        set_text(add_object(rule, "fullDescription"), "text", summary);
        JsonObject *help = add_object(rule, "help");
        set_text(help, "text", summary);
        set_text(help, "markdown", tm_rule_page(name));
    }
    return count;
}

void tm_format_sarif(GString *out, const GPtrArray *diagnostics) {
    JsonObject *log = json_object_new();
    set_text(log, "$schema",
             "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json");
    set_text(log, "version", "2.1.0");
    JsonObject *run = add_item(add_array(log, "runs"));
    JsonObject *driver = add_object(add_object(run, "tool"), "driver");
    set_text(driver, "name", "map-lint");
    set_text(driver, "version", trigmap_version());
    JsonArray *rules = add_array(driver, "rules");
    set_text(run, "columnKind", "unicodeCodePoints");
    JsonArray *results = add_array(run, "results");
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
