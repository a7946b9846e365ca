/* The kernel that sums counts and their products. */
#include "core/moments.h"
#include "support/test.h"

enum { VARIABLES = 3 };

static void assert_moments(enum kernel kernel, int packs, uint32_t least)
{
    struct column column[VARIABLES], *columns[] = {&column[0], &column[1], &column[2]};
    int64_t wanted[9] = {0}, moments[9] = {0};
    uint64_t random = (uint64_t)packs;
    for (int a = 0; a < VARIABLES; a++)
        for (int row = 0; row < SPAN_PACKS; row++)
            column[a].of[row] =
                (uint8_t)(least + random_below(&random, MAX_PACK_COUNT + 1 - least));
    for (int row = 0; row < packs; row++) {
        for (int a = 0; a < VARIABLES; a++) {
            wanted[a] += column[a].of[row];
            for (int b = a; b < VARIABLES; b++)
                wanted[moments_product_index(VARIABLES, b, a)] +=
                    (int64_t)column[a].of[row] * column[b].of[row];
        }
    }
    KERNEL_PICK(kernel, rf_add_moments)(columns, VARIABLES, packs, moments);
    assert_memory_equal(moments, wanted, sizeof wanted);
}

TEST(moments_match_plain_sums_for_every_length_and_the_largest_counts)
{
    FOR_EACH_KERNEL (kernel) {
        for (int packs = 1; packs <= SPAN_PACKS; packs++)
            assert_moments(kernel, packs, 0);
        assert_moments(kernel, SPAN_PACKS, MAX_PACK_COUNT);
    }
}
