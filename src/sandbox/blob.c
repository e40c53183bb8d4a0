/* Saves and loads the sandbox's own state: a mark with the format's number, then a little-endian GVariant.
 *
 * Orders' arguments aren't in it, as the engine hands them over again, and neither are last strikes, which are the
 * units' ids. */
#include "sandbox/sandbox.h"

#include <string.h>

static const char mark[8] = {'s', 'a', 'n', 'd', 'b', 'o', 'x', '1'};

#define SPOT "(xx)"
/* blocks, kind, low, high, center, radius, corners */
#define PATCH "(bu" SPOT SPOT SPOT "xa" SPOT ")"
/* unit, acting, task, waypoint, started, since; then its route: planned, goal, from, walked, ahead */
#define ACTOR "(tbuxxxb" SPOT SPOT "xa" SPOT ")"
/* time, the terrain's fingerprint, edits of the ground, actors, buttons */
#define STATE "(xta" PATCH "a" ACTOR "a(ss))"

/* Takes a value, and returns it in the other of the machine's and the format's byte orders. */
static GVariant *convert_bytes(GVariant *value) {
    g_autoptr(GVariant) taken = g_variant_ref_sink(value);
    return G_BYTE_ORDER == G_LITTLE_ENDIAN ? g_variant_ref(taken) : g_variant_byteswap(taken);
}

static GVariant *write_spots(const GArray *spots) {
    return g_variant_new_fixed_array(G_VARIANT_TYPE(SPOT), spots->data, spots->len, sizeof(TmSpot));
}

static GVariant *write_edits(const GArray *edits) {
    GVariantBuilder list;
    g_variant_builder_init(&list, G_VARIANT_TYPE("a" PATCH));
    for (guint i = 0; i < edits->len; i++) {
        const TmPatch *patch = &g_array_index(edits, TmPatch, i);
        g_variant_builder_add(&list, "(bu(xx)(xx)(xx)x@a(xx))", patch->blocks, patch->kind, patch->bounds.low.x,
                              patch->bounds.low.y, patch->bounds.high.x, patch->bounds.high.y, patch->center.x,
                              patch->center.y, patch->radius, write_spots(patch->corners));
    }
    return g_variant_builder_end(&list);
}

static void write_actor(GVariantBuilder *list, const TmActor *actor, const TmGround *ground) {
    const TmRoute *route = &actor->route;
    g_variant_builder_add(list, "(tbuxxxb(xx)(xx)x@a(xx))", actor->unit, actor->acting, actor->task, actor->waypoint,
                          actor->started, actor->since, route->version == ground->version, route->goal.x, route->goal.y,
                          route->from.x, route->from.y, route->walked, write_spots(route->ahead));
}

static GVariant *write_actors(const trigmap_sandbox *sandbox, trigmap_world *world) {
    GVariantBuilder list;
    g_variant_builder_init(&list, G_VARIANT_TYPE("a" ACTOR));
    for (const GList *link = sandbox->acting.head; link; link = link->next)
        write_actor(&list, link->data, sandbox->ground);
    /* One that stopped matters only for the time that an order given in this instant would inherit. */
    for (const GList *link = sandbox->stopped.head; link; link = link->next) {
        const TmActor *actor = link->data;
        if (sandbox->stopped_at == trigmap_now(world) && actor->since < sandbox->stopped_at &&
            trigmap_unit_alive(world, actor->unit))
            write_actor(&list, actor, sandbox->ground);
    }
    return g_variant_builder_end(&list);
}

static gboolean write_button(void *key, void *text, void *list) {
    g_variant_builder_add(list, "(ss)", key, text);
    return false;
}

static GVariant *write_buttons(GTree *buttons) {
    GVariantBuilder list;
    g_variant_builder_init(&list, G_VARIANT_TYPE("a(ss)"));
    g_tree_foreach(buttons, write_button, &list);
    return g_variant_builder_end(&list);
}

const void *trigmap_sandbox_save(trigmap_sandbox *sandbox, trigmap_world *world, size_t *size) {
    if (!sandbox || !world || !size)
        return NULL;
    GVariant *parts[] = {
        g_variant_new_int64(trigmap_now(world)), g_variant_new_uint64(tm_ground_fingerprint(sandbox->ground)),
        write_edits(sandbox->ground->edits), write_actors(sandbox, world), write_buttons(sandbox->buttons)};
    g_autoptr(GVariant) state = convert_bytes(g_variant_new_tuple(parts, G_N_ELEMENTS(parts)));
    g_byte_array_set_size(sandbox->saved, 0);
    g_byte_array_append(sandbox->saved, (const guint8 *)mark, sizeof mark);
    g_byte_array_append(sandbox->saved, g_variant_get_data(state), (guint)g_variant_get_size(state));
    *size = sandbox->saved->len;
    return sandbox->saved->data;
}

static bool between(int64_t number, int64_t low, int64_t high) {
    return number >= low && number <= high;
}

static bool on_plane(TmSpot spot) {
    return between(spot.x, -TM_PLANE_EDGE, TM_PLANE_EDGE) && between(spot.y, -TM_PLANE_EDGE, TM_PLANE_EDGE);
}

static bool read_spots(GVariant *list, GArray *spots) {
    gsize count;
    const TmSpot *items = g_variant_get_fixed_array(list, &count, sizeof(TmSpot));
    for (gsize i = 0; i < count; i++) {
        if (!on_plane(items[i]))
            return false;
        g_array_append_val(spots, items[i]);
    }
    return true;
}

static bool read_patch(GVariant *list, gsize index, GArray *edits) {
    TmPatch patch = {.corners = g_array_new(false, false, sizeof(TmSpot))};
    gboolean blocks;
    guint32 kind;
    g_autoptr(GVariant) corners = NULL;
    g_variant_get_child(list, index, "(bu(xx)(xx)(xx)x@a(xx))", &blocks, &kind, &patch.bounds.low.x,
                        &patch.bounds.low.y, &patch.bounds.high.x, &patch.bounds.high.y, &patch.center.x,
                        &patch.center.y, &patch.radius, &corners);
    patch.blocks = blocks;
    patch.kind = (trigmap_shape_kind)kind;
    g_array_append_val(edits, patch);
    return kind <= TRIGMAP_POLYGON && on_plane(patch.bounds.low) && on_plane(patch.bounds.high) &&
           on_plane(patch.center) && between(patch.radius, 0, TM_PLANE_SPAN) && read_spots(corners, patch.corners);
}

static bool read_actor(GVariant *list, gsize index, trigmap_time now, GPtrArray *actors) {
    TmActor *actor = tm_actor_new(0);
    TmRoute *route = &actor->route;
    gboolean acting;
    gboolean planned;
    guint32 task;
    g_autoptr(GVariant) ahead = NULL;
    g_variant_get_child(list, index, "(tbuxxxb(xx)(xx)x@a(xx))", &actor->unit, &acting, &task, &actor->waypoint,
                        &actor->started, &actor->since, &planned, &route->goal.x, &route->goal.y, &route->from.x,
                        &route->from.y, &route->walked, &ahead);
    actor->acting = acting;
    actor->task = (TmTask)task;
    route->version = planned;
    g_ptr_array_add(actors, actor);
    return task < TM_TASK_COUNT && between(actor->waypoint, 0, G_MAXUINT32) && between(actor->started, 0, now) &&
           between(actor->since, 0, now) && on_plane(route->goal) && on_plane(route->from) &&
           between(route->walked, 0, TM_PLANE_SPAN * TM_STRIDES_PER_GRAIN) && read_spots(ahead, route->ahead);
}

static bool read_actors(GVariant *list, trigmap_time now, GPtrArray *actors) {
    g_autoptr(GHashTable) units = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (gsize i = 0; i < g_variant_n_children(list); i++)
        if (!read_actor(list, i, now, actors) || !g_hash_table_add(units, &((TmActor *)actors->pdata[i])->unit))
            return false;
    return true;
}

static GTree *read_buttons(GVariant *list) {
    GTree *buttons = tm_sandbox_buttons_new();
    for (gsize i = 0; i < g_variant_n_children(list); i++) {
        char *key;
        char *text;
        g_variant_get_child(list, i, "(ss)", &key, &text);
        g_tree_replace(buttons, key, text);
    }
    return buttons;
}

/* Routes that were planned on another terrain are planned again. */
static void take_actors(trigmap_sandbox *sandbox, GPtrArray *actors, bool same_terrain) {
    tm_actors_clear(sandbox);
    g_ptr_array_set_free_func(actors, NULL);
    for (guint i = 0; i < actors->len; i++) {
        TmActor *actor = actors->pdata[i];
        actor->route.version = actor->route.version && same_terrain ? sandbox->ground->version : 0;
        tm_actors_add(sandbox, actor, actor->acting);
    }
}

static bool load_state(trigmap_sandbox *sandbox, GVariant *state) {
    trigmap_time now;
    guint64 fingerprint;
    g_autoptr(GVariant) saved_edits = NULL;
    g_autoptr(GVariant) saved_actors = NULL;
    g_autoptr(GVariant) saved_buttons = NULL;
    g_variant_get(state, "(xt@a*@a*@a*)", &now, &fingerprint, &saved_edits, &saved_actors, &saved_buttons);
    g_autoptr(GArray) edits = tm_patches_new();
    for (gsize i = 0; i < g_variant_n_children(saved_edits); i++)
        if (!read_patch(saved_edits, i, edits))
            return false;
    g_autoptr(GPtrArray) actors = g_ptr_array_new_with_free_func(tm_actor_free);
    if (!between(now, 0, TRIGMAP_TIME_MAX) || !read_actors(saved_actors, now, actors))
        return false;

    tm_ground_set_edits(sandbox->ground, g_steal_pointer(&edits));
    take_actors(sandbox, actors, fingerprint == tm_ground_fingerprint(sandbox->ground));
    g_tree_unref(sandbox->buttons);
    sandbox->buttons = read_buttons(saved_buttons);
    sandbox->stopped_at = now;
    sandbox->resuming = sandbox->has_saved_handles = true;
    return true;
}

trigmap_status trigmap_sandbox_load(trigmap_sandbox *sandbox, const void *bytes, size_t size) {
    if (!sandbox || !bytes || size <= sizeof mark || memcmp(bytes, mark, sizeof mark) != 0)
        return TRIGMAP_ERROR_ARGUMENT;
    if (sandbox->latest)
        return TRIGMAP_ERROR_STATE;
    g_autoptr(GBytes) body = g_bytes_new((const char *)bytes + sizeof mark, size - sizeof mark);
    g_autoptr(GVariant) state = convert_bytes(g_variant_new_from_bytes(G_VARIANT_TYPE(STATE), body, false));
    return g_variant_is_normal_form(state) && load_state(sandbox, state) ? TRIGMAP_OK : TRIGMAP_ERROR_ARGUMENT;
}
