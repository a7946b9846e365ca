/* What each legal card leads to, on numbered samples of the hidden cards. */
#pragma once

#include "core/moments.h"
#include "gongzhu/players/sampler.h"

/* A built-in player's view of how the cards lie, and of how the deal will go on. docs/gongzhu.md
 * gives each one's. */
struct adviser {
    enum kernel kernel;
    enum player_kind kind;
    riffle_gongzhu_view view;
    struct sampler sampler;
};

void rf_start_adviser(struct adviser *adviser, enum kernel kernel, enum player_kind kind,
                      riffle_gongzhu_view view);

/* Up to WIDE_PACKS samples. Each is a function of the seed and its number. */
void rf_draw_samples(struct adviser *adviser, uint64_t seed, uint64_t first, int count,
                     struct open_deal deals[]);

/* Fills in a column for each of the legal `cards`, from the lowest bit, with rf_score_outcomes. */
void rf_try_cards(const struct adviser *adviser, riffle_cards cards, const struct open_deal deals[],
                  int count, struct wide_column outcomes[]);

/* The policy plays up to WIDE_PACKS deals from their first leads, for the seat's outcomes. */
void rf_play_by_policy(enum kernel kernel, const struct deal_in_play deals[], int count, int seat,
                       struct wide_column *outcomes);

/* For the view of a whole hand, whose table has the first leader unless the rules name a card. It
 * fills in a column for each subset of the cards that the seat could expose, in the order of
 * subset_of. The samples are numbered as those of rf_draw_samples are. */
void rf_try_exposing(struct adviser *adviser, uint64_t seed, uint64_t first, int count,
                     struct wide_column outcomes[]);

/* The cards whose bits the number has, counting from the lowest. */
static inline riffle_cards subset_of(riffle_cards cards, int number)
{
    riffle_cards subset = 0;
    for (; cards; cards &= cards - 1, number /= 2)
        subset |= when(number % 2, lowest(cards));
    return subset;
}

/* The lowest of the legal cards that do just what this one does. */
static inline riffle_cards twin_of(riffle_cards distinct, riffle_cards card)
{
    return highest(distinct & (2 * card - 1));
}
