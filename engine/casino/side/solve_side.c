/* Enumerates the cards that settle a side bet. A shoe here may hold parts of cards. */
#include "casino/side/solve_side.h"

#include <math.h>
#include <stdlib.h>

struct mix {
    double of[RIFFLE_PACK_SIZE], count;
};

static struct mix fresh_mix(const struct casino_rules *rules)
{
    struct mix mix = {.count = shoe_of(rules).count};
    for (riffle_card card = 0; card < (riffle_card)RIFFLE_PACK_SIZE; card++)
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
    for (riffle_card card = 0; card < (riffle_card)RIFFLE_PACK_SIZE; card++)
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

/* A shoe leans by z when its cards' mean tag is z standard deviations below a fresh one's. */
enum { STEPS = 12 };
static const double LEAN_A_STEP = 0.04;

struct leaning {
    double mean, sd; /* of a card's tag */
    int least, most;
    double edge[2 * STEPS + 1]; /* of the likeliest whole shoe, from the least lean */
};

static struct leaning leaning_of(const struct casino_rules *rules, const struct side_bet *bet,
                                 const struct count_system *system)
{
    const struct mix fresh = fresh_mix(rules);
    struct leaning its = {.mean = (double)system->pivot / system->deck.count};
    for (riffle_card card = 0; card < (riffle_card)RIFFLE_PACK_SIZE; card++) {
        const int tag = tag_of_card(system, card);
        its.sd += fresh.of[card] * (tag - its.mean) * (tag - its.mean);
        its.least = tag < its.least ? tag : its.least;
        its.most = tag > its.most ? tag : its.most;
    }
    its.sd = sqrt(its.sd / fresh.count);
    for (int step = -STEPS; its.sd > 0 && step <= STEPS; step++) {
        struct mix mix = {0};
        for (riffle_card card = 0; card < (riffle_card)RIFFLE_PACK_SIZE; card++)
            mix.count += mix.of[card] =
                fresh.of[card] *
                fmax(1 - step * LEAN_A_STEP * (tag_of_card(system, card) - its.mean) / its.sd, 0);
        its.edge[STEPS + step] = rf_side_mean(bet, chances_in(rules, bet->kind, mix));
    }
    return its;
}

/* By a parabola through the nearest steps. Over all the leans of one depth, the edge is on average
 * a fresh shoe's; the likeliest shoes overshoot that by their bend, times half the lean's variance.
 */
static double edge_at(const struct leaning *leaning, double lean, double variance)
{
    const double steps = fmin(fmax(lean / LEAN_A_STEP, -STEPS), STEPS),
                 middle = fmin(fmax(round(steps), 1 - STEPS), STEPS - 1), x = steps - middle,
                 *edge = &leaning->edge[STEPS + (int)middle], bend = edge[1] + edge[-1] - 2 * *edge;
    return *edge + x * (edge[1] - edge[-1]) / 2 +
           (x * x - variance / LEAN_A_STEP / LEAN_A_STEP) * bend / 2;
}

/* The least by which two running counts of one depth can differ. */
static int spacing_of(const struct count_system *system)
{
    int spacing = 0;
    for (riffle_card card = 1; card < (riffle_card)RIFFLE_PACK_SIZE; card++) {
        for (int gap = abs(tag_of_card(system, card) - tag_of_card(system, 0)); gap;) {
            const int rest = spacing % gap;
            spacing = gap;
            gap = rest;
        }
    }
    return spacing;
}

/* At each depth the running count is taken to be normal, under a bell that needs no exp(). */
int rf_count_that_pays(const struct casino_rules *rules, const struct side_bet *bet,
                       const struct count_system *system)
{
    const struct leaning leaning = leaning_of(rules, bet, system);
    const int size = shoe_of(rules).count, spacing = spacing_of(system);
    double won[MAX_COUNTS] = {0}, sum = 0, most = 0;
    won[system->fresh - system->least] = rf_side_mean(bet, rf_side_chances(rules, bet->kind));
    for (int seen = 1; spacing && seen + rules->burn < usual_depth(rules) && seen < size - RANKS;
         seen++) {
        const double left = size - seen, sd = leaning.sd * sqrt(seen * left / size);
        const int lattice = seen * tag_of_card(system, 0), reach = (int)(5 * sd) + spacing;
        const int first =
            lattice + spacing * (int)floor((leaning.mean * seen - reach - lattice) / spacing);
        for (int tags = first; tags <= leaning.mean * seen + reach; tags += spacing) {
            if (tags < seen * leaning.least || tags > seen * leaning.most)
                continue;
            const double off = tags - leaning.mean * seen;
            double bell = fmax(1 - off * off / (sd * sd) / 128, 0);
            for (int i = 0; i < 6; i++)
                bell *= bell;
            const int count = whole_count(
                system, exact_count(system, system->start + tags, size - rules->burn - seen));
            won[count_bucket(system, count)] +=
                bell * spacing / (sd * sqrt(2 * M_PI)) *
                edge_at(&leaning, off / left / leaning.sd, seen / (size * left));
        }
    }
    int from = system->counts;
    for (int bucket = system->counts - 1; bucket >= 0; bucket--) {
        if ((sum += won[bucket]) > most) {
            most = sum;
            from = bucket;
        }
    }
    return system->least + from;
}
