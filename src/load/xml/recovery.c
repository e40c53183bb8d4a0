/* Compares what the scanner finds with what XML allows, and reports each difference once. */
#include "load/xml/recovery.h"

#include "load/xml/markup.h"
#include "load/xml/nesting.h"

#include <string.h>

/* Adds a help line, and a fix that replaces the error's span. Either may be NULL. */
static void advise(TmDiagnostic *error, const char *help, const char *fix) {
    if (help)
        tm_help(error, "%s", help);
    if (fix)
        tm_fix(error, error->span, fix);
}

static uint32_t trim_end(const char *text, uint32_t start, uint32_t end) {
    while (end > start && tm_is_blank(text[end - 1]))
        end--;
    return end;
}

/* == Characters == */

/* One of these could stand anywhere, even inside a name, so a file that has any is read no further. */
static void check_control_characters(TmTreeBuilder *builder) {
    const char *text = builder->source->text;
    for (uint32_t at = 0; text[at] && !builder->stopped; at = tm_next_character(text, at)) {
        gunichar code = g_utf8_get_char(text + at);
        if (!tm_is_xml_character(code))
            advise(tm_xml_error(builder, at, tm_next_character(text, at), "wrong-character",
                                "XML doesn't allow the control character U+%04X", code),
                   "delete it; most editors don't show it", code == '\v' || code == '\f' ? " " : "");
    }
    builder->stopped |= builder->error_count > 0;
}

static uint32_t report_special_spaces(TmTreeBuilder *builder, uint32_t start) {
    const char *text = builder->source->text;
    uint32_t end = start;
    while (tm_plain_at(text, end) == ' ')
        end = tm_next_character(text, end);
    end = trim_end(text, start, end);
    gunichar code = g_utf8_get_char(text + start);
    const char *kind = code == 0x3000                     ? "a full-width"
                       : code == 0xA0                     ? "a no-break"
                       : code == 0x200B || code == 0xFEFF ? "an invisible"
                                                          : "a special";
    g_autofree char *spaces = g_strnfill(g_utf8_strlen(text + start, end - start), ' ');
    advise(tm_xml_error(builder, start, end, "wrong-character", "%s space (U+%04X) isn't a space to XML", kind, code),
           "type a plain space, with the input method switched off", spaces);
    return end;
}

/* For the blanks, brackets and '=' of markup. If no space may stand among them, `where` says where that is. */
static void check_punctuation(TmTreeBuilder *builder, uint32_t at, uint32_t end, const char *where) {
    const char *text = builder->source->text;
    for (uint32_t next; at < end && !builder->stopped; at = next) {
        char plain[] = {tm_plain_at(text, at), 0};
        next = tm_next_character(text, at);
        if (where && tm_is_blank(*plain)) {
            next = tm_skip_spaces(text, at);
            advise(tm_xml_error(builder, at, next, "xml-syntax", "no space may stand %s", where), NULL, "");
        } else if (*plain != text[at] && *plain == ' ') {
            next = report_special_spaces(builder, at);
        } else if (*plain != text[at]) {
            TmDiagnostic *error =
                tm_xml_error(builder, at, next, "wrong-character", "the full-width '%.*s' isn't XML's '%s'",
                             (int)(next - at), text + at, plain);
            tm_help(error, "type '%s' with the input method switched off", plain);
            tm_fix(error, error->span, plain);
        }
    }
}

/* Only in a test, outside its 'texts', is a character sure to be an operator. */
enum { IN_TEXT = 1, IN_VALUE = 2, IN_TEST = 4 };

/* What XML keeps for itself. The first row that matches counts. */
static const struct Unescaped {
    const char *written;
    unsigned places;
    const char *what, *help, *fix;
} unescaped[] = {
    {"<>", IN_TEST, "'<' in an attribute", "write '!=' for '<>'", "!="},
    {"<=", IN_TEST, "'<' in an attribute", "write 'le' for '<='", "le"},
    {"<", IN_TEST, "'<' in an attribute", "write 'lt' for '<'", "lt"},
    {"<", IN_VALUE, "'<' in an attribute", "write 'lt' or 'le' to compare, or '&lt;' for the character", "&lt;"},
    {"<", IN_TEXT, "'<' in text", "write '&lt;'", NULL},
    {"&&", IN_TEST, "'&&' in an attribute", "write 'and'", "and"},
    {"&&", IN_VALUE, "'&&' in an attribute", "write 'and', or '&amp;&amp;' for the characters", NULL},
    {"&", IN_TEST, "a bare '&'", "write 'and'", NULL},
    {"&", IN_VALUE | IN_TEXT, "a bare '&'", "write '&amp;'", "&amp;"},
    {"]]>", IN_TEXT, "']]>' in text", "write ']]&gt;'", "]]&gt;"},
};

/* These two return the offset after what they checked. */
static uint32_t check_unescaped(TmTreeBuilder *builder, uint32_t at, unsigned place) {
    const char *text = builder->source->text;
    for (const struct Unescaped *row = unescaped; row < unescaped + G_N_ELEMENTS(unescaped); row++) {
        if (!(row->places & place) || !tm_starts_with(text + at, row->written))
            continue;
        uint32_t end = at + (uint32_t)strlen(row->written);
        bool is_word = row->fix && g_ascii_isalpha(row->fix[0]);
        g_autofree char *spaced = is_word ? g_strconcat(tm_is_blank(text[at - 1]) ? "" : " ", row->fix,
                                                        tm_is_blank(text[end]) ? "" : " ", NULL)
                                          : NULL;
        advise(tm_xml_error(builder, at, end, "unescaped-character", "XML doesn't allow %s", row->what), row->help,
               is_word ? spaced : row->fix);
        return end;
    }
    return at + 1;
}

static uint32_t check_reference(TmTreeBuilder *builder, uint32_t at, unsigned place) {
    const char *here = builder->source->text + at;
    uint32_t length = 1 + (here[1] == '#');
    gunichar code = 0;
    while (length < 32 && g_ascii_isalnum(here[length]))
        length++;
    if (tm_reference_length(here, &code))
        return at + length;
    if (length == 1 || here[length] != ';')
        return check_unescaped(builder, at, place);
    tm_help(tm_xml_error(builder, at, at + length + 1, "unescaped-character", "'%.*s;' stands for no character in XML",
                         (int)length, here),
            "type the character itself; XML's only names are &lt; &gt; &amp; &quot; and &apos;");
    return at + length;
}

static void check_characters(TmTreeBuilder *builder, uint32_t at, uint32_t end, unsigned place) {
    const char *text = builder->source->text;
    for (bool quoted = false; at < end && !builder->stopped;) {
        quoted ^= place == IN_TEST && text[at] == '\'';
        at = (text[at] == '&' ? check_reference : check_unescaped)(builder, at, quoted ? IN_VALUE : place);
    }
}

/* == Attributes == */

/* For a value that holds its own kind of quote. False unless the quote is merely doubled, and is now left out. */
static bool report_inner_quote(TmTreeBuilder *builder, TmSpan *value, uint32_t quote) {
    const char *text = builder->source->text;
    if (!memchr(text + quote + 1, text[quote], value->end - quote - 1) &&
        (quote == value->start || quote + 1 == value->end)) {
        advise(tm_xml_error(builder, quote, quote + 1, "xml-syntax", "this quote is doubled"), NULL, "");
        *value = quote == value->start ? (TmSpan){value->source, quote + 1, value->end}
                                       : (TmSpan){value->source, value->start, quote};
        return true;
    }
    tm_help(tm_xml_error(builder, quote, quote + 1, "unescaped-character",
                         "this quote ends the value, but more of it follows"),
            "inside a value write %s; an expression's text goes in 'single quotes'",
            text[quote] == '"' ? "&quot;" : "&apos;");
    return false;
}

/* False if what was meant is unknown, so that later passes would only stumble over the same quotes. */
static bool check_quotes(TmTreeBuilder *builder, TmTagAttribute *attribute) {
    const char *text = builder->source->text;
    uint32_t open = attribute->quote, start = attribute->value.start, close = attribute->value.end,
             end = attribute->end;
    const char *inner = start == open + 1 ? memchr(text + start, text[open], close - start) : NULL;
    if (inner)
        return report_inner_quote(builder, &attribute->value, (uint32_t)(inner - text));
    if (attribute->closed)
        return true;
    g_autofree char *quoted = g_strdup_printf("\"%.*s\"", (int)(close - start), text + start);
    if (start == open) {
        TmDiagnostic *error = tm_xml_error(builder, open, end, "xml-syntax", "this value has no %s",
                                           end > close ? "opening quote" : "quotes");
        tm_help(error, "write %s", quoted);
        if (!strpbrk(quoted, " \t") && strchr(" \t\r\n/>?", text[end]))
            tm_fix(error, error->span, quoted);
    } else if (end == close) {
        attribute->value.end = trim_end(text, start, close);
        tm_help(tm_xml_error(builder, open, attribute->value.end, "xml-syntax", "this value has no closing quote"),
                "add %c at its end", tm_plain_at(text, open));
    } else {
        uint32_t odd = start > open + 1 ? open : close, odd_end = tm_next_character(text, odd);
        TmDiagnostic *error =
            odd_end == odd + 1
                ? tm_xml_error(builder, odd, odd_end, "xml-syntax", "the value opens with %c but closes with %c",
                               text[open], text[close])
                : tm_xml_error(builder, odd, odd_end, "wrong-character", "the %s quote %.*s isn't a quote to XML",
                               g_utf8_get_char(text + odd) > 0xFF00 ? "full-width" : "curly", (int)(odd_end - odd),
                               text + odd);
        tm_help(error, "put the value between straight quotes: \"...\"");
        if (!memchr(text + start, '"', close - start))
            tm_fix(error, (TmSpan){builder->source, open, end}, quoted);
    }
    return true;
}

/* False if they may have hidden an attribute. */
static bool report_stray(TmTreeBuilder *builder, uint32_t start, uint32_t end) {
    const char *text = builder->source->text;
    TmDiagnostic *error = tm_xml_error(builder, start, end, "xml-syntax", "'%.*s' doesn't belong in a tag",
                                       (int)(end - start), text + start);
    bool is_separator = strchr(",;", tm_plain_at(text, start)) && end == tm_next_character(text, start);
    if (is_separator)
        advise(error, "only spaces stand between attributes", tm_is_blank(text[end]) ? "" : " ");
    else
        advise(error, "a tag holds attributes, like name=\"value\"", NULL);
    return is_separator;
}

/* Adds it to the builder. False if it has no value to go by. */
static bool check_attribute(TmTreeBuilder *builder, TmTagAttribute attribute) {
    const char *text = builder->source->text;
    uint32_t start = attribute.name.start, end = attribute.name.end;
    if (start == end)
        return report_stray(builder, start, attribute.end);
    const char *name = tm_build_name(builder, attribute.name);
    if (!attribute.value.source) {
        tm_help(tm_xml_error(builder, start, end, "xml-syntax", "the attribute '%s' has no value", name),
                "write %s=\"...\"", name);
        return false;
    }
    if (tm_skip_spaces(text, end) == attribute.quote)
        tm_fix(tm_xml_error(builder, start, end, "xml-syntax", "'=' is missing after '%s'", name),
               (TmSpan){builder->source, end, attribute.quote}, "=");
    else
        check_punctuation(builder, end, attribute.quote, NULL);
    if (!check_quotes(builder, &attribute))
        return false;
    bool is_test = strcmp(name, "that") == 0 || strcmp(name, "function") == 0;
    check_characters(builder, attribute.value.start, attribute.value.end, is_test ? IN_TEST : IN_VALUE);
    const TmAttribute *first = tm_attribute(
        &(TmElement){.attributes = builder->attributes, .attribute_count = builder->attribute_count}, name);
    if (first)
        tm_note(tm_xml_error(builder, start, end, "xml-syntax", "the attribute '%s' is given twice", name),
                (TmSpan){builder->source, first->name_start, first->name_end}, "first given here");
    else
        tm_build_attribute(builder, &attribute);
    return true;
}

/* Checks those from an offset on. False if one was lost. */
static bool check_attributes(TmTreeBuilder *builder, const TmTag *tag, uint32_t at) {
    bool all_kept = true, after_value = false;
    for (TmTagAttribute attribute = {.end = at}; !builder->stopped; at = attribute.end) {
        bool found = tm_next_attribute(builder->source, &attribute) && attribute.name.start < tag->whole.end;
        check_punctuation(builder, at, attribute.name.start, NULL);
        if (!found)
            break;
        if (after_value && attribute.value.source && attribute.name.start == at)
            tm_fix(tm_xml_error(builder, at, attribute.name.end, "xml-syntax",
                                "a space is missing between two attributes"),
                   (TmSpan){builder->source, at, at}, " ");
        after_value = attribute.closed;
        all_kept &= check_attribute(builder, attribute);
        tm_limit_attributes(builder, tag->whole.start, builder->attribute_count);
    }
    return all_kept;
}

/* == Tags == */

static void check_closer(TmTreeBuilder *builder, TmTag *tag, const char *name) {
    const char *text = builder->source->text;
    uint32_t at = tag->closer, end = trim_end(text, tag->name.end, tag->whole.end);
    if (at < end && text[at] == '\\')
        advise(tm_xml_error(builder, at, at + 1, "xml-syntax", "an empty tag ends with '/>', not with a backslash"),
               NULL, "/");
    else if (at < end && text[at] == '?')
        report_stray(builder, at, at + 1);
    check_punctuation(builder, at, end, "between '/' and '>'");
    if (at < end && tm_plain_at(g_utf8_prev_char(text + end), 0) == '>')
        return;
    if (tag->kind == TM_UNFINISHED_TAG && text[at] == '/')
        tag->kind = TM_EMPTY_TAG;
    TmDiagnostic *error =
        tm_xml_error(builder, tag->name.start, tag->name.end, "xml-syntax", "the tag '%s' has no closing '>'", name);
    tm_help(error, tag->kind == TM_UNFINISHED_TAG ? "end it with '>', or with '/>' if it holds nothing" : "add '>'");
    if (tag->kind != TM_UNFINISHED_TAG)
        tm_fix(error, (TmSpan){builder->source, end, end}, ">");
    /* A file that was cut short here has only this one thing wrong with it. */
    builder->stopped |= tag->kind != TM_END_TAG && !text[tag->whole.end];
}

static TmXmlItem check_tag(TmTreeBuilder *builder, TmTag tag) {
    const char *text = builder->source->text, *name = tm_build_name(builder, tag.name);
    uint32_t start = tag.whole.start;
    if (tm_plain_at(text, start) != '<')
        advise(tm_xml_error(builder, start, start, "xml-syntax", "this tag has no opening '<'"), NULL, "<");
    check_punctuation(builder, start, tag.name.start, "before a tag's name");
    TmElement *element = NULL;
    if (tag.kind == TM_END_TAG) {
        uint32_t extra = tm_skip_spaces(text, tag.name.end);
        check_punctuation(builder, tag.name.end, extra, NULL);
        if (tm_plain_at(text, extra) != '>' && tm_plain_at(g_utf8_prev_char(text + tag.whole.end), 0) == '>')
            tm_help(tm_xml_error(builder, extra, (uint32_t)(g_utf8_prev_char(text + tag.whole.end) - text),
                                 "xml-syntax", "an end tag holds nothing but its name"),
                    "write </%s>", name);
        else if (tm_plain_at(text, extra) != '>')
            tag.closer = tag.whole.end = tag.name.end; /* What follows an unfinished end tag is no part of it. */
    } else {
        bool all_kept = check_attributes(builder, &tag, tag.name.end);
        element = tm_build_element(builder, &tag);
        element->incomplete = !all_kept;
    }
    if (!builder->stopped)
        check_closer(builder, &tag, name);
    return (TmXmlItem){tag, name, element};
}

/* == Comments and the like == */

static bool ends_with(TmSpan span, const char *opening, const char *mark) {
    return span.end - span.start >= strlen(opening) + strlen(mark) &&
           tm_starts_with(span.source->text + span.end - strlen(mark), mark);
}

static bool check_end(TmTreeBuilder *builder, TmSpan span, const char *opening, const char *mark, const char *what) {
    if (ends_with(span, opening, mark))
        return true;
    tm_help(tm_xml_error(builder, span.start, span.start + (uint32_t)strlen(opening), "xml-syntax",
                         "this %s never ends", what),
            "end it with '%s'", mark);
    builder->stopped = true;
    return false;
}

/* May move its end to where it was meant to be. */
static void check_comment(TmTreeBuilder *builder, TmSpan *comment) {
    TmSource *source = builder->source;
    uint32_t start = comment->start + 4, end = comment->end - 3, hyphens = tm_skip_past(source, start, "--") - 2;
    if (!check_end(builder, *comment, "<!--", "-->", "comment") || hyphens >= end)
        return;
    const char *inner = g_strstr_len(source->text + start, end - start, "<!--");
    if (inner) {
        uint32_t at = (uint32_t)(inner - source->text);
        TmDiagnostic *error = tm_xml_error(builder, at, at + 4, "xml-syntax",
                                           "a comment starts inside another, and XML doesn't allow '--' there");
        tm_note(error, (TmSpan){source, comment->start, start}, "the first comment starts here");
        tm_help(error, "end the first comment with '-->' before the second starts");
        /* Either its own end is still to come, or it lost that end and hides declarations. */
        TmSpan rest = {source, comment->end, tm_skip_past(source, comment->end, "-->")};
        builder->stopped |=
            !ends_with(rest, "", "-->") || g_strstr_len(source->text + rest.start, rest.end - rest.start, "<!--");
        comment->end = rest.end;
        return;
    }
    g_autofree char *fixed = g_strndup(source->text + hyphens, end - hyphens);
    for (uint32_t at = hyphens; at < end; at++)
        if (source->text[at] == '-' && (source->text[at + 1] == '-' || source->text[at - 1] == '-'))
            fixed[at - hyphens] = '=';
    TmDiagnostic *error =
        tm_xml_error(builder, hyphens, hyphens + 2, "xml-syntax", "XML doesn't allow '--' in a comment");
    tm_help(error, "write a single '-', or draw the line with '='");
    tm_fix(error, (TmSpan){source, hyphens, end}, fixed);
}

#define PSEUDO_ATTRIBUTE(name, value) "(\\s+" name "\\s*=\\s*(\"" value "\"|'" value "'))"

static void check_declaration(TmTreeBuilder *builder, const TmTag *tag) {
    static const char pattern[] = "^<\\?xml" PSEUDO_ATTRIBUTE("version", "1\\.[0-9]+") PSEUDO_ATTRIBUTE(
        "encoding", "[A-Za-z][A-Za-z0-9._-]*") "?" PSEUDO_ATTRIBUTE("standalone", "(yes|no)") "?\\s*\\?>$";
    uint32_t start = tag->whole.start, end = tag->whole.end, errors = builder->error_count;
    check_attributes(builder, tag, start + (uint32_t)strlen("<?xml"));
    builder->attribute_count = 0;
    g_autofree char *written = g_strndup(builder->source->text + start, end - start);
    if (errors == builder->error_count && !g_regex_match_simple(pattern, written, 0, 0))
        tm_help(tm_xml_error(builder, start, end, "xml-syntax", "the XML declaration is malformed"),
                "write <?xml version=\"1.0\" encoding=\"UTF-8\"?>, or leave it out");
}

/* True for CDATA, which is text. */
static bool check_other_markup(TmTreeBuilder *builder, TmTag *tag) {
    const char *here = builder->source->text + tag->whole.start;
    uint32_t start = tag->whole.start, end = tag->whole.end, name_end = tm_xml_name_end(here, 2);
    if (tm_starts_with(here, "<![CDATA["))
        return check_end(builder, tag->whole, "<![CDATA[", "]]>", "CDATA section");
    if (tm_starts_with(here, "<!--")) {
        check_comment(builder, &tag->whole);
    } else if (g_ascii_strncasecmp(here, "<!DOCTYPE", 9) == 0) {
        tm_help(tm_xml_error(builder, start, start + 9, "doctype", "a DOCTYPE isn't allowed"),
                "remove it; <constant> and <include> do what entities would");
        /* With declarations of its own, each use of an entity would be one more error. */
        builder->stopped |= memchr(here, '[', end - start) != NULL;
    } else if (here[1] == '!') {
        tm_help(tm_xml_error(builder, start, start + 2, "xml-syntax", "'<!' starts no comment here"),
                "a comment is written <!-- like this -->");
    } else if (name_end != 5 || g_ascii_strncasecmp(here, "<?xml", 5) != 0) {
        if (check_end(builder, tag->whole, "<?", "?>", "instruction") && name_end == 2)
            tm_xml_error(builder, start, start + 2, "xml-syntax", "a name must follow '<?'");
    } else if (start == tm_leading_blanks(builder->source->text)) {
        check_declaration(builder, tag);
    } else {
        tm_help(tm_xml_error(builder, start, end, "xml-syntax", "the XML declaration must come first"),
                "move it to the top of the file, above any comment, or leave it out");
    }
    return false;
}

/* == The whole file == */

/* In prose, a full-width bracket or a '<' before a space is more likely part of the words. */
static bool starts_markup(TmSource *source, uint32_t at, bool in_prose) {
    if ((in_prose ? source->text[at] : tm_plain_at(source->text, at)) != '<')
        return false;
    TmTag tag = tm_begin_tag(source, at);
    return tag.kind == TM_OTHER_MARKUP ||
           (tag.name.start < tag.name.end && (!in_prose || tag.kind == TM_END_TAG || tag.name.start == at + 1));
}

static void add_text(GArray *items, TmSpan span) {
    TmXmlItem item = {.tag = {.kind = TM_OTHER_MARKUP, .whole = span}};
    if (!items->len || g_array_index(items, TmXmlItem, items->len - 1).name)
        g_array_append_val(items, item);
}

/* Checks what starts at an offset, and returns where that ends. */
static uint32_t check_next(TmTreeBuilder *builder, GArray *items, uint32_t start, bool *in_prose) {
    TmSource *source = builder->source;
    uint32_t end = *in_prose ? start : tm_skip_spaces(source->text, start), errors = builder->error_count;
    if (end > start) {
        check_punctuation(builder, start, end, NULL);
        return end;
    }
    if (starts_markup(source, start, *in_prose) || (!*in_prose && tm_is_tag_without_bracket(source->text, start))) {
        TmTag tag = tm_begin_tag(source, start);
        tm_finish_tag(&tag, tag.name.end);
        if (tag.kind == TM_OTHER_MARKUP) {
            if (check_other_markup(builder, &tag))
                add_text(items, tag.whole);
            return tag.whole.end;
        }
        TmXmlItem item = check_tag(builder, tag);
        g_array_append_val(items, item);
        *in_prose = item.element && item.tag.kind != TM_EMPTY_TAG && tm_holds_prose(item.name);
        return item.tag.whole.end;
    }
    do
        end = tm_next_character(source->text, end);
    while (source->text[end] && !starts_markup(source, end, *in_prose));
    check_characters(builder, start, end, IN_TEXT);
    /* Where no words belong, a stray '<' is one mistake, and not stray text as well. */
    if (*in_prose || errors == builder->error_count)
        add_text(items, (TmSpan){source, start, end});
    return end;
}

static void check_for_elements(TmTreeBuilder *builder, const GArray *items) {
    for (guint i = 0; i < items->len; i++)
        if (g_array_index(items, TmXmlItem, i).element)
            return;
    builder->stopped = true;
    if (builder->error_count)
        return;
    const char *text = builder->source->text;
    uint32_t at = items->len ? g_array_index(items, TmXmlItem, 0).tag.whole.start : 0;
    advise(items->len ? tm_xml_error(builder, at, at, "xml-syntax", "the file isn't XML: it has no element")
                      : tm_xml_error(builder, at, at, "empty-file", "the file is empty%s",
                                     text[tm_leading_blanks(text)] ? " of elements" : ""),
           "the smallest map is <map format=\"1\" name=\"first\"/>", NULL);
}

void tm_recover(TmTreeBuilder *builder) {
    const char *text = builder->source->text;
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(TmXmlItem));
    bool in_prose = false;
    check_control_characters(builder);
    for (uint32_t at = tm_leading_blanks(text); text[at] && !builder->stopped;)
        at = check_next(builder, items, at, &in_prose);
    check_for_elements(builder, items);
    if (!builder->stopped)
        tm_pair_tags(builder, &g_array_index(items, TmXmlItem, 0), items->len);
}
