/* map-lint: checks maps, libraries, vocabularies and tests. */
#include "base/platform.h"
#include "cli/lint/lint.h"
#include "tools/check/findings.h"
#include "tools/check/formats.h"
#include "tools/lsp/server.h"
#include "tools/rules/rules.h"

#include <stdio.h>
#include <string.h>

/* A fix can bring to light a mistake that it hid. */
enum { MOST_FIX_ROUNDS = 10 };

typedef struct LintOptions {
    char *format, *explain, *schema, *reference, *export;
    char **allow, **languages;
    gboolean werror, fix, list_rules, header, lsp;
    gint64 editor_process;
} LintOptions;

static int report_unknown_rule(const TmCommand *command, const char *rule) {
    g_autofree char *similar = tm_similar_rule(rule);
    if (similar)
        return tm_usage_error(command, "there is no rule '%s'; did you mean '%s'?", rule, similar);
    return tm_usage_error(command, "there is no rule '%s'; --list-rules names them all", rule);
}

static int explain(const TmCommand *command, const char *rule) {
    const char *page = tm_rule_page(rule);
    if (!page)
        return report_unknown_rule(command, rule);
    fputs(page, stdout);
    return TM_EXIT_FINE;
}

static int list_rules(void) {
    g_auto(GStrv) names = tm_rule_names();
    for (char **name = names; *name; name++) {
        g_autofree char *summary = tm_rule_summary(*name);
        const char *stop = strstr(summary, ". ");
        printf("%-26s %.*s\n", *name, (int)(stop ? (size_t)(stop + 1 - summary) : strlen(summary)), summary);
    }
    return TM_EXIT_FINE;
}

/* False if there is none of this name. That for a terminal is NULL. */
static bool find_format(const char *name, TmReportFormat **format) {
    static const struct {
        const char *name;
        TmReportFormat *format;
    } formats[] = {{"text", NULL}, {"json", tm_format_json}, {"sarif", tm_format_sarif}, {"github", tm_format_github}};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        *format = formats[i].format;
        if (!name || strcmp(name, formats[i].name) == 0)
            return true;
    }
    return false;
}

static const char *plural(guint count, const char *ending) {
    return count == 1 ? "" : ending;
}

/* Only for a person: a program that reads standard error should find nothing there but diagnostics. */
static void print_summary(const TmCommand *command, const GPtrArray *diagnostics) {
    guint errors = 0, fixable = 0;
    for (guint i = 0; i < diagnostics->len; i++) {
        const TmDiagnostic *diagnostic = diagnostics->pdata[i];
        errors += diagnostic->shown.severity == TRIGMAP_SEVERITY_ERROR;
        fixable += tm_is_fixable(diagnostic);
    }
    guint warnings = diagnostics->len - errors;
    g_autofree char *fixes = fixable ? g_strdup_printf("; --fix corrects %u", fixable) : g_strdup("");
    tm_command_say(command, "%u error%s, %u warning%s%s. For more on a rule: --explain %s", errors, plural(errors, "s"),
                   warnings, plural(warnings, "s"), fixes, ((const TmDiagnostic *)diagnostics->pdata[0])->shown.rule);
}

static void report(const TmCommand *command, const GPtrArray *diagnostics, TmReportFormat *format) {
    if (format) {
        g_autoptr(GString) out = g_string_new(NULL);
        format(out, diagnostics);
        fwrite(out->str, 1, out->len, stdout);
        return;
    }
    for (guint i = 0; i < diagnostics->len; i++)
        tm_print_diagnostic(command, diagnostics->pdata[i]);
    if (diagnostics->len && tm_is_terminal(stderr))
        print_summary(command, diagnostics);
}

static TmFindings check(TmCommand *command, const char *const *allowed_rules) {
    const char *const *paths = (const char *const *)command->files;
    GBytes *input = g_strv_contains(paths, "-") ? tm_command_input(command) : NULL;
    return tm_find_faults(paths, &(TmCheckOptions){&command->load, allowed_rules, input});
}

/* Leaves the findings as they are after the fixes. False if a file couldn't be fixed. */
static bool fix(TmCommand *command, const char *const *allowed_rules, TmFindings *findings) {
    guint total = 0;
    bool all_fixed = true;
    for (int round = 0; round < MOST_FIX_ROUNDS && all_fixed; round++) {
        guint before = total;
        all_fixed = tm_apply_fixes(command, findings->diagnostics, &total);
        if (total == before)
            break;
        tm_findings_clear(findings);
        *findings = check(command, allowed_rules);
    }
    if (total)
        tm_command_say(command, "made %u fix%s", total, plural(total, "es"));
    if (command->input && g_bytes_get_size(command->input))
        fwrite(g_bytes_get_data(command->input, NULL), 1, g_bytes_get_size(command->input), stdout);
    return all_fixed;
}

static int lint(TmCommand *command, const LintOptions *options) {
    TmReportFormat *format = NULL;
    if (!find_format(options->format, &format))
        return tm_usage_error(command, "--format is text, json, sarif or github, not '%s'", options->format);
    if (options->lsp && (command->file_count || options->fix || options->format || options->werror))
        return tm_usage_error(command, "--lsp takes no file, --fix, --format or --werror: the editor decides those");
    if (!command->file_count && !options->lsp)
        return tm_usage_error(command, "name a file or a folder to check, or - for standard input");
    if (format && options->fix && g_strv_contains((const char *const *)command->files, "-"))
        return tm_usage_error(command, "--fix of - and --format=%s both need standard output", options->format);
    g_autofree char *joined = options->allow ? g_strjoinv(",", options->allow) : g_strdup("");
    g_auto(GStrv) allowed = g_strsplit(joined, ",", -1);
    for (char **rule = allowed; *rule; rule++)
        if (!tm_rule_page(*rule))
            return report_unknown_rule(command, *rule);
    if (options->lsp)
        return tm_serve(&command->load, (const char *const *)allowed, options->editor_process) ? TM_EXIT_FINE
                                                                                               : TM_EXIT_FAULTS;

    TmFindings findings = check(command, (const char *const *)allowed);
    for (guint i = 0; i < findings.folder_messages->len; i++)
        tm_command_say(command, "%s", (const char *)findings.folder_messages->pdata[i]);
    bool all_fixed = !options->fix || fix(command, (const char *const *)allowed, &findings);
    for (guint i = 0; options->werror && i < findings.diagnostics->len; i++) {
        ((TmDiagnostic *)findings.diagnostics->pdata[i])->shown.severity = TRIGMAP_SEVERITY_ERROR;
        findings.has_errors = true;
    }
    report(command, findings.diagnostics, format);
    tm_findings_clear(&findings);
    return findings.unreadable || !all_fixed ? TM_EXIT_USAGE : findings.has_errors ? TM_EXIT_FAULTS : TM_EXIT_FINE;
}

static int run(TmCommand *command, const LintOptions *options) {
    int jobs = !!options->explain + options->list_rules + !!options->schema + options->header + !!options->reference +
               !!options->export;
    if (jobs + (options->fix || options->format || options->lsp) > 1)
        return tm_usage_error(
            command, "--explain, --list-rules, --schema, --header, --reference and --export-texts each stand alone");
    if (options->languages && !options->export)
        return tm_usage_error(command, "--language goes with --export-texts");
    if (options->export)
        return tm_export(command, options->export, options->languages);
    if (options->explain)
        return explain(command, options->explain);
    if (options->list_rules)
        return list_rules();
    if (jobs)
        return tm_generate(command, options->schema, options->header, options->reference);
    return lint(command, options);
}

int main(int argc G_GNUC_UNUSED, char **argv) {
    LintOptions options = {0};
    const GOptionEntry entries[] = {
        {"format", 0, 0, G_OPTION_ARG_FILENAME, &options.format, "Report as text, json, sarif or github", "FORMAT"},
        {"werror", 0, 0, G_OPTION_ARG_NONE, &options.werror, "Count warnings as errors", NULL},
        {"allow", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.allow, "Leave out this rule's warnings", "RULE"},
        {"fix", 0, 0, G_OPTION_ARG_NONE, &options.fix, "Apply the fixes that are certain, in place", NULL},
        {"lsp", 0, 0, G_OPTION_ARG_NONE, &options.lsp, "Be a language server on standard input and output", NULL},
        /* The protocol recommends these two, and editors add them by themselves. */
        {"stdio", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &options.lsp, NULL, NULL},
        {"clientProcessId", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_INT64, &options.editor_process, NULL, NULL},
        {"explain", 0, 0, G_OPTION_ARG_FILENAME, &options.explain, "Print a rule's page, with examples", "RULE"},
        {"list-rules", 0, 0, G_OPTION_ARG_NONE, &options.list_rules, "Print the name of every rule", NULL},
        {"schema", 0, 0, G_OPTION_ARG_FILENAME, &options.schema,
         "Print the XSD for the vocabularies named; =KIND is optional", "KIND"},
        {"header", 0, 0, G_OPTION_ARG_NONE, &options.header, "Print a C header for the vocabularies named", NULL},
        {"reference", 0, 0, G_OPTION_ARG_FILENAME, &options.reference,
         "Print their reference as Markdown; =LANG is optional", "LANG"},
        {"export-texts", 0, 0, G_OPTION_ARG_FILENAME, &options.export,
         "Write the map's texts as a table for translators, or update it", "FILE"},
        {"language", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.languages,
         "Give that table a column for this language", "LANG"},
        {0}};
    TmCommand command = {.name = "map-lint",
                         .arguments = "FILE|FOLDER|-...",
                         .summary =
                             "Checks Trigmap maps, libraries, vocabularies and tests. A clean file prints nothing.",
                         .entries = entries,
                         .bare_options = (const char *const[]){"--schema=map", "--reference=en", NULL}};
    int status = TM_EXIT_FINE;
    if (tm_command_start(&command, argv, &status))
        status = run(&command, &options);
    g_free(options.format);
    g_free(options.explain);
    g_free(options.schema);
    g_free(options.reference);
    g_free(options.export);
    g_strfreev(options.allow);
    g_strfreev(options.languages);
    return tm_command_finish(&command, status);
}
