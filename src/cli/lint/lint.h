/* The parts of map-lint. */
#ifndef TM_CLI_LINT_LINT_H
#define TM_CLI_LINT_LINT_H

#include "cli/common/common.h"

/* == Finding what is wrong: findings.c, allow.c == */

typedef struct TmFindings {
    GPtrArray *diagnostics; /* of TmDiagnostic: what to report, each once */
    GPtrArray *checked;     /* what keeps them alive */
    int status;             /* that the errors call for */
} TmFindings;

/* Checks the command's files and folders. The rules, ended by NULL or NULL, are warnings to leave out. */
TmFindings tm_find_faults(TmCommand *command, const char *const *allowed_rules);
void tm_findings_clear(TmFindings *findings);

/* Adds the warnings to a load's diagnostics. Returns those, in order, that no comment and no rule given allows. */
GPtrArray *tm_lint_load(TmLoad *load, const char *const *allowed_rules);

/* The same for every path to one file. The caller frees it. */
char *tm_file_identity(const char *path);

/* == Reporting it: formats.c, rules.c == */

typedef void TmFormat(GString *out, const GPtrArray *diagnostics);
TmFormat tm_format_json, tm_format_sarif, tm_format_github;

/* A rule's page as Markdown, or NULL. */
const char *tm_rule_page(const char *rule);
/* The first paragraph of its page on one line, or NULL. The caller frees it. */
char *tm_rule_summary(const char *rule);
/* The names of all rules, in order. The caller frees them. */
GStrv tm_rule_names(void);
/* The rule that was probably meant, or NULL. The caller frees it. */
char *tm_similar_rule(const char *wrong);

/* == Mending it: fix.c == */

/* Applies the certain fixes to their files, and to the command's copy of standard input. Adds how many to *count.
 * False, having said why, if a file was left as it was. */
bool tm_apply_fixes(TmCommand *command, const GPtrArray *diagnostics, guint *count);
/* Whether --fix would mend it. */
bool tm_is_fixable(const TmDiagnostic *diagnostic);

/* == Other work: generate.c == */

/* Prints a schema, a header or a reference for the vocabularies that the command names. Exactly one is asked for. */
int tm_generate(TmCommand *command, const char *schema_kind, bool header, const char *reference_language);

#endif
