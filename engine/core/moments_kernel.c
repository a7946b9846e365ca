/* Adds up columns of per-pack counts, and their products, in lanes. */
#include "core/moments.h"
#include "lanes/lanes.h"

_Static_assert(SPAN_PACKS / LANES * 2 * MAX_PACK_COUNT * MAX_PACK_COUNT <= UINT16_MAX,
               "a span's products must fit 16-bit lanes");

enum { TOGETHER = 4 }; /* products that share the loads of one column */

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

/* Adds the products of a column with each of `count` others. With NULL, its plain sum. */
KERNEL_INLINE void add_dots(const struct column *a, struct column *const others[], int count,
                            int rows, int64_t *moments)
{
    lanes16 sums[TOGETHER] = {0};
    for (int row = 0; row < rows; row += LANES) {
        const lanes its = lanes_opaque(lanes_load(&a->of[row]));
        UNROLL
        for (int i = 0; i < count; i++)
            sums[i] += lanes_dot_pairs(its, others ? lanes_load(&others[i]->of[row]) : lanes_of(1));
    }
    UNROLL
    for (int i = 0; i < count; i++)
        moments[i] += add_across(sums[i]);
}

KERNEL_INLINE void add_rows(struct column *const columns[], int variables, int rows,
                            int64_t *moments)
{
    for (int a = 0; a < variables; a++)
        add_dots(columns[a], NULL, 1, rows, moments++);
    for (int a = 0; a < variables; a++) {
        int b = a;
        for (; b + TOGETHER <= variables; b += TOGETHER, moments += TOGETHER)
            add_dots(columns[a], &columns[b], TOGETHER, rows, moments);
        for (; b < variables; b++)
            add_dots(columns[a], &columns[b], 1, rows, moments++);
    }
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
