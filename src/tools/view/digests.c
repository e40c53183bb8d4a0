/* Boils values down to 64 bits. */
#include "tools/view/digests.h"

#include <string.h>

uint64_t tm_digest(uint64_t digest, uint64_t more) {
    digest = (digest ^ more) * UINT64_C(0x9E3779B97F4A7C15);
    return digest ^ (digest >> 32);
}

static uint64_t digest_real(uint64_t digest, double real) {
    uint64_t bits;
    memcpy(&bits, &real, sizeof bits);
    return tm_digest(digest, bits);
}

uint64_t tm_digest_text(uint64_t digest, const char *text) {
    for (const char *at = text; *at != '\0'; at++)
        digest = tm_digest(digest, (unsigned char)*at);
    return digest;
}

uint64_t tm_digest_value(uint64_t digest, const trigmap_value *value) {
    trigmap_shape shape;
    digest = tm_digest(digest, value->kind + 1);
    switch (value->kind) {
    case TRIGMAP_NONE:
        return digest;
    case TRIGMAP_BOOL:
        return tm_digest(digest, value->as.boolean);
    case TRIGMAP_REAL:
        return digest_real(digest, value->as.real);
    case TRIGMAP_TEXT:
        return tm_digest_text(digest, value->as.text);
    case TRIGMAP_POINT:
        return digest_real(digest_real(digest_real(digest, value->as.point.x), value->as.point.y), value->as.point.z);
    case TRIGMAP_REGION:
        if (value->as.region == NULL || !trigmap_region_shape(value->as.region, 0, &shape))
            return digest;
        digest = tm_digest(digest, 1 + 4 * (uint64_t)trigmap_region_id(value->as.region) + shape.kind);
        return digest_real(digest_real(digest_real(digest_real(digest, shape.low.x), shape.low.y), shape.high.x),
                           shape.high.y);
    case TRIGMAP_LIST:
    case TRIGMAP_RECORD:
        for (size_t i = 0; i < value->as.list.count; i++)
            digest = tm_digest_value(digest, &value->as.list.items[i]);
        return tm_digest(digest, value->as.list.count);
    default:
        return tm_digest(digest, value->kind >= TRIGMAP_PATH ? value->as.id : (uint64_t)value->as.integer);
    }
}
