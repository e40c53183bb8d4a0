/* The built-in functions of chance, of members, of regions and of texts. */
#include "model/operations.h"
#include "model/plurals.h"
#include "model/texts.h"
#include "run/builtins/natives.h"
#include "run/store/faults.h"
#include "run/store/group-order.h"
#include "run/store/heap.h"
#include "run/store/stack.h"

static bool random_between(TmWorld *world, const TmSlot *args, TmSlot *result) {
    result->i = tm_random_between(&world->random, MIN(args[0].i, args[1].i), MAX(args[0].i, args[1].i));
    return true;
}

static bool percent_chance(TmWorld *world, const TmSlot *args, TmSlot *result) {
    result->i = tm_random_between(&world->random, 0, 100 * TM_ONE - 1) < args[0].i;
    return true;
}

static bool give_member(TmWorld *world, TmList *list, int64_t place, TmSlot *result) {
    const TmType *type = tm_origin(world)->type;
    if (tm_list_count(list) == 0) {
        tm_copy_slots(result, type->zero, type->width);
        return tm_type_can_be_none(type) ||
               tm_fail(world, "bad-index", "there is nothing to pick from, and '%s' can't be none", type->decl.name);
    }
    tm_copy_slots(result, tm_list_element(world, list, (size_t)place, type->width), type->width);
    return true;
}

static bool pick(TmWorld *world, const TmSlot *args, TmSlot *result) {
    uint32_t count = tm_list_count(args[0].list);
    return give_member(world, args[0].list, count > 0 ? tm_random_between(&world->random, 0, count - 1) : 0, result);
}

/* Also where the search of lowest() and highest() begins; the rest of it is in their graph. */
static bool first(TmWorld *world, const TmSlot *args, TmSlot *result) {
    return give_member(world, args[0].list, 0, result);
}

static bool has_region(TmWorld *world, const TmSlot *args) {
    return args[0].region != NULL || tm_fail(world, "field-of-none", "the region is none, so it has no points");
}

static bool random_point(TmWorld *world, const TmSlot *args, TmSlot *result) {
    if (!has_region(world, args))
        return false;
    result[0].xy = tm_region_random_point(args[0].region, &world->random);
    result[1].i = 0;
    return true;
}

static bool center(TmWorld *world, const TmSlot *args, TmSlot *result) {
    if (!has_region(world, args))
        return false;
    result[0].xy = tm_region_center(args[0].region);
    result[1].i = 0;
    return true;
}

static bool give_region(TmWorld *world, TmShape shape, TmSlot *result) {
    *result = (TmSlot){0};
    result->region = tm_region_new(world, shape);
    return result->region != NULL;
}

static bool circle(TmWorld *world, const TmSlot *args, TmSlot *result) {
    TmShape shape;
    return tm_make_circle(args, &shape) ? give_region(world, shape, result)
                                        : tm_fail(world, "out-of-range", "a circle's radius can't be negative");
}

static bool rect(TmWorld *world, const TmSlot *args, TmSlot *result) {
    TmShape shape;
    return tm_make_rect(args, &shape)
               ? give_region(world, shape, result)
               : tm_fail(world, "out-of-range", "a rectangle's width and height can't be negative");
}

static bool plural(TmWorld *world, const TmSlot *args, TmSlot *result) {
    *result = tm_plural(tm_origin(world)->expr->op, args[0].i, args + 1);
    return true;
}

static bool mm_ss(TmWorld *world, const TmSlot *args, TmSlot *result) {
    tm_make_clock_text(g_string_truncate(world->text, 0), args[0].i);
    return tm_text_new(world, world->text->str, world->text->len, result);
}

const TmNative tm_value_natives[] = {
    {"random", random_between},
    {"percent_chance", percent_chance},
    {"pick", pick},
    {"first", first},
    {"lowest", first},
    {"highest", first},
    {"random_point", random_point},
    {"center", center},
    {"circle", circle},
    {"rect", rect},
    {"plural", plural},
    {"mm_ss", mm_ss},
    {NULL, NULL},
};
