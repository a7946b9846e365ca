/* When a seat draws, for a hand in each byte lane. */
#pragma once

#include "blackjack/hand_lanes.h"
#include "blackjack/strategy.h"

/* How the seats decide, from cheapest to most general. Only the last can keep a log. */
enum policy { ONE_LIMIT, HARD_AND_SOFT_LIMITS, LIMITS_BY_UP_CARD, ANY_CHART };

/* A seat draws on a hand that is less than its limit. */
struct limit_lanes {
    lanes hard, soft;
};

struct seat_rules {
    struct limit_lanes stick;
    int limits; /* of a chart, or 0 */
    struct limit by_up_card[MAX_LIMITS];
};

/* Returns the cheapest policy that can play the strategy. */
KERNEL_INLINE enum policy set_rules(const struct strategy *strategy, struct seat_rules *rules)
{
    const int hard = hand_worth(strategy->stick_hard), soft = hand_worth(strategy->stick_soft);
    rules->stick = (struct limit_lanes){lanes_of(hard), lanes_of(soft)};
    rules->limits = strategy->limits;
    for (int i = 0; i < strategy->limits; i++)
        for (int kind = HARD; kind <= SOFT; kind++)
            for (int up = 0; up < UP_CARD_SLOTS; up++)
                rules->by_up_card[i].of[kind][up] =
                    (uint8_t)hand_worth(strategy->limit[i].of[kind][up]);
    if (!strategy->limits)
        return hard == soft ? ONE_LIMIT : HARD_AND_SOFT_LIMITS;
    return strategy->limits == 1 ? LIMITS_BY_UP_CARD : ANY_CHART;
}

KERNEL_INLINE lanes against(const uint8_t row[UP_CARD_SLOTS], lanes up_card)
{
#ifdef LANES_HAVE_LOOKUP
    return lanes_lookup(row, up_card);
#else
    lanes found = {0};
    UNROLL
    for (int up = ACE; up <= TEN; up++)
        found = lanes_fill(flags_equal(up_card, lanes_of(up)), lanes_of(row[up]), found);
    return found;
#endif
}

KERNEL_INLINE struct limit_lanes limit_against(const struct limit *limit, lanes up_card)
{
    return (struct limit_lanes){against(limit->of[HARD], up_card),
                                against(limit->of[SOFT], up_card)};
}

KERNEL_INLINE flags is_under(lanes hand, const struct limit_lanes *limit)
{
    return flags_above(if_soft(hand, limit->soft, limit->hard), hand);
}
