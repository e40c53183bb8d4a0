/* Reading a recording: its lines, and the items of one line. */
#ifndef TM_RUN_RECORD_SCAN_H
#define TM_RUN_RECORD_SCAN_H

#include "run/record/journal.h"

/* The rest of one line. After the first problem, whatever is read is empty or 0. */
typedef struct TmItems {
    const char *at, *end;
    TmArena *arena; /* holds what is read, and the problem */
    const char *problem;
} TmItems;

/* scan.c */
/* Takes the next whole line, without its end, off some bytes. False if there is none. */
bool tm_next_line(TmItems *bytes, TmItems *line);
void tm_item_problem(TmItems *scan, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The first character of the next item; 0 at the end, and after a problem. */
char tm_item_peek(TmItems *scan);
/* These two pass the next item if it is the given one. */
bool tm_item_mark(TmItems *scan, char mark);
bool tm_item_is(TmItems *scan, const char *word);
const char *tm_item_word(TmItems *scan);
const char *tm_item_text(TmItems *scan);
int64_t tm_item_int(TmItems *scan);
uint64_t tm_item_count(TmItems *scan, unsigned base);
/* It is a problem if anything is left. Returns whether there has been none. */
bool tm_item_finish(TmItems *scan);
/* The key of a TmMention for "TYPE#NUMBER" or "TYPE@ALIAS", and else 0. */
int64_t tm_unit_key(const char *word);

/* values.c */
/* NULL if the map has none of that name. */
const TmDecl *tm_find_recorded(const TmMap *map, trigmap_category category, const char *word);
/* The same, but that is then a problem. */
const void *tm_item_name(TmItems *scan, const TmWorld *world, trigmap_category category, const char *word);
trigmap_value tm_item_value(TmItems *scan, TmWorld *world, const TmType *type);
/* One for each parameter. */
const trigmap_value *tm_item_args(TmItems *scan, TmWorld *world, const TmVariables *params);

/* perform.c */
/* Whether a line that starts with this word is something that the host does to its world. */
bool tm_is_deed(const char *word);
/* Does it again, or leaves a problem. This may run callbacks, which may clear the arena. */
void tm_perform(TmItems *line, TmWorld *world);

/* survey.c */
/* What is known of a recording before it is replayed. */
typedef struct TmSurvey {
    trigmap_world_options options;
    trigmap_limits limits;
    GString *map_name;
    uint64_t fingerprint;
    bool same_engine;
    GString *save;        /* that it starts from; or empty */
    bool is_running;      /* the game had the save's orders already, so they aren't started again */
    GHashTable *mentions; /* a set of TmMention */
    TmItems body;         /* the bytes after the head */
    size_t line;          /* the last of the head; or the one that has a problem */
} TmSurvey;

/* Reads the head, binding a host as the recorded one was with the callbacks of `like`, and checks the form of all the
 * rest. If that fails, it leaves a problem in `bytes`. Either way the survey must be cleared. */
bool tm_survey(TmSurvey *survey, TmItems *bytes, trigmap_host *host, const TmBinding *like);
void tm_survey_clear(TmSurvey *survey);

#endif
