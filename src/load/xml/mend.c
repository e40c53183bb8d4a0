/* The mender's way through a file: it splits it into tags and text, and looks after comments and the like. */
#include "load/xml/mend.h"

#include "load/xml/decode.h"
#include "load/xml/markup.h"

#include <string.h>

static bool has_marks(const TmMender *mender, uint32_t start, uint32_t end, const char *mark) {
    return tm_starts_with(mender->text + MAX(start, end - MIN(end, strlen(mark))), mark);
}

/* Moves past the mark that ends what starts at the cursor; false, with an error, if there is none. */
static bool skip_to_mark(TmMender *mender, const char *opening, const char *mark, const char *what) {
    uint32_t start = mender->at, inside = start + (uint32_t)strlen(opening);
    mender->at = tm_skip_past(mender->builder->source, inside, mark);
    if (has_marks(mender, inside, mender->at, mark))
        return true;
    tm_help(tm_mend_error(mender, start, inside, "xml-syntax", "this %s never ends", what), "end it with '%s'", mark);
    mender->stopped = true;
    return false;
}

/* The comment's text from its first '--' on, with each hyphen too many as '='. */
static char *without_double_hyphens(const char *text, uint32_t length) {
    char *mended = g_strndup(text, length);
    for (uint32_t i = 0; i < length; i++)
        if (text[i] == '-' && (text[i + 1] == '-' || (i > 0 && text[i - 1] == '-')))
            mended[i] = '=';
    return mended;
}

static void read_comment(TmMender *mender) {
    uint32_t start = mender->at;
    if (!skip_to_mark(mender, "<!--", "-->", "comment"))
        return;
    uint32_t end = mender->at - 3, hyphens = tm_skip_past(mender->builder->source, start + 4, "--") - 2;
    if (hyphens >= end)
        return;
    const char *inner = g_strstr_len(mender->text + start + 4, end - start - 4, "<!--");
    if (inner) {
        uint32_t at = (uint32_t)(inner - mender->text);
        TmDiagnostic *error = tm_mend_error(mender, at, at + 4, "xml-syntax",
                                            "a comment starts inside another, and XML doesn't allow '--' there");
        tm_note(error, tm_mend_span(mender, start, start + 4), "the first comment starts here");
        tm_help(error, "end the first comment with '-->' before the second starts");
        /* Either it lost its end, and hides declarations, or it was meant to go on, and its own end is still to come.
         */
        uint32_t next_end = tm_skip_past(mender->builder->source, mender->at, "-->");
        if (has_marks(mender, mender->at, next_end, "-->") &&
            !g_strstr_len(mender->text + mender->at, next_end - mender->at, "<!--"))
            mender->at = next_end;
        else
            mender->stopped = true;
        return;
    }
    TmDiagnostic *error =
        tm_mend_error(mender, hyphens, hyphens + 2, "xml-syntax", "XML doesn't allow '--' in a comment");
    tm_help(error, "write a single '-', or draw the line with '='");
    g_autofree char *mended = without_double_hyphens(mender->text + hyphens, end - hyphens);
    tm_fix(error, tm_mend_span(mender, hyphens, end), mended);
}

static void read_instruction(TmMender *mender) {
    const char *target = mender->text + mender->at + 2;
    uint32_t start = mender->at, length = tm_name_length(target);
    bool declaration = length == 3 && g_ascii_strncasecmp(target, "xml", 3) == 0;
    if (declaration && start == tm_leading_blanks(mender->text)) {
        tm_mend_declaration(mender);
    } else if (skip_to_mark(mender, "<?", "?>", "instruction")) {
        if (declaration)
            tm_help(tm_mend_error(mender, start, mender->at, "xml-syntax", "the XML declaration must come first"),
                    "move it to the top of the file, above any comment, or leave it out");
        else if (!length)
            tm_mend_error(mender, start, start + 2, "xml-syntax", "a name must follow '<?'");
    }
}

static void read_other_markup(TmMender *mender) {
    const char *here = mender->text + mender->at;
    uint32_t start = mender->at;
    mender->at = tm_skip_past(mender->builder->source, start, ">");
    if (g_ascii_strncasecmp(here, "<!DOCTYPE", 9) == 0) {
        tm_help(tm_mend_error(mender, start, start + 9, "doctype", "a DOCTYPE isn't allowed"),
                "remove it; <constant> and <include> do what entities would");
        /* With declarations of its own, each use of an entity would be one more error. */
        mender->stopped |= memchr(here, '[', mender->at - start) != NULL;
    } else {
        tm_help(tm_mend_error(mender, start, start + 2, "xml-syntax", "'<!' starts no comment here"),
                "a comment is written <!-- like this -->");
    }
}

static bool in_prose(const TmMender *mender) {
    for (guint i = mender->tokens->len; i-- > 0;) {
        const TmToken *token = &g_array_index(mender->tokens, TmToken, i);
        if (token->kind != TM_TEXT_RUN)
            return token->kind == TM_START_TAG && tm_holds_prose(token->name);
    }
    return false;
}

static void add_text(TmMender *mender, uint32_t start) {
    GArray *tokens = mender->tokens;
    TmToken token = {.kind = TM_TEXT_RUN, .start = start, .end = mender->at};
    if (!tokens->len || g_array_index(tokens, TmToken, tokens->len - 1).kind != TM_TEXT_RUN)
        g_array_append_val(tokens, token);
}

typedef enum Markup { NO_MARKUP, START_TAG, END_TAG, OTHER_MARKUP } Markup;

static Markup markup_at(const TmMender *mender, uint32_t at, bool prose) {
    const char *here = mender->text + at;
    if (prose ? *here != '<' : tm_plain_twin(here) != '<')
        return NO_MARKUP;
    const char *next = g_utf8_next_char(here);
    if (*here == '<' && (*next == '!' || *next == '?'))
        return OTHER_MARKUP;
    bool closing = tm_plain_twin(next) == '/';
    next = closing ? g_utf8_next_char(next) : next;
    next += prose && !closing ? 0 : strspn(next, " ");
    if (!tm_name_length(next))
        return NO_MARKUP;
    return closing ? END_TAG : START_TAG;
}

static void read_text(TmMender *mender, bool prose) {
    uint32_t start = mender->at, errors = mender->error_count;
    do
        mender->at = tm_mend_next(mender, mender->at);
    while (mender->text[mender->at] && !markup_at(mender, mender->at, prose));
    tm_mend_characters(mender, start, mender->at, NULL);
    /* Where no words belong, a stray '<' is one mistake, and not stray text as well. */
    if (prose || errors == mender->error_count)
        add_text(mender, start);
}

static void read_next(TmMender *mender) {
    bool prose = in_prose(mender);
    if (!prose && tm_mend_blanks(mender))
        return;
    uint32_t start = mender->at;
    const char *here = mender->text + start;
    Markup markup = markup_at(mender, start, prose);
    if (markup == NO_MARKUP && !prose && tm_is_tag_without_bracket(mender, start))
        markup = *here == '/' ? END_TAG : START_TAG;
    if (markup == NO_MARKUP)
        read_text(mender, prose);
    else if (markup == START_TAG)
        tm_mend_start_tag(mender);
    else if (markup == END_TAG)
        tm_mend_end_tag(mender);
    else if (tm_starts_with(here, "<!--"))
        read_comment(mender);
    else if (here[1] == '?')
        read_instruction(mender);
    else if (!tm_starts_with(here, "<![CDATA["))
        read_other_markup(mender);
    else if (skip_to_mark(mender, "<![CDATA[", "]]>", "CDATA section"))
        add_text(mender, start);
}

/* One of these could stand anywhere, even inside a name, so a file that has any is read no further. */
static bool report_control_characters(TmMender *mender) {
    for (uint32_t at = 0; mender->text[at] && !mender->stopped; at = tm_mend_next(mender, at)) {
        gunichar character = g_utf8_get_char(mender->text + at);
        if (tm_is_xml_character(character))
            continue;
        TmDiagnostic *error = tm_mend_error(mender, at, tm_mend_next(mender, at), "wrong-character",
                                            "XML doesn't allow the control character U+%04X", character);
        tm_help(error, "delete it; most editors don't show it");
        tm_fix(error, error->span, character == '\v' || character == '\f' ? " " : "");
    }
    return mender->error_count > 0;
}

static bool report_if_no_xml(TmMender *mender) {
    for (guint i = 0; i < mender->tokens->len; i++)
        if (g_array_index(mender->tokens, TmToken, i).element)
            return false;
    if (mender->error_count)
        return true;
    const char *help = "the smallest map is <map format=\"1\" name=\"first\"/>";
    if (mender->tokens->len) {
        uint32_t start = g_array_index(mender->tokens, TmToken, 0).start;
        tm_help(tm_mend_error(mender, start, start, "xml-syntax", "the file isn't XML: it has no element"), "%s", help);
    } else {
        bool blank = !mender->text[tm_leading_blanks(mender->text)];
        tm_help(
            tm_mend_error(mender, 0, 0, "empty-file", blank ? "the file is empty" : "the file is empty of elements"),
            "%s", help);
    }
    return true;
}

TmElement *tm_mend(TmBuilder *builder, bool *parts_missing) {
    g_autoptr(GArray) tokens = g_array_new(FALSE, FALSE, sizeof(TmToken));
    TmMender mender = {.builder = builder, .text = builder->source->text, .tokens = tokens};
    if (report_control_characters(&mender))
        return NULL;
    mender.at = tm_leading_blanks(mender.text);
    while (mender.text[mender.at] && !mender.stopped)
        read_next(&mender);
    if (mender.stopped || report_if_no_xml(&mender))
        return NULL;
    TmElement *root = tm_mend_nesting(&mender);
    *parts_missing |= mender.parts_missing;
    return mender.stopped ? NULL : root;
}
