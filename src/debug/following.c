/* Keeps a report of --why for triggers that come and go. */
#include "debug/following.h"

#include "base/names.h"
#include "debug/why.h"
#include "run/debug/debug.h"

enum { LINES_KEPT = 100 };

typedef struct Followed {
    char *name;
    bool is_on;
    trigmap_id id; /* in the present world's map, or 0 */
    GQueue lines;
} Followed;

struct TmFollowing {
    TmFollowedLineFn on_line;
    void *context;
    trigmap_world *world;
    TmWhy *why;
    bool is_attached;
    GPtrArray *followed; /* one keeps its place, which is the report's, when it is turned off */
    GString *report;     /* while one is being made */
};

void tm_word_time(GString *out, const trigmap_world *world) {
    gint64 now = trigmap_now(world) - tm_debug_start_time(world);
    g_string_append_printf(out, "[%" G_GINT64_FORMAT ".%03d] ", now / 1000, (int)(now % 1000));
}

/* The place of the one with this id, or the number of them. */
static guint place_of(const TmFollowing *following, trigmap_id id) {
    guint place = 0;
    while (place < following->followed->len && ((const Followed *)following->followed->pdata[place])->id != id)
        place++;
    return place;
}

static void take_line(void *context, trigmap_id trigger, G_GNUC_UNUSED trigmap_time time, const char *text) {
    TmFollowing *following = context;
    g_autoptr(GString) line = g_string_new(NULL);
    tm_word_time(line, following->world);
    g_string_append_printf(line, "%s\n", text);
    GQueue *lines = &((Followed *)following->followed->pdata[place_of(following, trigger)])->lines;
    if (following->report)
        g_string_append(following->report, line->str);
    else if (following->on_line(following->context, line->str))
        g_queue_push_tail(lines, g_strdup(line->str));
    if (lines->length > LINES_KEPT)
        g_free(g_queue_pop_head(lines));
}

static void free_followed(void *item) {
    Followed *followed = item;
    g_queue_clear_full(&followed->lines, g_free);
    g_free(followed->name);
    g_free(followed);
}

TmFollowing *tm_following_new(TmFollowedLineFn on_line, void *context) {
    TmFollowing *following = g_new(TmFollowing, 1);
    *following = (TmFollowing){.on_line = on_line,
                               .context = context,
                               .why = tm_why_new(0, NULL, take_line, following),
                               .followed = g_ptr_array_new_with_free_func(free_followed)};
    return following;
}

void tm_following_free(TmFollowing *following) {
    tm_following_set_world(following, NULL);
    tm_why_free(following->why);
    g_ptr_array_unref(following->followed);
    g_free(following);
}

void tm_following_set_world(TmFollowing *following, trigmap_world *world) {
    if (following->is_attached)
        tm_why_detach(following->why);
    following->world = world;
    following->is_attached = false;
    trigmap_id *ids = g_new0(trigmap_id, following->followed->len);
    for (guint i = 0; i < following->followed->len && world; i++) {
        Followed *followed = following->followed->pdata[i];
        followed->id = trigmap_map_find(trigmap_world_map(world), TRIGMAP_TRIGGERS, followed->name);
        ids[i] = followed->is_on ? followed->id : 0;
        following->is_attached |= ids[i] != 0;
    }
    if (following->is_attached)
        tm_why_attach(following->why, world, ids);
    g_free(ids);
}

bool tm_is_followed(const TmFollowing *following, const TmTrigger *trigger) {
    guint place = place_of(following, trigger->decl.id);
    return place < following->followed->len && ((const Followed *)following->followed->pdata[place])->is_on;
}

void tm_follow(TmFollowing *following, const TmTrigger *trigger, bool follows) {
    trigmap_world *world = following->world;
    guint place = place_of(following, trigger->decl.id);
    if (tm_is_followed(following, trigger) == follows)
        return;
    tm_following_set_world(following, NULL);
    if (place == following->followed->len) {
        GString *name = g_string_new(NULL);
        tm_decl_format(name, &trigger->decl);
        g_ptr_array_add(following->followed,
                        g_memdup2(&(Followed){.name = g_string_free(name, false)}, sizeof(Followed)));
        tm_why_grow(following->why);
    }
    ((Followed *)following->followed->pdata[place])->is_on = follows;
    tm_following_set_world(following, world);
}

bool tm_follows_any(const TmFollowing *following) {
    return following->is_attached;
}

void tm_following_report(TmFollowing *following, const TmTrigger *trigger, GString *out) {
    guint place = place_of(following, trigger->decl.id);
    const Followed *followed = following->followed->pdata[place];
    for (const GList *line = followed->lines.head; line; line = line->next)
        g_string_append(out, line->data);
    following->report = out;
    tm_why_summarize_one(following->why, place);
    following->report = NULL;
}

const TmTrigger *tm_find_trigger(const TmMap *map, const char *name, char **problem) {
    trigmap_id id = trigmap_map_find(map, TRIGMAP_TRIGGERS, name);
    if (id)
        return tm_map_get(map, TRIGMAP_TRIGGERS, id);
    const TmTrigger *found = NULL;
    TmGuess guess = {.wrong = name};
    for (id = 1; id <= tm_map_count(map, TRIGMAP_TRIGGERS); id++) {
        const TmTrigger *trigger = tm_map_get(map, TRIGMAP_TRIGGERS, id);
        if (strcmp(trigger->decl.name, name) != 0) {
            tm_guess_offer(&guess, trigger->decl.name);
        } else if (found) {
            *problem = g_strdup_printf("several behaviors have a trigger '%s'; say whose it is, as in '%s.%s'", name,
                                       found->behavior->decl.name, name);
            return NULL;
        } else {
            found = trigger;
        }
    }
    if (!found)
        *problem = g_strdup_printf("the map has no trigger '%s'%s%s%s", name, guess.best ? "; did you mean '" : "",
                                   guess.best ? guess.best : "", guess.best ? "'?" : "");
    return found;
}
