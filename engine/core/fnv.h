/* The FNV-1a hash. Results store it in both widths. */
#pragma once

#include <stddef.h>
#include <stdint.h>

struct fnv {
    uint64_t basis, prime;
};

/* Of the first, only the low 32 bits count. */
static const struct fnv FNV_32 = {0x811C9DC5, 0x01000193},
                        FNV_64 = {0xCBF29CE484222325, 0x100000001B3};

static inline uint64_t fnv_add(struct fnv fnv, uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * fnv.prime;
    return hash;
}

static inline uint64_t fnv_of(struct fnv fnv, const void *bytes, size_t size)
{
    return fnv_add(fnv, fnv.basis, bytes, size);
}
