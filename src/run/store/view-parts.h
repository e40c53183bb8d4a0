/* What a view is made of, and what a change does to it. See views.h. */
#pragma once

#include "run/store/state.h"

/* A unit that is or was in the source. */
typedef struct TmViewMember {
    int64_t unit;
    uint64_t rank;  /* in the source, at its last test */
    uint64_t steps; /* of that test */
    TmLink *uses;   /* one for each TmViewRead of that test */
    struct TmViewMember *next_stale;
    bool is_stale;
} TmViewMember;

/* One key that the view depends on. */
typedef struct TmViewRead {
    struct TmView *view;
    TmKey key;
    TmLink *outer, *inner; /* in the index of all views, and in its own view's */
    uint32_t uses, member_uses;
    bool is_source;
    bool is_derived;  /* no watch depends on it directly */
    bool has_changed; /* and all who read the whole of it know */
} TmViewRead;

typedef struct TmView {
    TmSubscription *watch;
    const TmVariables *inputs; /* tells its `where` from all others */
    TmLink *links;
    TmList *source;
    TmList *result; /* NULL while it is empty */
    TmIndex index;  /* of its members, reads and uses */
    TmLink *members;
    TmViewMember *stale;
    TmViewRead *of_source;
    uint64_t steps; /* of all its members */
    /* While it is open: */
    uint64_t steps_before; /* the test of the member whose turn it is */
    uint64_t steps_spent;  /* on the members that have been tested */
    int64_t asked_about;   /* see tm_view_ask_about() */

    uint32_t member_count, stale_count;
    uint32_t depth; /* of calls */
    uint32_t rest;
    bool is_used; /* by the watch's last test */
    bool is_broken;
    TmSlot values[];
} TmView;

static inline const TmLink *tm_views_of(const TmWorld *world, const TmSubscription *watch) {
    return tm_index_first(&world->views.index, tm_key_at(TM_VIEWS_OF, watch, 0));
}

static inline void *tm_view_find(const TmView *view, TmKey key) {
    const TmLink *link = tm_index_first(&view->index, key);
    return link != NULL ? link->owner : NULL;
}

/* Makes it if the view has none for this unit. */
TmViewMember *tm_view_member(TmWorld *world, TmView *view, int64_t unit);
void tm_view_make_stale(TmView *view, TmViewMember *member);
/* What a view has read has changed, as tm_invalidate_member() says, or with 0 in any way. Returns the watch to be
 * marked, or NULL. */
TmSubscription *tm_view_hear(TmWorld *world, TmViewRead *read, int64_t unit);
/* Appends what the watch has read through its views to an array of TmKey. */
void tm_views_add_reads(const TmWorld *world, const TmSubscription *watch, GArray *keys);
