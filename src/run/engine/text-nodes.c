/* Fills in templates, and gathers the wordings of a <text>, which all draw the same random numbers. */
#include "run/engine/text-nodes.h"

#include "model/texts.h"
#include "run/store/budget.h"
#include "run/store/heap.h"
#include "run/store/stack.h"

static TmFlow give_text(TmWorld *world, const TmNode *node) {
    return tm_flow(tm_spend(world, world->text->len) &&
                   tm_text_new(world, world->text->str, world->text->len, tm_at(world, node->a)));
}

TmFlow tm_do_template(TmWorld *world, const TmNode *node) {
    size_t limit = (size_t)MIN(world->limits.text_bytes, (uint64_t)INT32_MAX);
    tm_make_template_text(&world->values, g_string_truncate(world->text, 0), tm_origin(world)->expr,
                          tm_at(world, node->b), limit);
    return give_text(world, node);
}

TmFlow tm_do_translate(TmWorld *world, const TmNode *node) {
    const TmRoutine *text = (const TmRoutine *)world->active->frame->graph->owner;
    tm_make_translated_text(g_string_truncate(world->text, 0), text->translations, tm_at(world, node->b));
    return give_text(world, node);
}

TmFlow tm_do_get_random(TmWorld *world, const TmNode *node) {
    memcpy(tm_at(world, node->a), &world->random, sizeof world->random);
    return TM_NEXT;
}

TmFlow tm_do_set_random(TmWorld *world, const TmNode *node) {
    memcpy(&world->random, tm_at(world, node->a), sizeof world->random);
    return TM_NEXT;
}
