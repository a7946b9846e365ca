/* When the skilled players expose a card. */
#include "gongzhu/players/exposure.h"

#define FROM_FOUR                                                                                  \
    {                                                                                              \
        .length = { [4] = 1, 1, 1, 1 }                                                             \
    }
#define FROM_FIVE                                                                                  \
    {                                                                                              \
        .length = { [5] = 1, 1, 1 }                                                                \
    }
#define BY_LENGTH                                                                                  \
    {                                                                                              \
        {[0] = FROM_FOUR}, {[1] = FROM_FIVE}, {[2] = FROM_FOUR},                                   \
        {                                                                                          \
            [3] = FROM_FIVE                                                                        \
        }                                                                                          \
    }

const struct exposure_rule RF_EXPOSURE_BY_LENGTH = {{BY_LENGTH, BY_LENGTH}};

static int gain_of(const struct suit_weights weights[SUITS], riffle_cards hand)
{
    int gain = 0;
    for (int suit = 0; suit < SUITS; suit++) {
        const int length = count_cards(hand & RIFFLE_CARDS_IN(suit));
        gain += weights[suit].length[length < LONGEST_WEIGHED ? length : LONGEST_WEIGHED];
    }
    for (; hand; hand &= hand - 1)
        gain += weights[bit_of(hand) / SUIT_BITS].rank[bit_of(hand) % SUIT_BITS];
    return gain;
}

riffle_cards rf_skilled_exposure(const struct exposure_rule *rule, bool teams, riffle_cards hand)
{
    riffle_cards cards = 0;
    for (riffle_cards left = hand & EXPOSABLE_CARDS; left; left &= left - 1)
        if (gain_of(rule->of[teams][bit_of(left) / SUIT_BITS], hand) > 0)
            cards |= lowest(left);
    return cards;
}
