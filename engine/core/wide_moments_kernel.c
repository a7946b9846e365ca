/* The moments of wide columns. The compiler puts these loops into lanes by itself. */
#include "core/moments.h"
#include "lanes/lanes.h"

KERNEL_INLINE int64_t sum_of_products(const int16_t *a, const int16_t *b, bool fits_32_bits)
{
    int32_t narrow = 0;
    int64_t wide = 0;
    for (int i = 0; fits_32_bits && i < WIDE_PACKS; i++)
        narrow += a[i] * b[i];
    for (int i = 0; !fits_32_bits && i < WIDE_PACKS; i++)
        wide += (int64_t)a[i] * b[i];
    return narrow + wide;
}

void KERNEL_BUILD(rf_add_wide_moments)(struct wide_column columns[], int variables,
                                       int64_t *moments)
{
    enum { NARROW = 1 << 12 }; /* 128 products of numbers below this fit in 31 bits */
    int used[MAX_WIDE_VARIABLES], count = 0, sizes = 0;
    for (int a = 0; a < variables; a++) {
        int sum = 0, its_sizes = 0;
        for (int i = 0; i < WIDE_PACKS; i++) {
            int entry = columns[a].of[i];
            sum += entry;
            its_sizes |= entry < 0 ? -entry : entry;
        }
        moments[a] += sum;
        sizes |= its_sizes;
        used[count] = a;
        count += its_sizes != 0;
    }
    for (int i = 0; i < count; i++) {
        int64_t *products = &moments[moments_product_index(variables, used[i], used[i]) - used[i]];
        for (int j = i; j < count; j++)
            products[used[j]] +=
                sum_of_products(columns[used[i]].of, columns[used[j]].of, sizes < NARROW);
        columns[used[i]] = (struct wide_column){0};
    }
}

/* A byte at a time, so that the sum fits 32 bits. */
KERNEL_INLINE int64_t product_by_bytes(const struct wide_column *low,
                                       const struct wide_column *high,
                                       const struct wide_column *other)
{
    return sum_of_products(high->of, other->of, true) * 256 +
           sum_of_products(low->of, other->of, true);
}

void KERNEL_BUILD(rf_add_controls)(struct wide_column controls[], int count,
                                   const struct wide_column columns[], int variables, int64_t *sums)
{
    for (const struct wide_column *control = controls; control < controls + count; control++) {
        struct wide_column low, high;
        int32_t own = 0;
        for (int i = 0; i < WIDE_PACKS; i++) {
            low.of[i] = (int16_t)(control->of[i] & 0xFF);
            high.of[i] = (int16_t)(control->of[i] >> 8);
            own += control->of[i];
        }
        for (int variable = 0; variable < variables; variable++)
            *sums++ += product_by_bytes(&low, &high, &columns[variable]);
        *sums++ += own;
        for (int other = 0; other < count; other++)
            *sums++ += product_by_bytes(&low, &high, &controls[other]);
    }
    memset(controls, 0, (size_t)count * sizeof *controls);
}
