/* Finds the members of a view that a change makes stale. */
#include "run/store/view-parts.h"

#include "run/store/budget.h"
#include "run/store/changes.h"

TmViewMember *tm_view_member(TmWorld *world, TmView *view, int64_t unit) {
    TmKey key = tm_key(TM_AS_MEMBER, (uint64_t)unit, 0);
    TmViewMember *member = tm_view_find(view, key);
    if (member == NULL) {
        member = tm_alloc(world, sizeof *member);
        member->unit = unit;
        tm_index_add(&view->index, &world->memory, key, member, &view->members);
        view->member_count++;
    }
    return member;
}

void tm_view_make_stale(TmView *view, TmViewMember *member) {
    if (!member->is_stale) {
        member->is_stale = true;
        member->next_stale = view->stale;
        view->stale = member;
        view->stale_count++;
    }
}

static void make_users_stale(TmWorld *world, TmViewRead *read, int64_t unit) {
    for (const TmLink *use = tm_index_first(&read->view->index, tm_key_at(TM_READ_BY, read, (uint64_t)unit));
         use != NULL; use = use->next) {
        tm_spend(world, 1);
        tm_view_make_stale(read->view, use->owner);
    }
}

TmSubscription *tm_view_hear(TmWorld *world, TmViewRead *read, int64_t unit) {
    TmView *view = read->view;
    view->is_broken = view->is_broken || (unit == 0 && (read->is_source || read->member_uses > 0));
    if (unit != TM_NO_MEMBER && !view->is_broken) {
        if (!read->has_changed)
            make_users_stale(world, read, 0);
        read->has_changed = true;
        if (read->member_uses > 0)
            make_users_stale(world, read, unit);
        if (read->is_source)
            tm_view_make_stale(view, tm_view_member(world, view, unit));
    }
    return read->uses > 0 && view->is_used && !read->is_derived ? view->watch : NULL;
}

void tm_views_add_reads(const TmWorld *world, const TmSubscription *watch, GArray *keys) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (const TmLink *link = tm_views_of(world, watch); link != NULL; link = link->next) {
        const TmView *view = link->owner;
        for (const TmLink *member = view->is_used ? view->members : NULL; member != NULL; member = member->sibling) {
            for (const TmLink *use = ((TmViewMember *)member->owner)->uses; use != NULL; use = use->sibling) {
                TmViewRead *read = tm_key_address(use->key);
                if (!read->is_derived && g_hash_table_add(seen, read))
                    g_array_append_val(keys, read->key);
            }
        }
    }
}
