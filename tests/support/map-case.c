/* Compares what map-lint and map-run say of a map with what its comments state. */
#include "support/map-case.h"

#include <math.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { HANG_SECONDS = 120 };

/* How far a time marked with ~ may be off, with room for rounding. */
static const double SLACK_SECONDS = 0.1500001;

typedef struct Outcome {
    char *out;
    char *err;
} Outcome;

static void outcome_clear(Outcome *outcome) {
    g_free(outcome->out);
    g_free(outcome->err);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcome, outcome_clear)

/* A mark that wants a diagnostic, or a diagnostic that was given. */
typedef struct Note {
    int line;
    bool is_error;
    char *text;
} Note;

static void note_free(void *note) {
    g_free(((Note *)note)->text);
    g_free(note);
}

/* Patterns work on bytes, because a map under test need not be UTF-8. */
static GRegex *compile(const char *pattern) {
    return g_regex_new(pattern, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
}

static GMatchInfo *search(const char *pattern, const char *text) {
    g_autoptr(GRegex) regex = compile(pattern);
    GMatchInfo *match = NULL;
    g_regex_match(regex, text, 0, &match);
    return match;
}

/* The first group of the first match, or NULL. */
static char *capture(const char *pattern, const char *text) {
    g_autoptr(GMatchInfo) match = search(pattern, text);
    return g_match_info_matches(match) ? g_match_info_fetch(match, 1) : NULL;
}

static char *without(const char *pattern, const char *text) {
    g_autoptr(GRegex) regex = compile(pattern);
    return g_regex_replace_literal(regex, text, -1, 0, "", 0, NULL);
}

/* A diagnostic quotes the file's name and source, and so the very word that a mark asks for. */
static char *own_words(const char *said, const char *path) {
    g_autofree char *name = g_regex_escape_string(path, -1);
    g_autofree char *pattern = g_strconcat("^[ \\d]*\\|.*$|<!--.*?-->|", name, NULL);
    return without(pattern, said);
}

bool map_is_case(const char *path, const char *text) {
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *markup = without("(?s)<!--.*?-->", text);
    g_autofree char *root = capture("<(\\w+)", markup);
    /* A file with no root at all is kept, to fail: otherwise it would drop out of the tests unseen. */
    g_autofree char *folder = g_path_get_dirname(path);
    return strcmp(name, "world.xml") != 0 && !g_str_has_suffix(folder, "/parts") && (!root || strcmp(root, "map") == 0);
}

static void stop_if_hung(void *unused) {
    (void)unused;
    alarm(HANG_SECONDS);
}

static char *execute(const MapSetup *setup, const char *command, const char *path, const char *flags, int wanted,
                     Outcome *outcome) {
    g_autofree char *program = g_build_filename(setup->commands, command, NULL);
    g_autofree char *quoted_program = g_shell_quote(program);
    g_autofree char *quoted_path = g_shell_quote(path);
    g_autofree char *line = g_strjoin(" ", quoted_program, quoted_path, flags, NULL);
    g_auto(GStrv) arguments = NULL;
    g_autoptr(GError) error = NULL;
    int status = 0;
    if (!g_shell_parse_argv(line, NULL, &arguments, &error) ||
        !g_spawn_sync(setup->folder, arguments, NULL, G_SPAWN_DEFAULT, stop_if_hung, NULL, &outcome->out, &outcome->err,
                      &status, &error))
        return g_strdup(error->message);

    if (!WIFEXITED(status))
        return g_strdup_printf("%s ended by signal %d\n%s", command, WTERMSIG(status), outcome->err);
    if (WEXITSTATUS(status) != wanted)
        return g_strdup_printf("wanted exit status %d, got %d\n%s", wanted, WEXITSTATUS(status), outcome->err);
    /* Left to its defaults a sanitizer exits with 1, just as a map that is meant to fail. */
    if (strstr(outcome->err, "Sanitizer: "))
        return g_strdup_printf("a sanitizer found a fault\n%s", outcome->err);
    return NULL;
}

/* == What map-run prints == */

static bool line_matches(const char *wanted, const char *got) {
    if (wanted[0] != '~')
        return strcmp(wanted, got) == 0;
    char *wanted_text = NULL;
    char *got_text = NULL;
    double wanted_time = g_ascii_strtod(wanted + 1, &wanted_text);
    double got_time = g_ascii_strtod(got, &got_text);
    return got_text != got && fabs(wanted_time - got_time) <= SLACK_SECONDS && strcmp(wanted_text, got_text) == 0;
}

static char **split_lines(const char *text) {
    char **lines = g_strsplit(text, "\n", -1);
    guint count = g_strv_length(lines);
    if (count > 0 && lines[count - 1][0] == '\0')
        g_clear_pointer(&lines[count - 1], g_free);
    return lines;
}

static char *compare_output(const char *wanted_text, const char *got_text) {
    g_auto(GStrv) wanted = split_lines(wanted_text);
    g_auto(GStrv) got = split_lines(got_text);
    for (int i = 0; wanted[i] || got[i]; i++)
        if (!wanted[i] || !got[i] || !line_matches(wanted[i], got[i]))
            return g_strdup_printf("line %d of the output differs\nwanted: %s\n   got: %s", i + 1,
                                   wanted[i] ? wanted[i] : "(the end)", got[i] ? got[i] : "(the end)");
    return NULL;
}

static char *check_run(const MapSetup *setup, const char *path, const char *flags, const char *prints,
                       const char *fails) {
    g_auto(Outcome) outcome = {0};
    char *fault = execute(setup, "map-run", path, flags, fails ? 1 : 0, &outcome);
    if (fault)
        return fault;
    g_autofree char *said = own_words(outcome.err, path);
    if (fails && !strstr(said, fails))
        return g_strdup_printf("the error doesn't name %s\n%s", fails, outcome.err);
    return compare_output(prints, outcome.out);
}

/* The map's text before its edit, with each old text replaced by its new one. NULL if an old one isn't there. */
static char *apply_edit(const char *text, const char *pairs) {
    GString *edited = g_string_new_len(text, strstr(text, "<!-- edited at ") - text);
    g_auto(GStrv) lines = split_lines(pairs);
    for (char **pair = lines; pair[0] && pair[1]; pair += 2)
        if (g_string_replace(edited, pair[0], pair[1], 0) == 0)
            return g_string_free(edited, TRUE);
    return g_string_free(edited, FALSE);
}

/* Each warning of the reload has a mark, and each mark a warning. */
static char *check_report(const char *text, const char *said) {
    g_autoptr(GMatchInfo) marks = search("<!-- reports (.*?) -->", text);
    g_autoptr(GMatchInfo) warnings = search(": warning: (.*) \\[dropped\\]$", said);
    for (; g_match_info_matches(marks) || g_match_info_matches(warnings);
         g_match_info_next(marks, NULL), g_match_info_next(warnings, NULL)) {
        g_autofree char *wanted = g_match_info_matches(marks) ? g_match_info_fetch(marks, 1) : g_strdup("(nothing)");
        g_autofree char *got = g_match_info_matches(warnings) ? g_match_info_fetch(warnings, 1) : g_strdup("(nothing)");
        if (strcmp(wanted, got) != 0)
            return g_strdup_printf("the reload's report differs\nwanted: %s\n   got: %s", wanted, got);
    }
    return NULL;
}

/* The game is saved at the time of the edit, and carried over to an edited copy of the map. */
static char *check_edited_run(const MapSetup *setup, const char *path, const char *text, const char *flags,
                              const char *prints) {
    g_autofree char *time = capture("<!-- edited at (\\S+)\\n", text);
    g_autofree char *pairs = capture("(?s)<!-- edited at \\S+\\n(.*?)-->", text);
    g_autofree char *edited = pairs ? apply_edit(text, pairs) : NULL;
    g_autofree char *folder = edited ? g_dir_make_tmp("edited-XXXXXX", NULL) : NULL;
    if (!folder)
        return g_strdup(edited ? "a folder for the edited map can't be made" : "the edit doesn't fit the map");
    g_autofree char *copy = g_build_filename(folder, "map.xml", NULL);
    g_autofree char *save = g_build_filename(folder, "world.save", NULL);
    g_autofree char *quoted = g_shell_quote(save);
    g_autofree char *endless = without(" --until \\S+", flags);
    g_autofree char *save_flags = g_strconcat(endless, " --until ", time, " --save ", quoted, NULL);
    g_autofree char *restore_flags = g_strconcat(flags, " --carry-over --restore ", quoted, NULL);
    g_auto(Outcome) before = {0};
    g_auto(Outcome) after = {0};
    char *fault = g_file_set_contents(copy, edited, -1, NULL) ? NULL : g_strdup("the edited map can't be written");
    fault = fault ? fault : execute(setup, "map-run", path, save_flags, 0, &before);
    fault = fault ? fault : execute(setup, "map-run", copy, restore_flags, 0, &after);
    g_autofree char *out = fault ? NULL : g_strconcat(before.out, after.out, NULL);
    fault = fault ? fault : compare_output(prints, out);
    unlink(copy);
    unlink(save);
    rmdir(folder);
    return fault ? fault : check_report(text, after.err);
}

/* A map that sets a flag itself is about that flag, and is spared the variant that sets it too. */
static bool variant_applies(const char *variant, const char *own_flags) {
    g_autofree char *flag = g_strndup(variant, strcspn(variant, " ="));
    g_auto(GStrv) own = g_strsplit_set(own_flags, " =", -1);
    return flag[0] != '\0' && !g_strv_contains((const char *const *)own, flag);
}

/* An XML comment can't hold two dashes, so marks name their flags without them. */
static char *read_flags(const char *text) {
    GString *flags = g_string_new("");
    g_autoptr(GMatchInfo) match = search("<!-- (?:(until|seed|budget|tick) (\\S+)|flags (.*?)) -->", text);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_auto(GStrv) groups = g_match_info_fetch_all(match);
        if (groups[1][0]) {
            g_string_append_printf(flags, " --%s %s", groups[1], groups[2]);
            continue;
        }
        g_auto(GStrv) words = g_strsplit(groups[3], " ", -1);
        for (char **word = words; *word; word++)
            g_string_append_printf(flags, " --%s", g_strdelimit(*word, "=", ' '));
    }
    return g_string_free(flags, FALSE);
}

/* A recorded game and its replay must print the same trace and the same errors. */
static char *check_replay(const MapSetup *setup, const char *path, const char *flags, int status) {
    g_autofree char *recording = NULL;
    int file = g_file_open_tmp("recording-XXXXXX", &recording, NULL);
    if (file < 0)
        return g_strdup("a file for the recording can't be made");
    close(file);
    g_autofree char *quoted = g_shell_quote(recording);
    g_autofree char *unrecorded = without(" --(seed|budget|tick|language|reload-every)[ =]\\S+", flags);
    g_autofree char *recordable = without(" --reload-every[ =]\\S+", flags);
    /* A map that runs away would fill the trace with a million steps, and fails just the same after fewer. */
    const char *budget = status != 0 && !strstr(flags, "--budget") ? " --budget 5000" : "";
    g_autofree char *record_flags = g_strconcat(recordable, budget, " --trace --record ", quoted, NULL);
    g_autofree char *replay_flags = g_strconcat(unrecorded, " --trace --replay ", quoted, NULL);
    g_auto(Outcome) played = {0};
    g_auto(Outcome) replayed = {0};
    g_autofree char *fault = execute(setup, "map-run", path, record_flags, status, &played);
    fault = fault ? fault : execute(setup, "map-run", path, replay_flags, status, &replayed);
    fault = fault ? fault : compare_output(played.err, replayed.err);
    fault = fault ? fault : compare_output(played.out, replayed.out);
    unlink(recording);
    return fault ? g_strconcat("recorded and replayed: ", fault, NULL) : NULL;
}

static char *check_runs(const MapSetup *setup, const char *path, const char *text, const char *prints) {
    g_autofree char *fails = capture("<!-- fails naming (\\S+) -->", text);
    g_autofree char *flags = read_flags(text);

    bool is_edited = strstr(text, "<!-- edited at ") != NULL;
    char *fault =
        is_edited ? check_edited_run(setup, path, text, flags, prints) : check_run(setup, path, flags, prints, fails);
    for (char **variant = setup->variants; !fault && *variant; variant++) {
        if (!variant_applies(*variant, flags))
            continue;
        g_autofree char *varied = g_strconcat(flags, " ", *variant, NULL);
        g_autofree char *varied_fault = is_edited ? check_edited_run(setup, path, text, varied, prints)
                                                  : check_run(setup, path, varied, prints, fails);
        if (varied_fault)
            fault = g_strdup_printf("with %s: %s", *variant, varied_fault);
    }
    return fault || is_edited ? fault : check_replay(setup, path, flags, fails ? 1 : 0);
}

/* == What map-lint reports == */

static void add_note(GPtrArray *notes, int line, const char *severity, char *text) {
    Note *note = g_new(Note, 1);
    note->line = line;
    note->is_error = strcmp(severity, "error") == 0;
    note->text = text;
    g_ptr_array_add(notes, note);
}

static GPtrArray *read_marks(const char *text) {
    GPtrArray *marks = g_ptr_array_new_with_free_func(note_free);
    g_autoptr(GMatchInfo) match = search("<!-- (error|warning)( above)?: (\\S+) -->", text);
    int line = 1;
    for (int offset = 0; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        int start = 0;
        g_match_info_fetch_pos(match, 0, &start, NULL);
        for (; offset < start; offset++)
            line += text[offset] == '\n';
        g_autofree char *severity = g_match_info_fetch(match, 1);
        g_autofree char *above = g_match_info_fetch(match, 2);
        g_autofree char *word = g_match_info_fetch(match, 3);
        add_note(marks, above[0] ? line - 1 : line, severity,
                 g_strdup_printf(strcmp(severity, "error") == 0 ? "%s" : "[%s]", word));
    }
    return marks;
}

static GPtrArray *read_diagnostics(const char *said, const char *path) {
    GPtrArray *diagnostics = g_ptr_array_new_with_free_func(note_free);
    g_autoptr(GRegex) head = compile("^\\S.*?:(\\d+):\\d+: (error|warning): ");
    /* After whatever comes before the first, each diagnostic is split into its line, severity and body. */
    g_auto(GStrv) parts = g_regex_split(head, said, 0);
    guint count = g_strv_length(parts);
    for (guint i = 1; i + 2 < count; i += 3)
        add_note(diagnostics, (int)g_ascii_strtoll(parts[i], NULL, 10), parts[i + 1], own_words(parts[i + 2], path));
    return diagnostics;
}

static bool has_severity(const GPtrArray *notes, bool is_error) {
    for (guint i = 0; i < notes->len; i++)
        if (((const Note *)notes->pdata[i])->is_error == is_error)
            return true;
    return false;
}

/* Whether a note of the same line and severity has `word` in it. */
static bool has_note(const GPtrArray *notes, const Note *like, const char *word) {
    for (guint i = 0; i < notes->len; i++) {
        const Note *note = notes->pdata[i];
        if (note->line == like->line && note->is_error == like->is_error && strstr(note->text, word))
            return true;
    }
    return false;
}

static const char *severity_name(const Note *note) {
    return note->is_error ? "error" : "warning";
}

static char *check_lint(const MapSetup *setup, const char *path, const GPtrArray *marks) {
    g_auto(Outcome) outcome = {0};
    char *fault = execute(setup, "map-lint", path, "", has_severity(marks, true) ? 1 : 0, &outcome);
    if (fault)
        return fault;

    g_autoptr(GPtrArray) diagnostics = read_diagnostics(outcome.err, path);
    for (guint i = 0; i < marks->len; i++) {
        const Note *mark = marks->pdata[i];
        if (!has_note(diagnostics, mark, mark->text))
            return g_strdup_printf("no %s on line %d mentions %s\n%s", severity_name(mark), mark->line, mark->text,
                                   outcome.err);
    }
    for (guint i = 0; i < diagnostics->len; i++) {
        const Note *given = diagnostics->pdata[i];
        if (has_severity(marks, given->is_error) && !has_note(marks, given, ""))
            return g_strdup_printf("unmarked %s on line %d\n%s", severity_name(given), given->line, outcome.err);
    }
    return NULL;
}

char *map_check_case(const MapSetup *setup, const char *path, const char *text) {
    g_autoptr(GPtrArray) marks = read_marks(text);
    g_autofree char *prints = capture("(?s)<!-- prints *\\n?(.*?)-->", text);
    if (marks->len == 0 && !prints)
        return g_strdup("the map states no result");

    /* A mistyped mark would otherwise check nothing, and say nothing. */
    g_autofree char *mistyped = capture("(<!-- (?:error|warning)(?: above)?:(?! \\S+ -->).*)", text);
    if (!mistyped)
        mistyped = capture("(<!-- fails naming(?! \\S+ -->).*)", text);
    if (mistyped)
        return g_strdup_printf("a mark takes one word: %s", mistyped);

    char *fault = marks->len > 0 ? check_lint(setup, path, marks) : NULL;
    return fault || !prints || has_severity(marks, true) ? fault : check_runs(setup, path, text, prints);
}
