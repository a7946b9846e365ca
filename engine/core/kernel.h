/* Choosing among the builds of a kernel source, and the shapes of data that kernels work on.
 *
 * The build compiles each *_kernel.c once for every row of the table in engine/CMakeLists.txt. */
#pragma once

#include "kernel_table.h"

#include <riffle/pack.h>
#include <stdalign.h>

#define KERNEL_ENUMERATOR(id, name, runs, unused) KERNEL_##id,
enum kernel { KERNEL_TABLE(KERNEL_ENUMERATOR, ) KERNELS, KERNEL_PORTABLE = 0 };

/* Takes a name or an id. NULL chooses the fastest. */
bool rf_choose_kernel(const char *name, enum kernel *kernel, riffle_error *error);

/* What users call it. Several builds may share a name, and one that is only for tests has "". */
const char *rf_kernel_name(enum kernel kernel);

/* What chooses this very build. */
const char *rf_kernel_id(enum kernel kernel);

/* The next build that this processor can run, or KERNELS. */
enum kernel rf_next_kernel(enum kernel kernel);

#define KERNEL_ENTRY(id, name, runs, entry) entry##_##id,
#define KERNEL_DECLARE(type, entry) type KERNEL_TABLE(KERNEL_ENTRY, entry) entry##_none
#define KERNEL_PICK(kernel, entry)                                                                 \
    ((__typeof__(entry##_none) *const[]){KERNEL_TABLE(KERNEL_ENTRY, entry)}[kernel])

enum {
    PACK_SIZE = RIFFLE_PACK_SIZE,
    RANKS = 13,
    SUITS = 4,
    BLOCK_PACKS = 64, /* a byte each in the widest vector */
    SPAN_PACKS = 512, /* tallied together; a full table's columns stay in the first-level cache */
};

/* A bit for each pack of a block, the first lowest. */
typedef uint64_t pack_bits;
_Static_assert(BLOCK_PACKS == 8 * sizeof(pack_bits), "a block has a bit for each pack");

/* The dice or the cards of consecutive packs: at[position in the pack][pack]. */
struct block {
    alignas(BLOCK_PACKS) uint8_t at[PACK_SIZE][BLOCK_PACKS];
};

/* One small count for each pack of a span. */
struct column {
    alignas(BLOCK_PACKS) uint8_t of[SPAN_PACKS];
};
