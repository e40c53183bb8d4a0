/* Pairs start and end tags. Where they don't pair, it goes by how many of each the file has, and by its indentation. */
#include "load/xml/nesting.h"

#include "base/names.h"

#include <string.h>

/* The file's tags of one name, leaving out those already reported. */
typedef struct TagCount {
    int starts, ends, empties;
    TmElement *last_empty; /* so far */
} TagCount;

typedef struct Pairing {
    TmTreeBuilder *builder;
    GHashTable *counts; /* of TagCount, by name */
} Pairing;

static TagCount *count_of(Pairing *pairing, const char *name) {
    TagCount *count = g_hash_table_lookup(pairing->counts, name);
    if (!count)
        g_hash_table_insert(pairing->counts, (char *)name, count = TM_NEW(&pairing->builder->load->arena, TagCount));
    return count;
}

/* How many more start tags than end tags have this name. */
static int surplus(Pairing *pairing, const char *name) {
    return count_of(pairing, name)->starts - count_of(pairing, name)->ends;
}

/* The width of the blanks before an offset, or -1 if something else stands before it on its line. */
static int indent_at(const Pairing *pairing, uint32_t at) {
    const char *text = pairing->builder->source->text;
    int width = 0;
    for (; at > 0 && (text[at - 1] == ' ' || text[at - 1] == '\t'); at--)
        width += text[at - 1] == '\t' ? 4 : 1;
    return at == 0 || text[at - 1] == '\n' || text[at - 1] == '\r' ? width : -1;
}

/* Gives the elements of a list a new parent, and returns the last. */
static TmElement *set_parent(TmElement *first, TmElement *parent) {
    TmElement *last = NULL;
    for (TmElement *element = first; element; element = element->next) {
        element->parent = parent;
        last = element;
    }
    return last;
}

/* Whether what starts at an offset was meant to follow an element that has no end tag, and not to stand in it. */
static bool stands_beside(Pairing *pairing, const TmElement *element, uint32_t at) {
    int own = indent_at(pairing, element->start), other = indent_at(pairing, at);
    if (own >= 0)
        return other >= 0 && other <= own;
    return element->attribute_count > 0 && count_of(pairing, element->name)->ends == 0;
}

/* Ends the open element, which isn't the root, before a tag that shows that its end tag is missing. */
static void close_unclosed(Pairing *pairing, TmSpan before) {
    TmTreeBuilder *builder = pairing->builder;
    TmElement *element = builder->open, **link = &element->children;
    while (*link && !stands_beside(pairing, element, (*link)->start))
        link = &(*link)->next;
    TmElement *siblings = g_steal_pointer(link);
    /* A tag with no '>' has been reported, and may have been meant as an empty one. */
    if (tm_plain_at(g_utf8_prev_char(element->source->text + element->tag_end), 0) == '>') {
        TmDiagnostic *error = tm_xml_error(builder, element->name_start, element->name_end, "unclosed-element",
                                           "<%s> has no end tag", element->name);
        tm_help(error,
                element->children || element->text ? "add </%s> after what it holds"
                                                   : "end the tag with '/>', or add </%s>",
                element->name);
        tm_note(error, siblings ? tm_element_name_span(siblings) : before, "it should end before this");
    }
    count_of(pairing, element->name)->starts--;
    tm_close_element(builder, siblings ? siblings->start : before.start);
    element->next = siblings;
    builder->previous = set_parent(element, builder->open);
}

static void take_start_tag(Pairing *pairing, const TmXmlItem *item) {
    TmTreeBuilder *builder = pairing->builder;
    const TmElement *open = builder->open;
    TmSpan span = item->tag.whole;
    /* In <a> ... <a>, the second may have been meant to end the first. */
    if (open && item->tag.kind == TM_START_TAG && !item->element->attribute_count &&
        strcmp(open->name, item->name) == 0 && surplus(pairing, item->name) >= 2 &&
        indent_at(pairing, span.start) <= indent_at(pairing, open->start)) {
        TmDiagnostic *error =
            tm_xml_error(builder, span.start, span.end, "unclosed-element",
                         "this starts another <%s>, but the one before it has no end tag", item->name);
        tm_note(error, tm_element_name_span(open), "that one starts here");
        tm_help(error, "to end it, write </%s>", item->name);
        count_of(pairing, item->name)->starts -= 2;
        tm_close_element(builder, span.end);
        return;
    }
    if (open && open->parent && count_of(pairing, open->name)->ends == 0 && indent_at(pairing, open->start) > 0 &&
        stands_beside(pairing, open, span.start))
        close_unclosed(pairing, span);
    tm_open_element(builder, item->element);
    if (item->tag.kind == TM_EMPTY_TAG) {
        count_of(pairing, item->name)->last_empty = item->element;
        tm_close_element(builder, span.end);
    }
}

/* Of two names that should be the same, the wrong one is that with capitals, or that which the file has only once. */
static bool is_start_misspelt(Pairing *pairing, const char *start, const char *end) {
    static const char capitals[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    TmGuess guess = {.wrong = end};
    tm_guess_offer(&guess, start);
    if (!strpbrk(start, capitals) != !strpbrk(end, capitals))
        return guess.best && strpbrk(start, capitals);
    const TagCount *of_start = count_of(pairing, start), *of_end = count_of(pairing, end);
    return guess.best && of_start->starts + of_start->empties == 1 && of_end->starts + of_end->empties > 0;
}

static void close_with_wrong_name(Pairing *pairing, const TmXmlItem *item) {
    TmElement *element = pairing->builder->open;
    bool by_case = g_ascii_strcasecmp(item->name, element->name) == 0;
    bool at_start = is_start_misspelt(pairing, element->name, item->name);
    TmSpan start = tm_element_name_span(element), wrong = at_start ? start : item->tag.name;
    TmDiagnostic *error =
        tm_xml_error(pairing->builder, wrong.start, wrong.end, "unclosed-element", "<%s> is ended by </%s>%s",
                     element->name, item->name, by_case ? ", and letter case matters" : "");
    count_of(pairing, element->name)->starts--;
    count_of(pairing, item->name)->ends--;
    element->name = at_start ? item->name : element->name;
    tm_note(error, at_start ? item->tag.name : start, at_start ? "it ends here" : "it starts here");
    tm_help(error, "write '%s' in both tags", element->name);
    if (by_case)
        tm_fix(error, wrong, element->name);
    tm_close_element(pairing->builder, item->tag.whole.end);
}

/* In <a/> ... </a>, the element gets what stands between. */
static void take_spare_end_tag(Pairing *pairing, const TmXmlItem *item) {
    TmTreeBuilder *builder = pairing->builder;
    TmSpan span = item->tag.whole;
    TmElement *element = g_steal_pointer(&count_of(pairing, item->name)->last_empty);
    count_of(pairing, item->name)->ends--;
    if (!element || element->parent != builder->open) {
        tm_help(tm_xml_error(builder, span.start, span.end, "unclosed-element", "</%s> has no start tag", item->name),
                "remove it, or add <%s> before what it should hold", item->name);
        return;
    }
    TmDiagnostic *error = tm_xml_error(builder, element->name_start, element->name_end, "unclosed-element",
                                       "<%s> is ended twice, by '/>' and by an end tag", element->name);
    tm_note(error, span, "the end tag is here");
    tm_help(error, "remove the '/' if it holds something, or else the end tag");
    element->children = g_steal_pointer(&element->next);
    set_parent(element->children, element);
    element->end = span.end;
    builder->previous = element;
}

/* The open element that an end tag was meant for, or NULL if none has its name. */
static const TmElement *element_ended_by(Pairing *pairing, const TmXmlItem *item) {
    int indent = indent_at(pairing, item->tag.whole.start);
    const TmElement *nearest = NULL;
    for (const TmElement *element = pairing->builder->open; element; element = element->parent) {
        if (strcmp(element->name, item->name) != 0)
            continue;
        if (surplus(pairing, item->name) <= 0 || indent < 0 || indent_at(pairing, element->start) == indent)
            return element;
        nearest = nearest ? nearest : element;
    }
    return nearest;
}

/* True if it took the next item too. */
static bool take_end_tag(Pairing *pairing, const TmXmlItem *item, const TmXmlItem *next) {
    TmTreeBuilder *builder = pairing->builder;
    const TmElement *ended = element_ended_by(pairing, item), *open = builder->open;
    TmSpan span = item->tag.whole;
    if (ended && ended == open->parent && next && next->tag.kind == TM_END_TAG && strcmp(next->name, open->name) == 0 &&
        surplus(pairing, open->name) == 0) {
        tm_help(tm_xml_error(builder, span.start, span.end, "unclosed-element",
                             "</%s> comes before the end of <%s>, which stands inside it", item->name, open->name),
                "swap the two end tags");
        tm_close_element(builder, span.start);
        tm_close_element(builder, next->tag.whole.end);
        return true;
    }
    if (ended == open || (ended && surplus(pairing, item->name) >= 0)) {
        while (builder->open != ended)
            close_unclosed(pairing, span);
        tm_close_element(builder, span.end);
    } else if (surplus(pairing, open->name) > 0 && (open->parent || !next)) {
        close_with_wrong_name(pairing, item);
    } else {
        take_spare_end_tag(pairing, item);
    }
    return false;
}

static void report_outside_root(TmTreeBuilder *builder, const TmXmlItem *item) {
    uint32_t start = item->tag.whole.start;
    uint32_t end = item->name ? item->tag.whole.end : tm_next_character(builder->source->text, start);
    if (builder->root)
        tm_help(
            tm_xml_error(builder, start, end, "xml-syntax", "this stands after the end of <%s>", builder->root->name),
            "a file is one element, with all the rest inside it");
    else
        tm_help(tm_xml_error(builder, start, end, "xml-syntax", "this stands before the file's first element"),
                "remove it, or make it a comment: <!-- like this -->");
    builder->load->files_missing |= item->element != NULL;
}

void tm_pair_tags(TmTreeBuilder *builder, const TmXmlItem *items, size_t count) {
    g_autoptr(GHashTable) counts = tm_name_table_new();
    Pairing pairing = {builder, counts};
    const TmXmlItem *end = items + count;
    for (const TmXmlItem *item = items; item < end; item++) {
        TagCount *tags = item->name ? count_of(&pairing, item->name) : NULL;
        if (tags)
            ++*(!item->element ? &tags->ends : item->tag.kind == TM_EMPTY_TAG ? &tags->empties : &tags->starts);
    }
    for (const TmXmlItem *item = items; item < end && !builder->stopped; item++) {
        if (!builder->open && (builder->root || !item->element)) {
            report_outside_root(builder, item);
            if (builder->root)
                return;
        } else if (item->element && item->name) {
            take_start_tag(&pairing, item);
        } else if (item->name) {
            item += take_end_tag(&pairing, item, item + 1 < end ? item + 1 : NULL);
        } else if (builder->open) {
            builder->open->text = TM_TEXT_TO_GATHER;
        }
    }
    const TmElement *open = builder->open;
    if (open && !builder->stopped) {
        tm_help(tm_xml_error(builder, open->name_start, open->name_end, "unclosed-element",
                             "<%s> has no end tag before the file ends", open->name),
                "add </%s>%s", open->name, open->parent ? "; the file may have been cut short" : "");
        builder->stopped |= open->parent != NULL;
        tm_close_element(builder, builder->source->length);
    }
}
