/* Sentences in every language at once, with their names and values marked. */
#pragma once

#include "tools/view/view.h"

/* A marked part is TM_MARK_OPEN, a TmStyle, the number of the entry that it links to if any, TM_MARK_TEXT, its text
 * and TM_MARK_CLOSE. XML can't carry these characters, so no text of a map is taken for a mark. */
enum { TM_MARK_OPEN = 1, TM_MARK_TEXT, TM_MARK_CLOSE };
typedef enum TmStyle { TM_AS_WORDS = 'w', TM_AS_NAME = 'n', TM_AS_VALUE = 'v', TM_AS_QUOTE = 'q' } TmStyle;

/* The texts last as long as the view. All zero is no sentence. */
typedef struct TmSentence {
    const char *in[TM_LANGUAGE_COUNT];
} TmSentence;

typedef struct TmPlaceholder {
    const char *name;
    TmSentence value;
    bool given; /* else a [bracketed] part that holds it is left out */
    bool used;
} TmPlaceholder;

static inline TmSentence tm_words(const char *english, const char *chinese) {
    return (TmSentence){{english, chinese}};
}

#define TM_UNSAID tm_words(NULL, NULL)

static inline bool tm_is_said(TmSentence sentence) {
    return sentence.in[0] != NULL;
}

/* The declaration may be NULL. */
TmSentence tm_styled(TmView *view, TmStyle style, const char *text, const TmDecl *link);
/* One of the language's own words, which has a Chinese form. */
TmSentence tm_say_term(TmView *view, TmStyle style, const char *word);
/* The unmarked name of a parameter of this entry, routine or type. */
TmSentence tm_say_param(const TmDecl *owner, const char *name);
TmSentence tm_say_name(TmView *view, const TmDecl *decl);
/* The same, with its behavior's name before it. */
TmSentence tm_say_full_name(TmView *view, const TmDecl *decl);

/* Puts the parts in place of {a}, {b} and {c}. */
TmSentence tm_say(TmView *view, TmSentence pattern, const TmSentence *parts, size_t count);
#define TM_SAY(view, english, chinese, ...)                               \
    tm_say(view, tm_words(english, chinese), (TmSentence[]){__VA_ARGS__}, \
           sizeof((TmSentence[]){__VA_ARGS__}) / sizeof(TmSentence))
/* Takes an array of TmSentence, and frees it. */
TmSentence tm_join(TmView *view, GArray *parts, TmSentence between);
GArray *tm_sentence_list_new(void);
void tm_sentence_list_add(GArray *parts, TmSentence part);
#define TM_COMMA tm_words(", ", "，")

/* Each language's own wording, or else the first; no sentence if there is none. */
TmSentence tm_choose_wording(const TmWording *wordings);
/* Fills a vocabulary's sentence. What is given and has no placeholder in it follows in brackets, so nothing is hidden.
 */
TmSentence tm_say_entry(TmView *view, const TmEntry *entry, TmPlaceholder *placeholders, size_t count);
TmSentence tm_capitalise(TmView *view, TmSentence sentence);
/* Replaces the characters that marks are made of, which a host's text may have. */
void tm_append_plain(GString *out, const char *text);
void tm_append_unmarked(GString *out, const char *marked);
json_t *tm_sentence_json(TmSentence sentence);
