/* Keeps the views of watches: makes, refreshes and empties them. */
#include "run/store/views.h"

#include "run/store/budget.h"
#include "run/store/groups.h"
#include "run/store/heap.h"
#include "run/store/links.h"
#include "run/store/shade.h"
#include "run/store/view-parts.h"

enum { MOST_VIEWS_OF_WATCH = 64, TESTS_OF_REST = 4, FEW_MEMBERS = 8, BYTES_PER_MEMBER = 1024 };

static TmViewRead *read_of(TmWorld *world, TmView *view, TmKey key) {
    TmViewRead *read = tm_view_find(view, key);
    if (read == NULL) {
        read = tm_alloc(world, sizeof *read);
        *read = (TmViewRead){.view = view, .key = key};
        read->is_derived = tm_key_topic(key) == TM_ON_GROUP && ((TmList *)tm_key_address(key))->members->is_derived;
        tm_index_add(&view->index, &world->memory, key, read, &read->inner);
        tm_index_add(&world->views.index, &world->memory, key, read, &read->outer);
        tm_begin_observing(world, key);
    }
    return read;
}

static void free_if_unused(TmWorld *world, TmViewRead *read) {
    if (read->uses == 0 && !read->is_source) {
        tm_index_remove(&read->view->index, &world->memory, &read->inner);
        tm_index_remove(&world->views.index, &world->memory, &read->outer);
        tm_end_observing(world, read->key);
        tm_dealloc(world, read, sizeof *read);
    }
}

static void forget_test(TmWorld *world, TmView *view, TmViewMember *member) {
    while (member->uses != NULL) {
        TmViewRead *read = tm_key_address(member->uses->key);
        read->uses--;
        read->member_uses -= member->uses->key.topic != TM_READ_BY;
        tm_index_remove(&view->index, &world->memory, &member->uses);
        free_if_unused(world, read);
    }
    view->steps -= member->steps;
    member->steps = 0;
}

static void empty(TmWorld *world, TmView *view) {
    if (view->result == NULL)
        return;
    while (view->members != NULL) {
        TmViewMember *member = view->members->owner;
        forget_test(world, view, member);
        tm_index_remove(&view->index, &world->memory, &view->members);
        tm_dealloc(world, member, sizeof *member);
    }
    view->of_source->is_source = false;
    free_if_unused(world, view->of_source);
    tm_index_free(&view->index, &world->memory);
    tm_group_freeze(world, view->result);
    view->result = NULL;
    view->stale = NULL;
    view->member_count = view->stale_count = 0;
    view->is_broken = false;
    view->rest = TESTS_OF_REST;
}

void tm_view_ask_about(TmWorld *world, int64_t unit) {
    if (world->views.open != NULL)
        world->views.open->asked_about = unit;
}

void tm_view_read(TmWorld *world, TmKey key) {
    TmView *view = world->views.open;
    TmViewMember *member = world->views.member;
    TmTopic topic = tm_key_topic(key);
    int64_t unit = topic == TM_ON_GROUP || topic == TM_ON_REGION ? view->asked_about : 0;
    TmViewRead *read = read_of(world, view, key);
    tm_spend(world, TM_WORK_OF_UNIT);
    if (tm_index_add(&view->index, &world->memory, tm_key_at(TM_READ_BY, read, (uint64_t)unit), member,
                     &member->uses)) {
        read->uses++;
        read->member_uses += unit != 0;
        read->has_changed = read->has_changed && unit != 0;
    }
}

void tm_views_begin_test(TmWorld *world, const TmSubscription *watch) {
    for (const TmLink *link = tm_views_of(world, watch); link != NULL; link = link->next)
        ((TmView *)link->owner)->is_used = false;
}

/* Any other list could change, or be replaced by another at its address, without notice. */
static bool is_kept_up(const TmList *group) {
    return group->members != NULL && !group->members->is_frozen;
}

static bool can_have_view(const TmWorld *world, const TmVariables *inputs, const TmSlot *values, const TmList *source) {
    const TmSubscription *watch = tm_tracking_watch(world);
    if (source == NULL || !is_kept_up(source) || watch == NULL || watch->cancelled || world->views.open != NULL)
        return false;
    for (uint32_t i = 0; i < inputs->count; values += inputs->at[i++]->type->width)
        if (inputs->at[i]->type->kind == TM_GROUP && values->list != NULL && !is_kept_up(values->list))
            return false;
    /* The host could change the world in the midst of the test. */
    return !watch->plan->asks_host;
}

static bool is_view_of(const TmWorld *world, const TmView *view, const TmSlot *values, const TmList *source) {
    bool is_same = view->source == source && view->depth == world->stack.depth;
    for (uint32_t i = 0, at = 0; i < view->inputs->count && is_same; at += view->inputs->at[i++]->type->width) {
        const TmType *type = view->inputs->at[i]->type;
        is_same = type->kind == TM_GROUP ? view->values[at].list == values[at].list
                                         : tm_value_equal(&world->values, type, view->values + at, values + at);
    }
    return is_same;
}

/* A function or a loop may come to one `where` several times in a test, with other values each time. */
static TmView *choose_view(TmWorld *world, const TmVariables *inputs, const TmSlot *values, TmList *source) {
    TmSubscription *watch = tm_tracking_watch(world);
    TmView *spare = NULL;
    uint32_t count = 0;
    for (const TmLink *link = tm_views_of(world, watch); link != NULL; link = link->next, count++) {
        TmView *view = link->owner;
        if (view->inputs != inputs || view->is_used)
            continue;
        if (is_view_of(world, view, values, source))
            return view;
        spare = spare != NULL ? spare : view;
    }
    if (!tm_is_many(world, source->count) || (spare == NULL && count == MOST_VIEWS_OF_WATCH))
        return NULL;
    if (spare == NULL) {
        spare = tm_alloc(world, sizeof(TmView) + inputs->width * sizeof(TmSlot));
        spare->watch = watch;
        spare->inputs = inputs;
        tm_index_add(&world->views.index, &world->memory, tm_key_at(TM_VIEWS_OF, watch, 0), spare, &spare->links);
        tm_index_add(&world->views.index, &world->memory, tm_key(TM_VIEWS_OF, 0, 0), spare, &spare->links);
        watch->has_views = true;
    }
    empty(world, spare);
    /* Many tests are never tried again, or never with the same values. */
    spare->rest = MAX(spare->rest, 1);
    spare->source = source;
    spare->depth = world->stack.depth;
    tm_copy_slots(spare->values, values, inputs->width);
    return spare;
}

static bool is_worth_keeping(const TmWorld *world, const TmView *view) {
    uint64_t count = view->source->count;
    /* A test that runs out of steps must do so at the right member. */
    return !view->is_broken && view->stale_count <= count / 2 + FEW_MEMBERS &&
           view->member_count <= 4 * (count + FEW_MEMBERS) && tm_has_room_for_cache(world, 0) &&
           tm_steps_taken(world) + view->steps <= world->budget.run_from + world->limits.cascade_steps;
}

static bool fill(TmWorld *world, TmView *view) {
    TmList *source = view->source;
    view->result = tm_list_new(world, source->element, 1);
    if (view->result == NULL)
        return false;
    tm_group_adopt(world, view->result, true);
    view->result->members->is_derived = true;
    view->of_source = read_of(world, view, tm_key_at(TM_ON_GROUP, source, 0));
    view->of_source->is_source = true;
    for (uint32_t i = source->count; i-- > 0;)
        tm_view_make_stale(view, tm_view_member(world, view, tm_list_items(source)[i].i));
    return true;
}

static gint by_rank(gconstpointer a, gconstpointer b) {
    uint64_t left = (*(const TmViewMember *const *)a)->rank;
    uint64_t right = (*(const TmViewMember *const *)b)->rank;
    return (left > right) - (left < right);
}

/* All their reads go before any is made anew, since an old one may name an address that something else now has. */
static TmList *take_stale(TmWorld *world, TmView *view) {
    g_autoptr(GPtrArray) present = g_ptr_array_sized_new(view->stale_count);
    for (TmViewMember *member = view->stale; member != NULL; member = member->next_stale) {
        forget_test(world, view, member);
        tm_group_remove(world, view->result, member->unit);
        member->is_stale = false;
        member->rank = tm_group_rank(world, view->source, member->unit);
        if (member->rank != 0)
            g_ptr_array_add(present, member);
    }
    view->stale = NULL;
    view->stale_count = 0;
    g_ptr_array_sort(present, by_rank);
    TmList *units = tm_list_new(world, view->source->element, present->len);
    for (guint i = 0; units != NULL && i < present->len; i++)
        units->items[units->count++].i = ((TmViewMember *)present->pdata[i])->unit;
    return units;
}

bool tm_view_open(TmWorld *world, const TmVariables *inputs, const TmSlot *values, TmSlot *source, bool *is_open) {
    *is_open = false;
    TmView *view =
        can_have_view(world, inputs, values, source->list) ? choose_view(world, inputs, values, source->list) : NULL;
    if (view == NULL)
        return true;
    view->is_used = true;
    if (view->result != NULL && !is_worth_keeping(world, view))
        empty(world, view);
    if (view->result == NULL) {
        if (view->rest > 0) {
            view->rest--;
            return true;
        }
        if (!tm_is_many(world, view->source->count) ||
            !tm_has_room_for_cache(world, (size_t)view->source->count * BYTES_PER_MEMBER))
            return true;
        if (!fill(world, view))
            return false;
    }
    world->views.open = view;
    view->asked_about = 0;
    *is_open = true;
    source->list = take_stale(world, view);
    return source->list != NULL;
}

static void end_turn(TmWorld *world) {
    TmViews *views = &world->views;
    if (views->member != NULL) {
        views->member->steps = tm_steps_taken(world) - views->open->steps_before;
        views->open->steps += views->member->steps;
        views->open->steps_spent += views->member->steps;
        views->member = NULL;
    }
}

void tm_view_turn(TmWorld *world, int64_t unit) {
    end_turn(world);
    world->views.member = tm_view_member(world, world->views.open, unit);
    world->views.open->steps_before = tm_steps_taken(world);
}

static void pay_for_the_rest(TmWorld *world) {
    TmViews *views = &world->views;
    world->budget.fuel -= (int64_t)(views->open->steps - views->open->steps_spent);
    views->open->steps_spent = 0;
    views->open = NULL;
}

bool tm_view_close(TmWorld *world, TmSlot *passed) {
    TmView *view = world->views.open;
    end_turn(world);
    pay_for_the_rest(world);
    for (uint32_t i = 0; i < tm_list_count(passed->list) && !view->is_broken; i++) {
        int64_t unit = passed->list->items[i].i;
        view->is_broken = !tm_group_insert(world, view->result, unit, tm_view_member(world, view, unit)->rank);
    }
    passed->list = view->result;
    return !view->is_broken;
}

/* The watch now depends only on the members up to the one that failed. */
void tm_view_abandon(TmWorld *world) {
    TmView *view = world->views.open;
    uint64_t last = world->views.member != NULL ? world->views.member->rank : 0;
    end_turn(world);
    for (const TmLink *link = view->members; link != NULL; link = link->sibling)
        if (((TmViewMember *)link->owner)->rank > last)
            forget_test(world, view, link->owner);
    view->is_broken = true;
    pay_for_the_rest(world);
}

void tm_views_shade(TmWorld *world) {
    for (const TmLink *link = tm_views_of(world, NULL); link != NULL; link = link->next) {
        const TmView *view = link->owner;
        tm_shade_object(world, (TmObject *)view->source);
        tm_shade_object(world, (TmObject *)view->result);
        for (uint32_t i = 0, at = 0; i < view->inputs->count; at += view->inputs->at[i++]->type->width)
            tm_shade_value(world, view->inputs->at[i]->type, view->values + at);
    }
}

void tm_views_free(TmWorld *world, const TmSubscription *watch) {
    for (const TmLink *link = NULL; (link = tm_views_of(world, watch)) != NULL;) {
        TmView *view = link->owner;
        empty(world, view);
        while (view->links != NULL)
            tm_index_remove(&world->views.index, &world->memory, &view->links);
        tm_dealloc(world, view, sizeof(TmView) + view->inputs->width * sizeof(TmSlot));
    }
}
