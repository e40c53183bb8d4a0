/* Fuzzes the parser of expressions and templates. An expression that parses is also checked and worked out. */
#include "fuzz/target.h"

#include "load/expr/parser.h"

#include <string.h>

enum { MAX_DEPTH = 40 };

static const char map_start[] =
    "<map format='1' name='m'><include file='world.xml'/>"
    "<preset name='level'><option name='easy'/><option name='hard'/></preset>"
    "<record name='squad'><field name='kind' type='unit_type'/><field name='sizes' type='int[]'/></record>"
    "<path name='route'><point x='1' y='2'/><point x='3' y='4'/></path><timer name='bomb'/>"
    "<constant name='lives' type='int[level]' value='[3, 1]'/>"
    "<variable name='n' type='int' value='7'/><variable name='r' type='real' value='2.5'/>"
    "<variable name='d' type='duration' value='3s'/><variable name='t' type='text' value='hi'/>"
    "<variable name='u' type='unit'/><variable name='g' type='group' value='[ann, fang]'/>"
    "<variable name='l' type='int[]' value='[1, 2, 3]'/><variable name='s' type='squad'/>"
    "<function name='f' type='int' value='if(x le 0, 0, x + f(x - 1))'><param name='x' type='int'/></function>"
    "<trigger name='go'><events><map_starts/></events><actions><log text='{";
static const char map_end[] = "}'/></actions></trigger></map>";

static void check_tree(const TmSyntax *syntax, size_t length) {
    g_assert(syntax->span.start <= syntax->span.end && syntax->span.end <= length);
    uint32_t count = 0;
    for (const TmSyntax *part = syntax->first; part != NULL; part = part->next, count++) {
        g_assert(part->height < syntax->height);
        check_tree(part, length);
    }
    g_assert(count == syntax->count);
}

static bool parses(const char *text, TmSyntax *(*parse)(TmParsing *, const TmPhrase *)) {
    size_t length = strlen(text);
    TmSource *source = tm_source_new("expression", g_strconcat("\"", text, "\"", NULL), (uint32_t)length + 2);
    TmAttribute attribute = {.name = "text", .value = text, .value_start = 1, .value_end = (uint32_t)length + 1};
    TmElement element = {.name = "log", .source = source, .attribute_count = 1, .attributes = &attribute};
    TmPhrase phrase = tm_phrase_of_attribute(&element, &attribute);
    TmArena arena = {0};
    TmParsing parsing = {.arena = &arena, .diagnostics = tm_diagnostics_new(), .max_depth = MAX_DEPTH};
    const TmSyntax *syntax = parse(&parsing, &phrase);
    bool fine = tm_error_count(parsing.diagnostics) == 0;
    g_assert(!fine || syntax->kind != TM_SYNTAX_BROKEN);
    check_tree(syntax, source->length);
    check_diagnostics(parsing.diagnostics);
    trigmap_diagnostics_free(parsing.diagnostics);
    tm_parsing_clear(&parsing);
    tm_arena_free(&arena);
    tm_source_release(source);
    return fine;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* The parser is given only what the XML reader lets through. */
    g_autofree char *text = g_utf8_make_valid((const char *)data, (gssize)size);
    parses(text, tm_parse_template);
    if (parses(text, tm_parse_expression)) {
        g_autofree char *escaped = g_markup_escape_text(text, -1);
        g_autofree char *map = g_strconcat(map_start, escaped, map_end, NULL);
        try_map(map, strlen(map));
    }
    return 0;
}
