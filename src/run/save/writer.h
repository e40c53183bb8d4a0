/* One walk through a world, which gives either a save or the state hash. */
#ifndef TM_RUN_SAVE_WRITER_H
#define TM_RUN_SAVE_WRITER_H

#include "run/save/format.h"

typedef struct TmWriter {
    TmWorld *world;
    const TmOutline *outline;
    /* NULL for the hash, which leaves out all that no map can see: places, handles, links, and what the host keeps. */
    GString *out;
    uint64_t digest;
    unsigned depth;
    bool *reached;      /* by place */
    GArray *unwritten;  /* of uint32_t: the places that have been reached, in that order */
    GHashTable *ranks;  /* of the alarms that aren't the first at their instant */
    GHashTable *shared; /* numbers for long texts, observed groups and instances, and runs that are waited for */
    GArray *digests;    /* of uint64_t: the hash's long texts, by their number */
    GPtrArray *watches;
} TmWriter;

static inline bool tm_is_hashing(const TmWriter *writer) {
    return writer->out == NULL;
}

/* put.c */
/* "(WORD", on a line of its own or within one. */
void tm_put_line(TmWriter *writer, const char *word);
void tm_put_open(TmWriter *writer, const char *word);
void tm_put_close(TmWriter *writer);
void tm_put_word(TmWriter *writer, const char *word);
void tm_put_number(TmWriter *writer, int64_t number);
void tm_put_text(TmWriter *writer, const char *bytes, size_t length);
/* Whether the save has grown past the world's memory limit. */
bool tm_is_too_large(const TmWriter *writer);

/* write-values.c */
/* The object's number among the shared ones; it is given one if it is new. */
uint32_t tm_share(TmWriter *writer, const void *object, bool *is_new);
void tm_reach_unit(TmWriter *writer, int64_t place);
void tm_write_unit(TmWriter *writer, int64_t place);
void tm_write_region(TmWriter *writer, const TmRegion *region);
void tm_write_value(TmWriter *writer, const TmType *type, const TmSlot *value);
void tm_write_members(TmWriter *writer, const TmNames *members, const TmSlot *slots);
void tm_rank_alarms(TmWriter *writer);
void tm_write_alarm(TmWriter *writer, const TmAlarm *alarm);

/* write-runs.c */
void tm_write_triggers(TmWriter *writer);
void tm_write_instances(TmWriter *writer, const TmInstance *instance);

/* write-links.c: what each watch last read. It comes last, when all that is saved has been reached. */
void tm_write_links(TmWriter *writer);

/* write-inbox.c */
void tm_write_inbox(TmWriter *writer);

/* write-world.c */
/* Appends the world's items. False if they would pass its memory limit. */
bool tm_write_world(TmWorld *world, GString *out);
uint64_t tm_hash_world(TmWorld *world);

#endif
