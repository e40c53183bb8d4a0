/* A hierarchical timing wheel whose buckets are arrays.
 *
 * Read times as numbers of 8-bit digits. An alarm lies on the level of the highest digit in which it differs from the
 * wheel's time, in the bucket for its own value of that digit. When time reaches a bucket above level 0, its alarms
 * move down. So alarms of one instant always share a bucket, in the order in which they were set. */
#include "run/wheel.h"

#include <glib.h>
#include <stdlib.h>

enum {
    DIGIT_BITS = 8,
    BUCKETS = 1 << DIGIT_BITS,
    LEVELS = 8,
    FIRST_CAPACITY = 4,
    KEPT_CAPACITY = 32, /* an array up to this size waits for its next use, to spare the allocator */
    LOOK_AHEAD = 12,    /* alarms are fetched into the cache this long before their turn */
    SCANS_PER_SORT = 8,
    UNKNOWN = -1
};

typedef struct Bucket {
    trigmap_time earliest; /* of those from `sorted` on; UNKNOWN once that one is cancelled */
    uint64_t scanned;      /* the work spent on finding `earliest` again */
    uint32_t head;         /* those before this are gone */
    uint32_t sorted;       /* those before this are in order of time */
    uint32_t count, capacity;
    uint32_t live;
    TmAlarm *at[]; /* NULL is a gap */
} Bucket;

typedef struct Level {
    uint64_t filled[BUCKETS / 64];
    uint32_t filled_count;
    Bucket *buckets[BUCKETS];
} Level;

struct TmWheel {
    trigmap_time now;
    size_t bytes;
    uint32_t filled_levels;
    Level *levels[LEVELS];
};

typedef struct Spot {
    unsigned level, digit;
} Spot;

static Spot spot_for(const TmWheel *wheel, trigmap_time due) {
    unsigned level = (unsigned)(63 - __builtin_clzll((uint64_t)(due ^ wheel->now) | 1U)) / DIGIT_BITS;
    return (Spot){level, (unsigned)((uint64_t)due >> level * DIGIT_BITS) % BUCKETS};
}

static Bucket **bucket_at(const TmWheel *wheel, Spot spot) {
    return &wheel->levels[spot.level]->buckets[spot.digit];
}

static size_t bucket_bytes(uint32_t capacity) {
    return sizeof(Bucket) + capacity * sizeof(TmAlarm *);
}

TmWheel *tm_wheel_new(trigmap_time now) {
    TmWheel *wheel = g_new0(TmWheel, 1);
    wheel->now = now;
    wheel->bytes = sizeof *wheel;
    return wheel;
}

void tm_wheel_free(TmWheel *wheel) {
    for (int level = 0; wheel != NULL && level < LEVELS; level++) {
        for (int digit = 0; wheel->levels[level] != NULL && digit < BUCKETS; digit++) {
            g_free(wheel->levels[level]->buckets[digit]);
        }
        g_free(wheel->levels[level]);
    }
    g_free(wheel);
}

size_t tm_wheel_bytes(const TmWheel *wheel) {
    return wheel->bytes;
}

static void resize(TmWheel *wheel, Bucket **bucket, uint32_t capacity) {
    wheel->bytes += bucket_bytes(capacity) - bucket_bytes((*bucket)->capacity);
    *bucket = g_realloc(*bucket, bucket_bytes(capacity));
    (*bucket)->capacity = capacity;
}

static void close_gaps(Bucket *bucket) {
    uint32_t count = 0;
    uint32_t sorted = 0;
    for (uint32_t i = bucket->head; i < bucket->count; i++) {
        TmAlarm *alarm = bucket->at[i];
        if (alarm != NULL) {
            sorted += i < bucket->sorted;
            alarm->place = count;
            bucket->at[count++] = alarm;
        }
    }
    bucket->head = 0;
    bucket->sorted = sorted;
    bucket->count = count;
}

__attribute__((noinline)) static Bucket *make_room(TmWheel *wheel, Spot spot) {
    if (wheel->levels[spot.level] == NULL) {
        wheel->levels[spot.level] = g_new0(Level, 1);
        wheel->bytes += sizeof(Level);
    }
    Bucket **bucket = bucket_at(wheel, spot);
    if (*bucket == NULL) {
        *bucket = g_malloc(bucket_bytes(FIRST_CAPACITY));
        **bucket = (Bucket){.earliest = TRIGMAP_NEVER, .capacity = FIRST_CAPACITY};
        wheel->bytes += bucket_bytes(FIRST_CAPACITY);
    } else if ((*bucket)->live <= (*bucket)->count / 2) {
        close_gaps(*bucket);
    } else {
        resize(wheel, bucket, (*bucket)->capacity + (*bucket)->capacity / 2 + FIRST_CAPACITY);
    }
    return *bucket;
}

static inline void file_alarm(TmWheel *wheel, TmAlarm *alarm) {
    Spot spot = spot_for(wheel, alarm->due);
    Bucket *bucket = wheel->levels[spot.level] != NULL ? *bucket_at(wheel, spot) : NULL;
    if (bucket == NULL || bucket->count == bucket->capacity) {
        bucket = make_room(wheel, spot);
    }
    if (bucket->live++ == 0) {
        Level *level = wheel->levels[spot.level];
        level->filled[spot.digit / 64] |= UINT64_C(1) << spot.digit % 64;
        level->filled_count++;
        wheel->filled_levels |= 1U << spot.level;
    }
    bucket->earliest = MIN(bucket->earliest, alarm->due);
    alarm->place = bucket->count;
    bucket->at[bucket->count++] = alarm;
}

static void empty_bucket(TmWheel *wheel, Spot spot) {
    Level *level = wheel->levels[spot.level];
    level->filled[spot.digit / 64] &= ~(UINT64_C(1) << spot.digit % 64);
    if (--level->filled_count == 0) {
        wheel->filled_levels &= ~(1U << spot.level);
    }
    Bucket **bucket = bucket_at(wheel, spot);
    uint32_t capacity = (*bucket)->capacity;
    if (capacity <= KEPT_CAPACITY) {
        **bucket = (Bucket){.earliest = TRIGMAP_NEVER, .capacity = capacity};
    } else {
        wheel->bytes -= bucket_bytes(capacity);
        g_free(*bucket);
        *bucket = NULL;
    }
}

void tm_wheel_set(TmWheel *wheel, TmAlarm *alarm, trigmap_time due) {
    alarm->due = due;
    alarm->set = true;
    file_alarm(wheel, alarm);
}

void tm_wheel_cancel(TmWheel *wheel, TmAlarm *alarm) {
    if (!alarm->set) {
        return;
    }
    alarm->set = false;
    Spot spot = spot_for(wheel, alarm->due);
    Bucket *bucket = *bucket_at(wheel, spot);
    bucket->at[alarm->place] = NULL;
    if (alarm->place >= bucket->sorted && alarm->due == bucket->earliest) {
        bucket->earliest = UNKNOWN;
    }
    if (--bucket->live == 0) {
        empty_bucket(wheel, spot);
    } else if (bucket->capacity > KEPT_CAPACITY && bucket->live < bucket->capacity / 4) {
        close_gaps(bucket);
        resize(wheel, bucket_at(wheel, spot), bucket->live * 2);
    }
}

/* Some alarm must be set. */
static Spot first_spot(const TmWheel *wheel) {
    unsigned level = (unsigned)__builtin_ctz(wheel->filled_levels);
    const uint64_t *filled = wheel->levels[level]->filled;
    unsigned word = 0;
    while (filled[word] == 0) {
        word++;
    }
    return (Spot){level, word * 64 + (unsigned)__builtin_ctzll(filled[word])};
}

static trigmap_time spot_start(const TmWheel *wheel, Spot spot) {
    unsigned shift = spot.level * DIGIT_BITS;
    return (trigmap_time)((((uint64_t)wheel->now >> shift & ~(uint64_t)(BUCKETS - 1)) | spot.digit) << shift);
}

static TmAlarm *first_alarm(Bucket *bucket) {
    while (bucket->at[bucket->head] == NULL) {
        bucket->head++;
    }
    return bucket->at[bucket->head];
}

static void fetch_ahead(const Bucket *bucket, uint32_t index) {
    if (index + LOOK_AHEAD < bucket->count) {
        __builtin_prefetch(bucket->at[index + LOOK_AHEAD], 1);
    }
}

static void move_down(TmWheel *wheel, Spot spot, trigmap_time until) {
    const Bucket *bucket = *bucket_at(wheel, spot);
    /* Going straight to the first alarm saves its stops on the levels between. */
    bool first_is_known = bucket->sorted == 0 && bucket->earliest != UNKNOWN;
    wheel->now = first_is_known ? MIN(bucket->earliest, until) : spot_start(wheel, spot);
    for (uint32_t i = bucket->head; i < bucket->count; i++) {
        fetch_ahead(bucket, i);
        if (bucket->at[i] != NULL) {
            file_alarm(wheel, bucket->at[i]);
        }
    }
    empty_bucket(wheel, spot);
}

static TmAlarm *take_first(TmWheel *wheel, Spot spot) {
    Bucket *bucket = *bucket_at(wheel, spot);
    TmAlarm *alarm = first_alarm(bucket);
    fetch_ahead(bucket, bucket->head++);
    if (--bucket->live == 0) {
        empty_bucket(wheel, spot);
    }
    alarm->set = false;
    return alarm;
}

TmAlarm *tm_wheel_pop(TmWheel *wheel, trigmap_time until) {
    while (wheel->filled_levels != 0) {
        Spot spot = first_spot(wheel);
        trigmap_time start = spot_start(wheel, spot);
        if (start > until) {
            break;
        }
        if (spot.level == 0) {
            wheel->now = start;
            return take_first(wheel, spot);
        }
        move_down(wheel, spot, until);
    }
    wheel->now = MAX(wheel->now, until);
    return NULL;
}

static int compare_alarms(const void *a, const void *b) {
    const TmAlarm *first = *(TmAlarm *const *)a;
    const TmAlarm *second = *(TmAlarm *const *)b;
    if (first->due != second->due) {
        return first->due < second->due ? -1 : 1;
    }
    return (first->place > second->place) - (first->place < second->place);
}

static void sort_bucket(Bucket *bucket) {
    close_gaps(bucket);
    qsort(bucket->at, bucket->count, sizeof(TmAlarm *), compare_alarms);
    for (uint32_t i = 0; i < bucket->count; i++) {
        bucket->at[i]->place = i;
    }
    bucket->sorted = bucket->count;
    bucket->scanned = 0;
}

/* Timeouts tend to be cancelled earliest first. Each would cost a scan, so after a few the bucket is sorted. */
static void find_earliest(Bucket *bucket) {
    bucket->scanned += bucket->count - bucket->sorted;
    if (bucket->scanned > (uint64_t)bucket->count * SCANS_PER_SORT) {
        sort_bucket(bucket);
    }
    bucket->earliest = TRIGMAP_NEVER;
    for (uint32_t i = bucket->sorted; i < bucket->count; i++) {
        if (bucket->at[i] != NULL) {
            bucket->earliest = MIN(bucket->earliest, bucket->at[i]->due);
        }
    }
}

trigmap_time tm_wheel_next_due(TmWheel *wheel) {
    if (wheel->filled_levels == 0) {
        return TRIGMAP_NEVER;
    }
    Spot spot = first_spot(wheel);
    if (spot.level == 0) {
        return spot_start(wheel, spot);
    }
    Bucket *bucket = *bucket_at(wheel, spot);
    if (bucket->earliest == UNKNOWN) {
        find_earliest(bucket);
    }
    trigmap_time first = first_alarm(bucket)->due;
    return MIN(first, bucket->earliest);
}

void tm_wheel_each(const TmWheel *wheel, void (*visit)(void *context, TmAlarm *alarm), void *context) {
    for (unsigned level = 0; level < LEVELS; level++) {
        for (unsigned digit = 0; wheel->levels[level] != NULL && digit < BUCKETS; digit++) {
            const Bucket *bucket = wheel->levels[level]->buckets[digit];
            for (uint32_t i = bucket != NULL ? bucket->head : 0; bucket != NULL && i < bucket->count; i++) {
                if (bucket->at[i] != NULL) {
                    visit(context, bucket->at[i]);
                }
            }
        }
    }
}
