/* What each shoe won at a ramp. The compiler puts these loops into lanes by itself. */
#include "casino/count/count.h"
#include "casino/play/winnings.h"
#include "lanes/lanes.h"

_Static_assert(MAX_BUCKETS *MOST_SHOE_VARIABLES <= MAX_WIDE_VARIABLES, "every count has columns");

void KERNEL_BUILD(rf_weigh_winnings)(const struct wide_column columns[], int buckets, int variables,
                                     const float weights[], struct ratio_columns *ratio)
{
    const float most = (float)MOST_IN_RATIO * (float)RATIO_RADIX;
    float won[WIDE_PACKS] = {0};
    struct wide_column rounds = {0};
    for (int at = 0; at < buckets * variables; at += variables) {
        KEEP_LOOP
        for (int i = 0; i < WIDE_PACKS; i++)
            rounds.of[i] = (int16_t)(rounds.of[i] + columns[at + ROUNDS].of[i]);
        for (int variable = at; variable < at + variables; variable++) {
            if (weights[variable] == 0)
                continue;
            KEEP_LOOP
            for (int i = 0; i < WIDE_PACKS; i++)
                won[i] += weights[variable] * (float)columns[variable].of[i];
        }
    }
    for (int i = 0; i < WIDE_PACKS; i++) {
        const float capped = won[i] < most ? won[i] : most;
        won[i] = capped > -most ? capped : -most;
    }
    for (int i = 0; i < WIDE_PACKS; i++) {
        const int32_t top = (int32_t)won[i], high = (top + RATIO_RADIX / 2) >> 15;
        ratio->of[TOP_LOW].of[i] = (int16_t)(top - high * RATIO_RADIX);
        ratio->of[TOP_HIGH].of[i] = (int16_t)high;
    }
    ratio->of[BOTTOM] = rounds;
}
