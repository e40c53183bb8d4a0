/* Writes verdicts so that no name or text of a map can be taken for a part of the format. */
#include "tools/test/report.h"

#include "load/xml/markup.h"

static void append_comments(GString *out, const GPtrArray *lines, const char *indent) {
    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(out, "# %s%s\n", indent, (const char *)lines->pdata[i]);
}

void tm_write_tap(GString *out, guint number, const TmVerdict *verdict) {
    g_autoptr(GString) name = g_string_new(NULL);
    tm_append_printable(name, verdict->test->name);
    g_string_append_printf(out, "%s %u - ", verdict->failure ? "not ok" : "ok", number);
    /* A bare '#' would start a directive, and "# TODO" hides a failure. */
    for (const char *c = name->str; *c; c++)
        g_string_append_printf(out, "%s%c", *c == '#' || *c == '\\' ? "\\" : "", *c);
    g_string_append_c(out, '\n');
    append_comments(out, verdict->logs, "");
    if (verdict->failure)
        g_string_append_printf(out, "# %s\n", verdict->failure);
    append_comments(out, verdict->details, "  ");
}

static void append_xml(GString *out, const char *text) {
    g_autoptr(GString) line = g_string_new(NULL);
    g_autoptr(GString) allowed = g_string_new(NULL);
    tm_append_printable(line, text);
    g_autofree char *valid = g_utf8_make_valid(line->str, -1);
    for (const char *c = valid; *c; c = g_utf8_next_char(c))
        g_string_append_unichar(allowed, tm_is_xml_character(g_utf8_get_char(c)) ? g_utf8_get_char(c) : 0xFFFD);
    g_autofree char *escaped = g_markup_escape_text(allowed->str, -1);
    g_string_append(out, escaped);
}

static void append_attribute(GString *out, const char *name, const char *value) {
    g_string_append_printf(out, " %s=\"", name);
    append_xml(out, value);
    g_string_append_c(out, '"');
}

static void append_lines(GString *out, const GPtrArray *lines) {
    for (guint i = 0; i < lines->len; i++) {
        append_xml(out, lines->pdata[i]);
        g_string_append_c(out, '\n');
    }
}

static void append_case(GString *out, const char *suite, const TmVerdict *verdict) {
    g_string_append(out, "    <testcase");
    append_attribute(out, "name", verdict->test->name);
    append_attribute(out, "classname", suite);
    append_attribute(out, "file", suite);
    g_string_append_printf(out, " line=\"%u\">", tm_span_place(verdict->test->trigger.decl.whole).line);
    if (verdict->failure) {
        g_string_append(out, "<failure");
        append_attribute(out, "message", verdict->failure);
        g_string_append_c(out, '>');
        append_lines(out, verdict->details);
        g_string_append(out, "</failure>");
    }
    if (verdict->logs->len > 0) {
        g_string_append(out, "<system-out>");
        append_lines(out, verdict->logs);
        g_string_append(out, "</system-out>");
    }
    g_string_append(out, "</testcase>\n");
}

void tm_write_junit(GString *out, const char *suite, const GArray *verdicts) {
    guint failures = 0;
    for (guint i = 0; i < verdicts->len; i++)
        failures += g_array_index(verdicts, TmVerdict, i).failure != NULL;
    g_string_append(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite");
    append_attribute(out, "name", suite);
    g_string_append_printf(out, " tests=\"%u\" failures=\"%u\" errors=\"0\">\n", verdicts->len, failures);
    for (guint i = 0; i < verdicts->len; i++)
        append_case(out, suite, &g_array_index(verdicts, TmVerdict, i));
    g_string_append(out, "  </testsuite>\n</testsuites>\n");
}
