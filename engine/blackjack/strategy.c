/* Strategies from charts. */
#include "blackjack/strategy.h"

bool rf_can_bust(const struct strategy *strategy)
{
    for (int total = BEST_TOTAL + 1 - TEN; total < BEST_TOTAL; total++)
        for (int up = ACE; up <= TEN; up++)
            if (strategy_draws(strategy, (struct hand){total, false}, up))
                return true;
    return false;
}

struct strategy rf_strategy_of_chart(const struct chart *chart)
{
    struct strategy strategy = {0};
    unsigned before = 0;
    for (int key = 1; key < KEYS; key++) {
        int soft = key >= SOFT_KEY, total = BEST_TOTAL - key % SOFT_KEY;
        if (total < LEAST_TOTAL[soft])
            continue;
        unsigned drawing = 0;
        for (int up = ACE; up <= TEN && total < BEST_TOTAL; up++)
            drawing |= (unsigned)play_draws(chart->play[soft][total][up]) << up;
        if (drawing != before)
            strategy.change[strategy.changes++] =
                (struct change){(uint8_t)(key - 1), (uint16_t)(drawing ^ before)};
        before = drawing;
    }
    return strategy;
}
