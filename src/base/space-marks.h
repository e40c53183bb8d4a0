/* Marks: places cut to 16 bits a side, so that a dozen fit in a cache line and are tested at once.
 *
 * A mark counts in grains of some power of two, and wraps round. So the distance between two marks is true to within
 * TM_MARK_ERROR grains if the places are less than 2^15 grains apart on each side, and means nothing otherwise. */
#pragma once

#include "base/space-parts.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { TM_MARK_BITS = 16, TM_MARK_ERROR = 2, TM_MARKS_AT_ONCE = 12 };

typedef uint32_t TmMark; /* x in the lower half, y in the upper */

/* The marks between two distances from a center. */
typedef struct TmBand {
    TmMark center;
    uint32_t inner, width; /* of the squares of those distances */
} TmBand;

static inline TmMark tm_mark_of(TmXY at, unsigned grain_bits) {
    uint32_t x = (uint32_t)(at.x - TM_PLANE_START) >> grain_bits;
    uint32_t y = (uint32_t)(at.y - TM_PLANE_START) >> grain_bits;
    return (x & UINT16_MAX) | y << TM_MARK_BITS;
}

/* Holds the mark of every place that is from `inner` to `outer` away from the center's. */
static inline TmBand tm_band(TmMark center, TmReal inner, TmReal outer, unsigned grain_bits) {
    uint32_t least = (uint32_t)(MAX(inner - ((TmReal)TM_MARK_ERROR << grain_bits), 0) >> grain_bits);
    uint32_t most = (uint32_t)(outer >> grain_bits) + 1 + TM_MARK_ERROR;
    return (TmBand){center, least * least, most * most - least * least};
}

/* The square of their distance. */
static inline uint32_t tm_marks_apart(TmMark a, TmMark b) {
    int32_t x = (int16_t)(a - b);
    int32_t y = (int16_t)((a >> TM_MARK_BITS) - (b >> TM_MARK_BITS));
    return (uint32_t)(x * x) + (uint32_t)(y * y);
}

static inline bool tm_band_holds(TmBand band, TmMark mark) {
    return tm_marks_apart(mark, band.center) - band.inner <= band.width;
}

/* How many grains a mover can surely go before it meets the edge of a circle. */
static inline TmReal tm_way_to_edge(TmMark mover, const TmOutlook *outlook, TmMark center, uint32_t range) {
    /* The range is rounded too, and a walker strays from its line by a few reals. */
    const double error = TM_MARK_ERROR + 6;
    double x = (int16_t)(center - mover);
    double y = (int16_t)((center >> TM_MARK_BITS) - (mover >> TM_MARK_BITS));
    double square = x * x + y * y;
    double side = square > (double)range * range ? 1 : -1;
    double edge = MAX(range + side * error, 0);
    if (side * (square - edge * edge) <= 0)
        return 0;
    if (!outlook->is_straight)
        return (TmReal)(side * (sqrt(square) - edge));
    double along = x * outlook->x + y * outlook->y;
    double chord = edge * edge - square + along * along; /* half of it, squared */
    return side > 0 && (along <= 0 || chord < 0) ? UINT16_MAX : (TmReal)(along - side * sqrt(chord));
}

#ifdef __SSE2__
/* SSE2 compares only signed numbers, so both sides are moved by 2^31. */
static inline __m128i tm_band_lacks_four(TmBand band, const TmMark *marks) {
    __m128i center = _mm_set1_epi32((int32_t)band.center);
    __m128i apart = _mm_sub_epi16(_mm_loadu_si128((const __m128i *)(const void *)marks), center);
    __m128i excess = _mm_sub_epi32(_mm_madd_epi16(apart, apart), _mm_set1_epi32((int32_t)(band.inner ^ 0x80000000U)));
    return _mm_cmpgt_epi32(excess, _mm_set1_epi32((int32_t)(band.width ^ 0x80000000U)));
}
#endif

/* Bit i tells whether it holds marks[i]. The bits above those are set. */
static inline uint32_t tm_band_holds_each(TmBand band, const TmMark marks[TM_MARKS_AT_ONCE]) {
#ifdef __SSE2__
    __m128i first = _mm_packs_epi32(tm_band_lacks_four(band, marks), tm_band_lacks_four(band, marks + 4));
    __m128i last = _mm_packs_epi32(tm_band_lacks_four(band, marks + 8), _mm_setzero_si128());
    return ~(uint32_t)_mm_movemask_epi8(_mm_packs_epi16(first, last));
#else
    uint32_t lacks = 0;
    for (uint32_t i = 0; i < TM_MARKS_AT_ONCE; i++)
        lacks |= (uint32_t)!tm_band_holds(band, marks[i]) << i;
    return ~lacks;
#endif
}
