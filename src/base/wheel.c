/* A hierarchical timing wheel whose buckets are arrays.
 *
 * Read times as numbers of 8-bit digits. An alarm lies on the level of the highest digit in which it differs from the
 * wheel's time, in the bucket for its own value of that digit. When time reaches a bucket above level 0, its alarms
 * move down. So alarms of one instant always share a bucket, in the order in which they were set.
 *
 * Moving entries doesn't touch their alarms, as with many each would be a cache miss. So their `place` may be out of
 * date, until the first cancelling that finds it so corrects all of its bucket's. */
#include "base/wheel.h"

#include <glib.h>
#include <stdlib.h>

enum {
    DIGIT_BITS = 8,
    BUCKETS = 1 << DIGIT_BITS,
    LEVELS = 8,
    FIRST_CAPACITY = 2,
    KEPT_CAPACITY = 16, /* an array up to this size waits for its next use, to spare the allocator */
    KEPT_LEVELS = 2,    /* but not on the levels where that is hours away */
    LOOK_AHEAD = 12,    /* alarms are fetched into the cache this long before their turn */
    ALARM_REACH = 79,   /* with this many of the bytes that follow their start */
    SCANS_PER_SORT = 8,
    UNKNOWN = -1
};

typedef struct WheelEntry {
    TmAlarm *alarm; /* NULL is a gap */
    trigmap_time due;
} WheelEntry;

typedef struct Bucket {
    trigmap_time earliest; /* of those from `sorted` on; UNKNOWN once that one is cancelled */
    uint64_t scanned;      /* the work spent on finding `earliest` again */
    uint32_t head;         /* those before this are gone */
    uint32_t sorted;       /* those before this are in order of time */
    uint32_t count, capacity;
    uint32_t live;
    WheelEntry at[];
} Bucket;

typedef struct WheelLevel {
    uint64_t filled[BUCKETS / 64];
    uint32_t filled_count;
    Bucket *buckets[BUCKETS];
} WheelLevel;

struct TmWheel {
    trigmap_time now;
    size_t bytes;
    uint32_t filled_levels;
    Bucket *ringing; /* that of `now` on level 0, if it is known to have alarms */
    WheelLevel *levels[LEVELS];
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
    return sizeof(Bucket) + capacity * sizeof(WheelEntry);
}

TmWheel *tm_wheel_new(trigmap_time now) {
    TmWheel *wheel = g_new0(TmWheel, 1);
    wheel->now = now;
    wheel->bytes = sizeof *wheel;
    return wheel;
}

void tm_wheel_free(TmWheel *wheel) {
    for (int level = 0; wheel != NULL && level < LEVELS; level++) {
        for (int digit = 0; wheel->levels[level] != NULL && digit < BUCKETS; digit++)
            g_free(wheel->levels[level]->buckets[digit]);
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
    wheel->ringing = NULL;
}

static void close_gaps(Bucket *bucket) {
    uint32_t count = 0;
    uint32_t sorted = 0;
    for (uint32_t i = bucket->head; i < bucket->count; i++) {
        if (bucket->at[i].alarm != NULL) {
            sorted += i < bucket->sorted;
            bucket->at[count++] = bucket->at[i];
        }
    }
    bucket->head = 0;
    bucket->sorted = sorted;
    bucket->count = count;
}

__attribute__((noinline)) static Bucket *make_room(TmWheel *wheel, Spot spot) {
    if (wheel->levels[spot.level] == NULL) {
        wheel->levels[spot.level] = g_new0(WheelLevel, 1);
        wheel->bytes += sizeof(WheelLevel);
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

/* Returns its place. */
static inline uint32_t file_entry(TmWheel *wheel, WheelEntry entry) {
    Spot spot = spot_for(wheel, entry.due);
    Bucket *bucket = wheel->levels[spot.level] != NULL ? *bucket_at(wheel, spot) : NULL;
    if (bucket == NULL || bucket->count == bucket->capacity)
        bucket = make_room(wheel, spot);
    if (bucket->live++ == 0) {
        WheelLevel *level = wheel->levels[spot.level];
        level->filled[spot.digit / 64] |= UINT64_C(1) << spot.digit % 64;
        level->filled_count++;
        wheel->filled_levels |= 1U << spot.level;
    }
    bucket->earliest = MIN(bucket->earliest, entry.due);
    bucket->at[bucket->count] = entry;
    return bucket->count++;
}

static void empty_bucket(TmWheel *wheel, Spot spot) {
    WheelLevel *level = wheel->levels[spot.level];
    wheel->ringing = NULL;
    level->filled[spot.digit / 64] &= ~(UINT64_C(1) << spot.digit % 64);
    if (--level->filled_count == 0)
        wheel->filled_levels &= ~(1U << spot.level);
    Bucket **bucket = bucket_at(wheel, spot);
    uint32_t capacity = (*bucket)->capacity;
    if (capacity <= KEPT_CAPACITY && spot.level < KEPT_LEVELS) {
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
    alarm->place = file_entry(wheel, (WheelEntry){alarm, due});
}

static void mend_places(Bucket *bucket) {
    for (uint32_t i = bucket->head; i < bucket->count; i++)
        if (bucket->at[i].alarm != NULL)
            bucket->at[i].alarm->place = i;
}

void tm_wheel_cancel(TmWheel *wheel, TmAlarm *alarm) {
    if (!alarm->set)
        return;
    alarm->set = false;
    Spot spot = spot_for(wheel, alarm->due);
    Bucket *bucket = *bucket_at(wheel, spot);
    if (alarm->place < bucket->head || alarm->place >= bucket->count || bucket->at[alarm->place].alarm != alarm)
        mend_places(bucket);
    bucket->at[alarm->place].alarm = NULL;
    if (alarm->place >= bucket->sorted && alarm->due == bucket->earliest)
        bucket->earliest = UNKNOWN;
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
    while (filled[word] == 0)
        word++;
    return (Spot){level, word * 64 + (unsigned)__builtin_ctzll(filled[word])};
}

static trigmap_time spot_start(const TmWheel *wheel, Spot spot) {
    unsigned shift = spot.level * DIGIT_BITS;
    return (trigmap_time)((((uint64_t)wheel->now >> shift & ~(uint64_t)(BUCKETS - 1)) | spot.digit) << shift);
}

static const WheelEntry *first_entry(Bucket *bucket) {
    while (bucket->at[bucket->head].alarm == NULL)
        bucket->head++;
    return &bucket->at[bucket->head];
}

static void fetch(const Bucket *bucket, uint32_t index) {
    uintptr_t alarm = (uintptr_t)bucket->at[index].alarm;
    __builtin_prefetch((const void *)alarm, 1);
    __builtin_prefetch((const void *)(alarm + ALARM_REACH), 1);
}

static void move_down(TmWheel *wheel, Spot spot, trigmap_time until) {
    const Bucket *bucket = *bucket_at(wheel, spot);
    /* Going straight to the first alarm saves its stops on the levels between. */
    bool first_is_known = bucket->sorted == 0 && bucket->earliest != UNKNOWN;
    wheel->now = first_is_known ? MIN(bucket->earliest, until) : spot_start(wheel, spot);
    for (uint32_t i = bucket->head; i < bucket->count; i++)
        if (bucket->at[i].alarm != NULL)
            file_entry(wheel, bucket->at[i]);
    empty_bucket(wheel, spot);
}

static inline TmAlarm *take_first(Bucket *bucket) {
    TmAlarm *alarm = first_entry(bucket)->alarm;
    if (++bucket->head + LOOK_AHEAD < bucket->count)
        fetch(bucket, bucket->head + LOOK_AHEAD);
    bucket->live--;
    alarm->set = false;
    return alarm;
}

static TmAlarm *start_ringing(TmWheel *wheel, Spot spot) {
    Bucket *bucket = *bucket_at(wheel, spot);
    for (uint32_t i = bucket->head + 1; i < bucket->count && i <= bucket->head + LOOK_AHEAD; i++)
        fetch(bucket, i);
    wheel->ringing = bucket;
    TmAlarm *alarm = take_first(bucket);
    if (bucket->live == 0)
        empty_bucket(wheel, spot);
    return alarm;
}

__attribute__((noinline)) static TmAlarm *find_and_pop(TmWheel *wheel, trigmap_time until) {
    while (wheel->filled_levels != 0) {
        Spot spot = first_spot(wheel);
        trigmap_time start = spot_start(wheel, spot);
        if (start > until)
            break;
        if (spot.level == 0) {
            wheel->now = start;
            return start_ringing(wheel, spot);
        }
        move_down(wheel, spot, until);
    }
    wheel->now = MAX(wheel->now, until);
    return NULL;
}

TmAlarm *tm_wheel_pop(TmWheel *wheel, trigmap_time until) {
    Bucket *bucket = wheel->ringing;
    return bucket != NULL && bucket->live > 1 && wheel->now <= until ? take_first(bucket) : find_and_pop(wheel, until);
}

static int compare_entries(const void *a, const void *b) {
    const WheelEntry *first = a;
    const WheelEntry *second = b;
    if (first->due != second->due)
        return first->due < second->due ? -1 : 1;
    return (first->alarm->place > second->alarm->place) - (first->alarm->place < second->alarm->place);
}

static void sort_bucket(Bucket *bucket) {
    close_gaps(bucket);
    mend_places(bucket);
    qsort(bucket->at, bucket->count, sizeof(WheelEntry), compare_entries);
    bucket->sorted = bucket->count;
    bucket->scanned = 0;
}

/* Timeouts tend to be cancelled earliest first. Each would cost a scan, so after a few the bucket is sorted. */
static void find_earliest(Bucket *bucket) {
    bucket->scanned += bucket->count - bucket->sorted;
    if (bucket->scanned > (uint64_t)bucket->count * SCANS_PER_SORT)
        sort_bucket(bucket);
    bucket->earliest = TRIGMAP_NEVER;
    for (uint32_t i = bucket->sorted; i < bucket->count; i++)
        if (bucket->at[i].alarm != NULL)
            bucket->earliest = MIN(bucket->earliest, bucket->at[i].due);
}

trigmap_time tm_wheel_next_due(TmWheel *wheel) {
    if (wheel->filled_levels == 0)
        return TRIGMAP_NEVER;
    Spot spot = first_spot(wheel);
    if (spot.level == 0)
        return spot_start(wheel, spot);
    Bucket *bucket = *bucket_at(wheel, spot);
    if (bucket->earliest == UNKNOWN)
        find_earliest(bucket);
    trigmap_time first = first_entry(bucket)->due;
    return MIN(first, bucket->earliest);
}

void tm_wheel_each(const TmWheel *wheel, void (*visit)(void *context, TmAlarm *alarm), void *context) {
    for (unsigned level = 0; level < LEVELS; level++) {
        for (unsigned digit = 0; wheel->levels[level] != NULL && digit < BUCKETS; digit++) {
            const Bucket *bucket = wheel->levels[level]->buckets[digit];
            for (uint32_t i = bucket != NULL ? bucket->head : 0; bucket != NULL && i < bucket->count; i++)
                if (bucket->at[i].alarm != NULL)
                    visit(context, bucket->at[i].alarm);
        }
    }
}
