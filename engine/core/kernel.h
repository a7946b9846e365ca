/* Choosing among the builds of a kernel source, and the shapes of data that kernels work on.
 *
 * The build compiles each *_kernel.c once for every instruction set. */
#pragma once

#include <riffle/pack.h>
#include <stdalign.h>

enum kernel { KERNEL_PORTABLE, KERNEL_AVX2 };

/* NULL chooses the fastest. */
bool rf_choose_kernel(const char *name, enum kernel *kernel, riffle_error *error);

#define KERNEL_DECLARE(type, name) type name##_portable, name##_avx2

#ifdef __x86_64__
#define KERNEL_PICK(kernel, name) ((kernel) == KERNEL_AVX2 ? name##_avx2 : name##_portable)
#else
#define KERNEL_PICK(kernel, name) ((void)(kernel), name##_portable)
#endif

enum {
    PACK_SIZE = RIFFLE_PACK_SIZE,
    RANKS = 13,
    SUITS = 4,
    BLOCK_PACKS = 32, /* a byte each in the widest vector */
    SPAN_PACKS = 512, /* tallied together; a full table's columns stay in the first-level cache */
};

/* The dice or the cards of consecutive packs: at[place in the pack][pack]. */
struct block {
    alignas(BLOCK_PACKS) uint8_t at[PACK_SIZE][BLOCK_PACKS];
};

/* One small count for each pack of a span. */
struct column {
    alignas(BLOCK_PACKS) uint8_t of[SPAN_PACKS];
};
