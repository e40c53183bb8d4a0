/* 64-bit digests that are the same on every machine. Saves hold them, so they never change. They catch accidents, and
 * not forgeries. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define TM_DIGEST_START UINT64_C(0xcbf29ce484222325)

/* FNV-1a. */
static inline uint64_t tm_digest_bytes(uint64_t digest, const char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        digest = (digest ^ (uint8_t)bytes[i]) * UINT64_C(0x100000001b3);
    return digest;
}

/* SplitMix64's finaliser: each bit of the number reaches every bit of the digest. */
static inline uint64_t tm_digest_number(uint64_t digest, uint64_t number) {
    uint64_t mixed = (digest ^ number) + UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ mixed >> 31;
}
