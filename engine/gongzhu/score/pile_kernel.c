/* Scores piles in lanes. pile.c defines what they must score. */
#include "gongzhu/score/pile.h"
#include "lanes/lanes.h"

enum { PILES = LANES / 2 };

KERNEL_INLINE lanes16 equals(lanes16 piles, uint32_t pile)
{
    return (lanes16)lanes_opaque((lanes)(piles == lanes16_of(pile)));
}

KERNEL_INLINE lanes16 holds(lanes16 piles, uint32_t cards)
{
    return equals(piles & lanes16_of(cards), cards);
}

KERNEL_INLINE lanes16 where(lanes16 mask, int points, lanes16 otherwise)
{
    return (lanes16)lanes_select((lanes)mask, (lanes)lanes16_of((uint32_t)points),
                                 (lanes)otherwise);
}

KERNEL_INLINE uint32_t heart_cost(const struct scoring *rules, int bit)
{
    return bit < HEART_COUNT ? (uint32_t)-rules->heart[bit] : 0;
}

/* A heart from each byte of the pile is taken at a time. */
KERNEL_INLINE lanes16 heart_points(const struct scoring *rules, lanes16 piles)
{
    lanes16 points = {0};
    UNROLL
    for (int bit = 0; bit < 8; bit++) {
        const lanes16 costs = lanes16_of(heart_cost(rules, bit) | heart_cost(rules, bit + 8) << 8);
        points -= lanes_dot_pairs((lanes)(piles >> bit) & lanes_of(1), (lanes)costs);
    }
    return points;
}

KERNEL_INLINE lanes16 score_lanes(const struct scoring *rules, lanes16 piles)
{
    lanes16 points = heart_points(rules, piles);
    points = where(holds(piles, RIFFLE_PILE_HEARTS), ALL_HEARTS_POINTS, points);
    points += holds(piles, RIFFLE_PILE_PIG) & lanes16_of((uint32_t)PIG_POINTS);
    points += holds(piles, RIFFLE_PILE_SHEEP) & lanes16_of(SHEEP_POINTS);
    points += holds(piles, RIFFLE_PILE_DOUBLER) & points;
    points = where(equals(piles, RIFFLE_PILE_DOUBLER), LONE_DOUBLER_POINTS, points);
    points = where(equals(piles, WHOLE_DEAL & ~RIFFLE_PILE_DOUBLER), rules->slam, points);
    return where(equals(piles, WHOLE_DEAL), rules->full_house, points);
}

void KERNEL_BUILD(rf_score_piles)(const riffle_pile *piles, size_t count, riffle_scoring scoring,
                                  int16_t *scores)
{
    const struct scoring rules = *rf_scoring(scoring);
    size_t done = 0;
    for (; count - done >= PILES; done += PILES)
        lanes_store(&scores[done], (lanes)score_lanes(&rules, (lanes16)lanes_load(&piles[done])));
    if (done < count) {
        lanes16 last = {0};
        memcpy(&last, &piles[done], (count - done) * sizeof *piles);
        last = score_lanes(&rules, last);
        memcpy(&scores[done], &last, (count - done) * sizeof *scores);
    }
}

KERNEL_INLINE lanes16 doubled_by(lanes16 piles, uint32_t card, lanes16 points)
{
    return points + (holds(piles, card) & points);
}

KERNEL_INLINE lanes16 score_exposed(const struct scoring *rules, lanes16 piles, lanes16 exposed)
{
    const lanes16 hearts = where(holds(piles, RIFFLE_PILE_HEARTS), ALL_HEARTS_POINTS,
                                 heart_points(rules, piles)),
                  pig = where(equals(piles, WHOLE_DEAL), -PIG_POINTS,
                              holds(piles, RIFFLE_PILE_PIG) & lanes16_of((uint32_t)PIG_POINTS)),
                  sheep = holds(piles, RIFFLE_PILE_SHEEP) & lanes16_of(SHEEP_POINTS);
    lanes16 points = doubled_by(exposed, RIFFLE_PILE_ACE, hearts) +
                     doubled_by(exposed, RIFFLE_PILE_PIG, pig) +
                     doubled_by(exposed, RIFFLE_PILE_SHEEP, sheep);
    points = where(equals(piles, RIFFLE_PILE_DOUBLER), LONE_DOUBLER_POINTS,
                   doubled_by(piles, RIFFLE_PILE_DOUBLER, points));
    return doubled_by(piles & exposed, RIFFLE_PILE_DOUBLER, points);
}

void KERNEL_BUILD(rf_score_exposed)(const riffle_pile *piles, const riffle_pile *exposed,
                                    size_t count, int16_t *scores)
{
    const struct scoring rules = *rf_scoring(RIFFLE_SCORING_COMMON);
    for (size_t done = 0; done < count; done += PILES)
        lanes_store(&scores[done], (lanes)score_exposed(&rules, (lanes16)lanes_load(&piles[done]),
                                                        (lanes16)lanes_load(&exposed[done])));
}
