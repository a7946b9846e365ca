/* Enumerates the cards that settle a side bet. A shoe here may hold parts of cards. */
#include "casino/side/solve_side.h"

#include "casino/luck/guesses.h"

#include <math.h>

struct mix {
    double of[RIFFLE_PACK_SIZE], count;
};

static struct mix fresh_mix(const struct casino_rules *rules)
{
    struct mix mix = {.count = shoe_of(rules).count};
    for (riffle_card card = 0; card < RIFFLE_PACK_SIZE; card++)
        mix.of[card] = copies_in_shoe(rules, card);
    return mix;
}

struct dealers_draws {
    struct dealer_rules rules;
    double left[TEN + 1], count;
    struct side_chances chances;
};

/* The players' cards are as likely to be any as the next ones are, so they change nothing. */
static void draw_for_dealer(struct dealers_draws *draws, struct hand hand, int cards, double chance)
{
    if (!dealer_hits(draws->rules, hand)) {
        draws->chances.of[rf_outcome_of_dealer(hand, cards)] += chance;
        return;
    }
    for (int value = ACE; value <= TEN; value++) {
        const double left = draws->left[value];
        draws->left[value] = left - 1;
        if (left > 0)
            draw_for_dealer(draws, hand_with(hand, value), cards + 1,
                            chance * left / (draws->count - cards));
        draws->left[value] = left;
    }
}

/* The cards are taken in the order of their fields, as far as the outcome needs. */
static void deal_side_card(const struct side_kind *kind, struct mix *mix, riffle_card cards[4],
                           int dealt, double chance, struct side_chances *chances)
{
    const int outcome = dealt < 2 + kind->heeds_up_card
                            ? WANTS_THIRD_CARD
                            : kind->outcome_of((struct side_cards){cards[0], cards[1], cards[2],
                                                                   dealt < 4 ? NOT_YET : cards[3]});
    if (outcome < SIDE_OUTCOMES) {
        chances->of[outcome] += chance;
        return;
    }
    for (riffle_card card = 0; dealt < 4 && card < RIFFLE_PACK_SIZE; card++) {
        const double left = mix->of[card];
        mix->of[card] = left - 1;
        cards[dealt] = card;
        if (left > 0)
            deal_side_card(kind, mix, cards, dealt + 1, chance * left / (mix->count - dealt),
                           chances);
        mix->of[card] = left;
    }
}

static struct side_chances chances_in(const struct casino_rules *rules,
                                      const struct side_kind *kind, struct mix mix)
{
    struct dealers_draws draws = {dealer_of(rules), .count = mix.count};
    for (riffle_card card = 0; card < RIFFLE_PACK_SIZE; card++)
        draws.left[value_of_card(card)] += mix.of[card];
    if (plays_dealer_out(kind))
        draw_for_dealer(&draws, (struct hand){0}, 0, 1);
    else
        deal_side_card(kind, &mix, (riffle_card[4]){0}, 0, 1, &draws.chances);
    return draws.chances;
}

struct side_chances rf_side_chances(const struct casino_rules *rules, const struct side_kind *kind)
{
    return chances_in(rules, kind, fresh_mix(rules));
}

double rf_side_mean(const struct side_bet *bet, struct side_chances chances)
{
    double mean = 0;
    for (int outcome = 0; outcome < SIDE_OUTCOMES; outcome++)
        mean += chances.of[outcome] * rf_side_payout(bet, outcome);
    return mean;
}

double rf_side_variance(const struct side_bet *bet, struct side_chances chances)
{
    const double mean = rf_side_mean(bet, chances);
    double variance = 0;
    for (int outcome = 0; outcome < SIDE_OUTCOMES; outcome++) {
        const double off = rf_side_payout(bet, outcome) - mean;
        variance += chances.of[outcome] * off * off;
    }
    return variance;
}

void rf_side_effects(const struct casino_rules *rules, const struct side_bet *bet,
                     double effect[RANKS + 1])
{
    const double fresh = rf_side_mean(bet, rf_side_chances(rules, bet->kind));
    for (int rank = ACE; rank <= RANKS; rank++) {
        double mean = copies_in_shoe(rules, (riffle_card)RIFFLE_CARD(0, rank)) ? 0 : NAN;
        for (int suit = 0; suit < SUITS && !isnan(mean); suit++) {
            struct mix mix = fresh_mix(rules);
            mix.of[RIFFLE_CARD(suit, rank)]--;
            mix.count--;
            mean += rf_side_mean(bet, chances_in(rules, bet->kind, mix)) / SUITS;
        }
        effect[rank] = (mean - fresh) * (shoe_of(rules).count - 1) / (deck_of(rules).count - 1);
    }
}

/* Of a whole shoe with the likeliest mix of cards at a count. */
static double mean_of_mix(const struct casino_rules *rules, const struct side_bet *bet,
                          const struct count_system *system, int count)
{
    struct mix mix = fresh_mix(rules);
    double chance[TEN + 1];
    rf_likeliest_mix(system, rules, count, chance);
    for (riffle_card card = 0; card < RIFFLE_PACK_SIZE; card++)
        mix.of[card] *=
            chance[value_of_card(card)] * mix.count / shoe_of(rules).of[value_of_card(card)];
    return rf_side_mean(bet, chances_in(rules, bet->kind, mix));
}

/* Over all the counts of a depth, the mean is the fresh shoe's. The likeliest mixes overshoot that
 * by their curvature, which is taken off here for the usual depth of a high count. */
static double mean_at_count(const struct casino_rules *rules, const struct side_bet *bet,
                            const struct count_system *system, int count)
{
    enum { STEP = 4 };
    double chance[TEN + 1], squares = 0; /* the same second difference, of the mixes' variances */
    const double size = shoe_of(rules).count, dealt = 2.0 / 3 * usual_depth(rules),
                 middle = mean_of_mix(rules, bet, system, count),
                 bend = mean_of_mix(rules, bet, system, count - STEP) +
                        mean_of_mix(rules, bet, system, count + STEP) - 2 * middle;
    for (int side = -1; side <= 1; side++)
        squares += (side ? 1 : -2) * rf_likeliest_mix(system, rules, count + side * STEP, chance);
    return squares > 0 ? middle - bend / squares * dealt / (size * (size - dealt)) : middle;
}

int rf_count_that_pays(const struct casino_rules *rules, const struct side_bet *bet,
                       const struct count_system *system)
{
    int count = system->fresh;
    while (count <= most_count(system) && !(mean_at_count(rules, bet, system, count) > 0))
        count++;
    while (count <= system->fresh && count > system->least &&
           mean_at_count(rules, bet, system, count - 1) > 0)
        count--;
    return count;
}
