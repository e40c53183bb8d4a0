/* The mender's pairing of start and end tags. Where they don't pair, it goes by how many of each the file has, and by
 * how the file is indented. */
#include "base/names.h"
#include "load/xml/mend.h"

#include <string.h>

typedef struct Tally {
    int starts, ends;
    bool used_elsewhere;   /* some empty tag has the name */
    TmElement *last_empty; /* the latest of those so far */
} Tally;

typedef struct Open {
    TmElement *element, *last_child;
    const TmToken *token;
    bool has_text;
} Open;

typedef struct Nester {
    TmMender *mender;
    GHashTable *tallies; /* by name */
    GArray *open;        /* of Open, the root first */
    TmElement *root;
} Nester;

static Tally *tally_of(Nester *nester, const char *name) {
    Tally *tally = g_hash_table_lookup(nester->tallies, name);
    if (!tally) {
        tally = TM_NEW(nester->mender->builder->arena, Tally);
        g_hash_table_insert(nester->tallies, (char *)name, tally);
    }
    return tally;
}

/* How many more start tags than end tags have this name, leaving out those already reported. */
static int surplus(Nester *nester, const char *name) {
    const Tally *tally = tally_of(nester, name);
    return tally->starts - tally->ends;
}

static Open *innermost(const Nester *nester) {
    return &g_array_index(nester->open, Open, nester->open->len - 1);
}

/* The width of the blanks before an offset, or -1 if something else stands before it on its line. */
static int indent_at(const Nester *nester, uint32_t at) {
    const char *text = nester->mender->text;
    int width = 0;
    for (; at > 0 && (text[at - 1] == ' ' || text[at - 1] == '\t'); at--)
        width += text[at - 1] == '\t' ? 4 : 1;
    return at == 0 || text[at - 1] == '\n' || text[at - 1] == '\r' ? width : -1;
}

static void add_children(Open *parent, TmElement *first) {
    if (first)
        *(parent->last_child ? &parent->last_child->next : &parent->element->children) = first;
    for (TmElement *child = first; child; child = child->next) {
        child->parent = parent->element;
        parent->last_child = child;
    }
}

static void close_innermost(Nester *nester, uint32_t end) {
    Open *open = innermost(nester);
    open->element->end = end;
    if (open->has_text)
        tm_build_text(nester->mender->builder, open->element);
    g_array_set_size(nester->open, nester->open->len - 1);
}

/* Whether what starts at an offset was meant to follow an element that has no end tag, and not to stand in it. */
static bool stands_beside(Nester *nester, const TmElement *element, uint32_t at) {
    int own = indent_at(nester, element->start), other = indent_at(nester, at);
    if (own >= 0)
        return other >= 0 && other <= own;
    return element->attribute_count > 0 && tally_of(nester, element->name)->ends == 0;
}

/* Ends the innermost element, which isn't the root, before a tag that shows that its end tag is missing. */
static void close_unclosed(Nester *nester, const TmToken *before) {
    Open *open = innermost(nester);
    TmElement *element = open->element, **link = &element->children;
    while (*link && !stands_beside(nester, element, (*link)->start))
        link = &(*link)->next;
    TmElement *siblings = g_steal_pointer(link);
    if (!open->token->end_guessed) {
        TmDiagnostic *error = tm_mend_error(nester->mender, element->name_start, element->name_end, "unclosed-element",
                                            "<%s> has no end tag", element->name);
        if (element->children || open->has_text)
            tm_help(error, "add </%s> after what it holds", element->name);
        else
            tm_help(error, "end the tag with '/>', or add </%s>", element->name);
        tm_note(error,
                siblings ? tm_element_name_span(siblings) : tm_mend_span(nester->mender, before->start, before->end),
                "it should end before this");
    }
    tally_of(nester, element->name)->starts--;
    close_innermost(nester, siblings ? siblings->start : before->start);
    add_children(innermost(nester), siblings);
}

static void report_outside_root(Nester *nester, const TmToken *token) {
    TmMender *mender = nester->mender;
    uint32_t end = token->kind == TM_TEXT_RUN ? tm_mend_next(mender, token->start) : token->end;
    if (!nester->root) {
        tm_help(tm_mend_error(mender, token->start, end, "xml-syntax", "this stands before the file's first element"),
                "remove it, or make it a comment: <!-- like this -->");
        return;
    }
    TmDiagnostic *error =
        tm_mend_error(mender, token->start, end, "xml-syntax", "this stands after the end of <%s>", nester->root->name);
    tm_help(error, "a file is one element, with all the rest inside it");
    mender->parts_missing |= token->element != NULL;
}

/* For <a> ... <a>, where the second was meant to end the first. */
static bool close_without_slash(Nester *nester, const TmToken *token) {
    const TmElement *open = innermost(nester)->element;
    int indent = indent_at(nester, token->start);
    if (token->kind != TM_START_TAG || token->element->attribute_count || strcmp(open->name, token->name) != 0 ||
        surplus(nester, token->name) < 2 || indent > indent_at(nester, open->start) || token->end_guessed)
        return false;
    TmDiagnostic *error = tm_mend_error(nester->mender, token->start, token->end, "unclosed-element",
                                        "this starts another <%s>, but the one before it has no end tag", token->name);
    tm_note(error, tm_element_name_span(open), "that one starts here");
    tm_help(error, "to end it, write </%s>", token->name);
    tally_of(nester, token->name)->starts -= 2;
    close_innermost(nester, token->end);
    return true;
}

static void take_start_tag(Nester *nester, const TmToken *token) {
    if (nester->open->len && close_without_slash(nester, token))
        return;
    if (nester->open->len > 1) {
        const TmElement *outer = innermost(nester)->element;
        if (tally_of(nester, outer->name)->ends == 0 && stands_beside(nester, outer, token->start) &&
            indent_at(nester, outer->start) > 0)
            close_unclosed(nester, token);
    }
    if (nester->open->len >= nester->mender->builder->nesting_limit) {
        tm_report_nesting(nester->mender->builder, token->element);
        nester->mender->stopped = true;
    }
    if (nester->root)
        add_children(innermost(nester), token->element);
    else
        nester->root = token->element;
    Open open = {.element = token->element, .token = token};
    if (token->kind == TM_START_TAG)
        g_array_append_val(nester->open, open);
    else
        tally_of(nester, token->name)->last_empty = token->element;
}

static bool is_near(const char *one, const char *other) {
    TmGuess guess = {.wrong = one};
    tm_guess_offer(&guess, other);
    return guess.best != NULL;
}

static bool has_upper_case(const char *name) {
    return strpbrk(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") != NULL;
}

/* Of two names that should be the same, the wrong one is that with capitals, or that which the file has only once. */
static bool start_is_misspelt(Nester *nester, const char *start, const char *end) {
    if (has_upper_case(start) != has_upper_case(end))
        return has_upper_case(start);
    const Tally *of_start = tally_of(nester, start), *of_end = tally_of(nester, end);
    return of_start->starts == 1 && !of_start->used_elsewhere && (of_end->starts > 0 || of_end->used_elsewhere);
}

static void close_with_wrong_name(Nester *nester, const TmToken *token) {
    TmElement *element = innermost(nester)->element;
    bool near = is_near(token->name, element->name);
    bool by_case = g_ascii_strcasecmp(token->name, element->name) == 0;
    bool blame_start = near && start_is_misspelt(nester, element->name, token->name);
    TmSpan start = tm_element_name_span(element),
           end = tm_mend_span(nester->mender, token->name_start, token->name_end);
    TmSpan wrong = blame_start ? start : end;
    const char *meant = blame_start ? token->name : element->name;
    TmDiagnostic *error =
        tm_mend_error(nester->mender, wrong.start, wrong.end, "unclosed-element", "<%s> is ended by </%s>%s",
                      element->name, token->name, by_case ? ", and letter case matters" : "");
    tm_note(error, blame_start ? end : start, blame_start ? "it ends here" : "it starts here");
    tm_help(error, "write '%s' in both tags", meant);
    if (by_case)
        tm_fix(error, wrong, meant);
    tally_of(nester, element->name)->starts--;
    tally_of(nester, token->name)->ends--;
    element->name = meant;
    close_innermost(nester, token->end);
}

/* For <a/> ... </a>: gives the element what stands between. False if there is no such element. */
static bool reopen_empty_tag(Nester *nester, const TmToken *token) {
    Open *parent = innermost(nester);
    TmElement *element = g_steal_pointer(&tally_of(nester, token->name)->last_empty);
    if (!element || element->parent != parent->element)
        return false;
    TmDiagnostic *error = tm_mend_error(nester->mender, element->name_start, element->name_end, "unclosed-element",
                                        "<%s> is ended twice, by '/>' and by an end tag", element->name);
    tm_note(error, tm_mend_span(nester->mender, token->start, token->end), "the end tag is here");
    tm_help(error, "remove the '/' if it holds something, or else the end tag");
    add_children(&(Open){.element = element}, g_steal_pointer(&element->next));
    element->end = token->end;
    parent->last_child = element;
    return true;
}

static void take_spare_end_tag(Nester *nester, const TmToken *token) {
    tally_of(nester, token->name)->ends--;
    if (!reopen_empty_tag(nester, token))
        tm_help(tm_mend_error(nester->mender, token->start, token->end, "unclosed-element", "</%s> has no start tag",
                              token->name),
                "remove it, or add <%s> before what it should hold", token->name);
}

/* The depth of the element that an end tag was meant for, counting the root as 1; 0 if none has its name. */
static guint depth_ended_by(Nester *nester, const TmToken *token) {
    int indent = indent_at(nester, token->start);
    guint nearest = 0;
    for (guint depth = nester->open->len; depth > 0; depth--) {
        const TmElement *element = g_array_index(nester->open, Open, depth - 1).element;
        if (strcmp(element->name, token->name) != 0)
            continue;
        if (surplus(nester, token->name) <= 0 || indent < 0 || indent_at(nester, element->start) == indent)
            return depth;
        nearest = MAX(nearest, depth);
    }
    return nearest;
}

/* For <a><b></a></b>. */
static bool swap_crossed_tags(Nester *nester, const TmToken *token, const TmToken *next) {
    const char *inner = innermost(nester)->element->name;
    if (!next || next->kind != TM_END_TAG || strcmp(next->name, inner) != 0 || surplus(nester, inner) != 0)
        return false;
    tm_help(tm_mend_error(nester->mender, token->start, token->end, "unclosed-element",
                          "</%s> comes before the end of <%s>, which stands inside it", token->name, inner),
            "swap the two end tags");
    close_innermost(nester, token->start);
    close_innermost(nester, next->end);
    return true;
}

/* How many tokens it took. */
static guint take_end_tag(Nester *nester, const TmToken *token, const TmToken *next) {
    guint depth = depth_ended_by(nester, token);
    const char *inner = innermost(nester)->element->name;
    if (depth && depth + 1 == nester->open->len && swap_crossed_tags(nester, token, next))
        return 2;
    if (depth < nester->open->len && (!depth || surplus(nester, token->name) < 0)) {
        if (surplus(nester, inner) > 0 && (nester->open->len > 1 || !next))
            close_with_wrong_name(nester, token);
        else
            take_spare_end_tag(nester, token);
        return 1;
    }
    while (nester->open->len > depth)
        close_unclosed(nester, token);
    close_innermost(nester, token->end);
    return 1;
}

static void close_at_end_of_file(Nester *nester) {
    const Open *open = innermost(nester);
    const TmElement *element = open->element;
    uint32_t end = element->source->length;
    TmDiagnostic *error = tm_mend_error(nester->mender, element->name_start, element->name_end, "unclosed-element",
                                        "<%s> has no end tag before the file ends", element->name);
    tm_help(error, "add </%s>%s", element->name, nester->open->len > 1 ? "; the file may have been cut short" : "");
    nester->mender->stopped |= nester->open->len > 1;
    while (nester->open->len)
        close_innermost(nester, end);
}

static void count_tags(Nester *nester, const TmToken *tokens, guint count) {
    for (const TmToken *token = tokens; token < tokens + count; token++) {
        if (token->kind == TM_TEXT_RUN)
            continue;
        Tally *tally = tally_of(nester, token->name);
        tally->starts += token->kind == TM_START_TAG;
        tally->ends += token->kind == TM_END_TAG;
        tally->used_elsewhere |= token->kind == TM_EMPTY_TAG;
    }
}

TmElement *tm_mend_nesting(TmMender *mender) {
    g_autoptr(GHashTable) tallies = tm_name_table_new();
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(Open));
    Nester nester = {.mender = mender, .tallies = tallies, .open = open};
    const TmToken *tokens = &g_array_index(mender->tokens, TmToken, 0);
    guint count = mender->tokens->len;
    count_tags(&nester, tokens, count);
    for (guint i = 0; i < count && !mender->stopped; i++) {
        const TmToken *token = &tokens[i];
        if (!open->len && (nester.root || !token->element)) {
            report_outside_root(&nester, token);
            if (nester.root)
                break;
        } else if (token->element) {
            take_start_tag(&nester, token);
        } else if (token->kind == TM_END_TAG) {
            i += take_end_tag(&nester, token, i + 1 < count ? token + 1 : NULL) - 1;
        } else {
            innermost(&nester)->has_text = true;
        }
    }
    if (open->len && !mender->stopped)
        close_at_end_of_file(&nester);
    return nester.root;
}
