/* Strategies from charts, and the names of threshold strategies. */
#include "blackjack/strategy.h"

#include "core/error.h"

#include <stdio.h>
#include <strings.h>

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

/* Returns 0 when there is no total from 1 to 21. */
static int take_total(const char **text)
{
    int total = 0;
    while (**text >= '0' && **text <= '9' && total <= BEST_TOTAL)
        total = 10 * total + *(*text)++ - '0';
    return total <= BEST_TOTAL ? total : 0;
}

bool rf_parse_stick(const char *name, struct strategy *strategy, riffle_error *error)
{
    static const char PREFIX[] = "stick:";
    if (strncasecmp(name, PREFIX, sizeof PREFIX - 1) == 0) {
        const char *rest = name + sizeof PREFIX - 1;
        int hard = take_total(&rest), soft = hard;
        if (*rest == '/') {
            rest++;
            soft = take_total(&rest);
        }
        if (hard && soft && *rest == '\0') {
            *strategy = (struct strategy){.stick_hard = hard, .stick_soft = soft};
            return true;
        }
    }
    return rf_fail(error, RIFFLE_BAD_SETTING,
                   "'%.64s' is not a strategy: write stick:17, or stick:15/18 for hard and soft "
                   "hands, with totals from 1 to 21",
                   name);
}

void rf_name_stick(const struct strategy *strategy, char name[STRATEGY_NAME_SIZE])
{
    if (strategy->stick_hard == strategy->stick_soft)
        snprintf(name, STRATEGY_NAME_SIZE, "stick:%d", strategy->stick_hard);
    else
        snprintf(name, STRATEGY_NAME_SIZE, "stick:%d/%d", strategy->stick_hard,
                 strategy->stick_soft);
}
