/* Owns the list of rules and their pages, which the build compiles in from docs/rules. */
#pragma once

#include <glib.h>

/* A rule's page as Markdown, or NULL. */
const char *tm_rule_page(const char *rule);
/* The first paragraph of its page on one line, or NULL. The caller frees it. */
char *tm_rule_summary(const char *rule);
/* The names of all rules, in order. The caller frees them. */
GStrv tm_rule_names(void);
/* The rule that was probably meant, or NULL. The caller frees it. */
char *tm_similar_rule(const char *wrong);
