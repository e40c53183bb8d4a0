/* Finds rules and their pages. */
#include "tools/rules/rules.h"

#include "base/embedded.h"
#include "base/names.h"

extern const TmEmbeddedFile tm_rule_files[];

const char *tm_rule_page(const char *rule) {
    g_autofree char *name = g_strconcat(rule, ".md", NULL);
    const TmEmbeddedFile *file = tm_embedded_find(tm_rule_files, name);
    return file ? file->text : NULL;
}

char *tm_rule_summary(const char *rule) {
    const char *page = tm_rule_page(rule);
    const char *start = page ? strchr(page, '\n') : NULL;
    if (!start)
        return NULL;
    start += strspn(start, "\n");
    const char *end = strstr(start, "\n\n");
    return g_strdelimit(end ? g_strndup(start, end - start) : g_strdup(start), "\n", ' ');
}

static int compare_names(const void *one, const void *other) {
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

GStrv tm_rule_names(void) {
    GPtrArray *names = g_ptr_array_new();
    for (const TmEmbeddedFile *file = tm_rule_files; file->name; file++)
        g_ptr_array_add(names, g_strndup(file->name, strcspn(file->name, ".")));
    g_ptr_array_sort(names, compare_names);
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, FALSE);
}

char *tm_similar_rule(const char *wrong) {
    g_auto(GStrv) names = tm_rule_names();
    TmGuess guess = {.wrong = wrong};
    for (char **name = names; *name; name++)
        tm_guess_offer(&guess, *name);
    return g_strdup(guess.best);
}
