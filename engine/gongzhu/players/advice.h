/* What each legal card leads to, on numbered samples of the hidden cards. */
#pragma once

#include "core/moments.h"
#include "gongzhu/players/sampler.h"

/* A built-in player's view of how the cards lie, and of how the deal will go on.
 *
 *   expert     one of several deals that fit, drawn by weight; all are skilled, and the policy
 * plays on search     any deal that fits; heuristic plays on, but for the opponents in three
 * samples of four heuristic  any deal that fits; all play on as it does random     the same */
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

/* The lowest of the legal cards that do just what this one does. */
static inline riffle_cards twin_of(riffle_cards distinct, riffle_cards card)
{
    return highest(distinct & (2 * card - 1));
}
