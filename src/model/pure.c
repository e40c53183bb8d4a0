/* The built-in functions that need no world. */
#include "model/pure.h"

#include <string.h>

static const TmFault too_large = {"overflow", "the result of 'abs' is too large"};
static const TmFault negative_root = {"out-of-range", "'sqrt' was given a negative number"};
static const TmFault crossed_bounds = {"out-of-range", "'clamp' was given a low bound above its high bound"};
static const TmFault off_the_plane = {"out-of-range", "a point's coordinates must lie between -100000 and 100000"};

static const TmFault *give(TmSlot *result, int64_t number) {
    result->i = number;
    return NULL;
}

static const TmFault *pure_min(const TmSlot *args, TmSlot *result) {
    return give(result, MIN(args[0].i, args[1].i));
}

static const TmFault *pure_max(const TmSlot *args, TmSlot *result) {
    return give(result, MAX(args[0].i, args[1].i));
}

static const TmFault *pure_abs(const TmSlot *args, TmSlot *result) {
    return args[0].i == INT64_MIN ? &too_large : give(result, ABS(args[0].i));
}

static const TmFault *pure_clamp(const TmSlot *args, TmSlot *result) {
    return args[1].i > args[2].i ? &crossed_bounds : give(result, CLAMP(args[0].i, args[1].i, args[2].i));
}

static const TmFault *pure_floor(const TmSlot *args, TmSlot *result) {
    return give(result, tm_real_floor(args[0].i));
}

static const TmFault *pure_ceil(const TmSlot *args, TmSlot *result) {
    return give(result, tm_real_ceil(args[0].i));
}

static const TmFault *pure_round(const TmSlot *args, TmSlot *result) {
    return give(result, tm_real_round(args[0].i));
}

static const TmFault *pure_sqrt(const TmSlot *args, TmSlot *result) {
    return args[0].i < 0 ? &negative_root : give(result, tm_real_sqrt(args[0].i));
}

static const TmFault *pure_sin(const TmSlot *args, TmSlot *result) {
    return give(result, tm_real_sin(args[0].i));
}

static const TmFault *pure_cos(const TmSlot *args, TmSlot *result) {
    return give(result, tm_real_cos(args[0].i));
}

static const TmFault *pure_point(const TmSlot *args, TmSlot *result) {
    return tm_point_make(args[0].i, args[1].i, args[2].i, result) ? NULL : &off_the_plane;
}

static const TmFault *pure_distance(const TmSlot *args, TmSlot *result) {
    return give(result, tm_distance(args[0].xy, args[TM_POINT_WIDTH].xy));
}

static const TmFault *pure_angle(const TmSlot *args, TmSlot *result) {
    TmXY from = args[0].xy;
    TmXY to = args[TM_POINT_WIDTH].xy;
    return give(result, tm_real_direction((TmReal)to.x - from.x, (TmReal)to.y - from.y));
}

static const TmFault *pure_offset(const TmSlot *args, TmSlot *result) {
    TmReal distance = args[TM_POINT_WIDTH].i;
    if (distance < -TM_RANGE_MAX || distance > TM_RANGE_MAX)
        return &off_the_plane;
    TmReal x = 0;
    TmReal y = 0;
    tm_real_polar(distance, args[TM_POINT_WIDTH + 1].i, &x, &y);
    return tm_point_make(args[0].xy.x + x, args[0].xy.y + y, args[1].i, result) ? NULL : &off_the_plane;
}

TmPureFn tm_pure_function(const char *native) {
    static const struct {
        const char *name;
        TmPureFn function;
    } functions[] = {
        {"min", pure_min},     {"max", pure_max},       {"abs", pure_abs},     {"clamp", pure_clamp},
        {"floor", pure_floor}, {"ceil", pure_ceil},     {"round", pure_round}, {"sqrt", pure_sqrt},
        {"sin", pure_sin},     {"cos", pure_cos},       {"point", pure_point}, {"distance", pure_distance},
        {"angle", pure_angle}, {"offset", pure_offset},
    };
    for (size_t i = 0; native != NULL && i < G_N_ELEMENTS(functions); i++)
        if (strcmp(functions[i].name, native) == 0)
            return functions[i].function;
    return NULL;
}
