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
    struct strategy strategy = {.limits = 1};
    for (int kind = HARD; kind <= SOFT; kind++) {
        for (int up = ACE; up <= TEN; up++) {
            int limits = 0;
            for (int total = BEST_TOTAL - 1; total >= LEAST_TOTAL[kind]; total--)
                if (play_draws(chart->play[kind][total][up]) != limits % 2)
                    strategy.limit[limits++].of[kind][up] = (uint8_t)(total + 1);
            strategy.limits = limits > strategy.limits ? limits : strategy.limits;
        }
    }
    return strategy;
}
