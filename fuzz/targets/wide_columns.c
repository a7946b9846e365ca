/* Columns of shoes' sums, of every size: their moments and their winnings at a ramp equal plain
 * sums. */
#include "casino/play/winnings.h"
#include "fuzz.h"

enum { MOST_BUCKETS = 3, MOST_COLUMNS = MOST_BUCKETS * MOST_SHOE_VARIABLES };

/* Beyond 2^24 a sum has the error of its largest terms' last digits. */
static void require_weighed(const struct wide_column columns[], int buckets, int variables,
                            struct picker *picker)
{
    float weights[MOST_COLUMNS];
    const int most_weight = 1 << pick(picker, 20);
    for (int i = 0; i < buckets * variables; i++)
        weights[i] = (float)pick_between(picker, -most_weight, most_weight);
    FOR_EACH_KERNEL (kernel) {
        struct ratio_columns ratio;
        KERNEL_PICK(kernel, rf_weigh_winnings)(columns, buckets, variables, weights, &ratio);
        for (int shoe = 0; shoe < WIDE_PACKS; shoe++) {
            const int64_t most = INT64_C(30000) * 32768, low = ratio.of[TOP_LOW].of[shoe];
            int64_t won = 0, size = 0, rounds = 0;
            for (int i = 0; i < buckets * variables; i++) {
                const int64_t term = (int64_t)weights[i] * columns[i].of[shoe];
                rounds += i % variables ? 0 : columns[i].of[shoe];
                won += term;
                size += llabs(term);
            }
            won = won > most ? most : won < -most ? -most : won;
            REQUIRE(llabs(low + INT64_C(32768) * ratio.of[TOP_HIGH].of[shoe] - won) <=
                    (size >> 24 ? size >> 20 : 0));
            REQUIRE(llabs(low) <= 16384 && ratio.of[BOTTOM].of[shoe] == (int16_t)rounds);
        }
    }
}

static void require_moments(const struct wide_column columns[], int count)
{
    FOR_EACH_KERNEL (kernel) {
        struct wide_column copy[MOST_COLUMNS];
        int64_t moments[MOST_COLUMNS * (MOST_COLUMNS + 3) / 2] = {0}, *got = moments;
        memcpy(copy, columns, sizeof copy);
        KERNEL_PICK(kernel, rf_add_wide_moments)(copy, count, moments);
        /* The plain sums come first, as products with a column of ones. */
        for (int a = -1; a < count; a++) {
            for (int b = a < 0 ? 0 : a; b < count; b++) {
                int64_t sum = 0;
                for (int shoe = 0; shoe < WIDE_PACKS; shoe++)
                    sum += (int64_t)(a < 0 ? 1 : columns[a].of[shoe]) * columns[b].of[shoe];
                REQUIRE(*got++ == sum && !memcmp(&copy[b], &(struct wide_column){0}, sizeof *copy));
            }
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct picker picker = start_picking(data, size);
    struct wide_column columns[MOST_COLUMNS] = {0};
    const int buckets = 1 + pick(&picker, MOST_BUCKETS), variables = LUCK + pick(&picker, 2),
              most = (1 << pick(&picker, 16)) - pick(&picker, 2);
    for (int i = 0; i < buckets * variables; i++) {
        /* A column is empty, is all at one end, or is anywhere between. */
        const int shape = pick(&picker, 6), end = most < INT16_MAX ? most : INT16_MAX;
        for (int shoe = 0; shape && shoe < WIDE_PACKS; shoe++)
            columns[i].of[shoe] =
                (int16_t)(shape > 2 ? (int)random_below(&picker.random, 2 * (uint32_t)end + 1) - end
                          : shape == 1 ? end
                                       : -end);
    }
    require_weighed(columns, buckets, variables, &picker);
    require_moments(columns, buckets * variables);
    return 0;
}
