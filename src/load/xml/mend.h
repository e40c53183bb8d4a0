/* Reads XML that libxml2 refused: it names each mistake and makes the tree that was probably meant, so that the file's
 * other errors come in the same pass. Such a file never loads. */
#ifndef TM_LOAD_XML_MEND_H
#define TM_LOAD_XML_MEND_H

#include "load/xml/builder.h"

/* NULL if nothing can be made of the source. Sets *parts_missing if some of it was left unread. */
TmElement *tm_mend(TmBuilder *builder, bool *parts_missing);

/* The rest is for the mender's own files. */

typedef enum TmTokenKind { TM_START_TAG, TM_EMPTY_TAG, TM_END_TAG, TM_TEXT_RUN } TmTokenKind;

typedef struct TmToken {
    TmTokenKind kind;
    uint32_t start, end;
    uint32_t name_start, name_end;
    const char *name;
    TmElement *element; /* of a start tag or an empty one */
    bool end_guessed;   /* a start tag with no '>', which may have been meant as an empty one */
} TmToken;

typedef struct TmMender {
    TmBuilder *builder;
    const char *text;
    uint32_t at;
    GArray *tokens;
    uint32_t error_count;
    bool stopped;       /* nothing after the cursor can be read */
    bool parts_missing; /* something that may declare names was skipped */
} TmMender;

TmSpan tm_mend_span(const TmMender *mender, uint32_t start, uint32_t end);
TmDiagnostic *tm_mend_error(TmMender *mender, uint32_t start, uint32_t end, const char *rule, const char *format, ...)
    G_GNUC_PRINTF(5, 6);

/* The ASCII character that stands at `text`, or that the one there looks like; else 0x7F. */
char tm_plain_twin(const char *text);
/* The length of the name at `text`, or 0. */
uint32_t tm_name_length(const char *text);
/* The offset after the character at an offset. */
uint32_t tm_mend_next(const TmMender *mender, uint32_t at);
/* Steps over one character of markup, and reports it if it only looks like ASCII. */
void tm_mend_take(TmMender *mender);
/* Steps over blanks in markup, and reports those that only look like spaces. False if there are none. */
bool tm_mend_blanks(TmMender *mender);
/* Reports what may not stand unescaped in text, or in the value of the attribute with this name. */
void tm_mend_characters(TmMender *mender, uint32_t start, uint32_t end, const char *attribute);

bool tm_is_tag_without_bracket(const TmMender *mender, uint32_t at);
/* Each reads what starts at the cursor. */
void tm_mend_start_tag(TmMender *mender);
void tm_mend_end_tag(TmMender *mender);
void tm_mend_declaration(TmMender *mender);

/* Pairs the start and end tags. */
TmElement *tm_mend_nesting(TmMender *mender);

#endif
