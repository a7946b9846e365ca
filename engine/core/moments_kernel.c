/* Adds up columns of per-pack counts, and their products, in lanes. */
#include "core/moments.h"
#include "lanes/lanes.h"

_Static_assert(SPAN_PACKS / LANES * 2 * MAX_PACK_COUNT * MAX_PACK_COUNT <= UINT16_MAX,
               "a span's products must fit 16-bit lanes");

/* Adding across a vector can cost more than all the multiplying, so it goes 16 bytes at a time. */
KERNEL_INLINE int64_t add_across(lanes16 sums)
{
    typedef uint64_t part __attribute__((vector_size(16)));
    union {
        lanes32 whole;
        part parts[LANES / sizeof(part)];
    } pairs = {((lanes32)sums & 0xFFFF) + ((lanes32)sums >> 16)};
    part total = {0};
    UNROLL
    for (size_t i = 0; i < LANES / sizeof(part); i++)
        total += pairs.parts[i];
    uint64_t halves = total[0] + total[1]; /* each is far too small to carry */
    return (int64_t)((halves & UINT32_MAX) + (halves >> 32));
}

/* With no second column, the plain sum of the first. */
KERNEL_INLINE int64_t dot(const struct column *a, const struct column *b, int rows)
{
    lanes16 sums = {0};
    for (int row = 0; row < rows; row += LANES)
        sums += lanes_dot_pairs(lanes_load(&a->of[row]), b ? lanes_load(&b->of[row]) : lanes_of(1));
    return add_across(sums);
}

KERNEL_INLINE void add_rows(struct column *const columns[], int variables, int rows,
                            int64_t *moments)
{
    for (int a = 0; a < variables; a++)
        *moments++ += dot(columns[a], NULL, rows);
    for (int a = 0; a < variables; a++)
        for (int b = a; b < variables; b++)
            *moments++ += dot(columns[a], columns[b], rows);
}

void KERNEL_BUILD(rf_add_moments)(struct column *const columns[], int variables, int packs,
                                  int64_t *moments)
{
    if (packs == SPAN_PACKS) {
        add_rows(columns, variables, SPAN_PACKS, moments);
        return;
    }
    int spare = -packs & (BLOCK_PACKS - 1);
    for (int a = 0; a < variables; a++)
        memset(&columns[a]->of[packs], 0, (size_t)spare);
    add_rows(columns, variables, packs + spare, moments);
}
