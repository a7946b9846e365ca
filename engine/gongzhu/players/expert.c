/* A player that weighs deals of the hidden cards by the plays so far, and plays each of its choices
 * out on them with the policy. Choices drop out as they fall behind. */
#include "gongzhu/players/belief.h"
#include "gongzhu/players/policy.h"

#include <math.h>

/* These are in points, and were tuned by matches. */
enum {
    HOPELESS_GAP = 64,  /* behind the best merit, at which a card is not tried */
    POLICY_ERROR = 18,  /* the usual error of a gap between two merits */
    USUAL_SPREAD = 200, /* of a gap between two outcomes; it counts as one more sample */
    NO_MATTER = 1       /* a choice that can hardly be better by this much is dropped */
};

/* The chance, before any play, that the opponents play at random. To take skilled ones for random
 * costs far less than the reverse. */
static const double CHANCE_OF_RANDOM = 0.8;

/* Of the mean weight: lighter deals are thinned out. */
static const double LIGHT = 0.6;

enum { ROUND_DEALS = MOST_WEIGHED, PLAYS_A_DEALING = 8 }; /* the latter is its cost, as work */

struct trials {
    int count;
    riffle_cards card[HAND_SIZE];
    double prior[HAND_SIZE]; /* the policy's merit, in points */
    unsigned alive;          /* a bit for each choice that is still tried */
    double weight, squared_weight, sum[HAND_SIZE];
    double squared_gap[HAND_SIZE][HAND_SIZE]; /* between two choices' outcomes, weighted */
};

#define EACH_CHOICE(choice, choices)                                                               \
    for (unsigned left_##choice = (choices), (choice);                                             \
         left_##choice && ((choice) = (unsigned)__builtin_ctz(left_##choice), true);               \
         left_##choice &= left_##choice - 1)

/* The policy looks only at its own hand and at all the unseen cards together. */
static void list_choices(enum kernel kernel, const riffle_gongzhu_view *view, struct trials *trials)
{
    struct placed_deal deal = {.table = view->table};
    struct card_terms terms;
    deal.open.hands[view->seat] = view->hand;
    deal.open.hands[view->seat ^ 1] = WHOLE_PACK & ~view->table->played & ~view->hand;
    KERNEL_PICK(kernel, rf_describe_cards)(RF_POLICY_WEIGHTS, &deal, 1, &terms);
    const riffle_cards distinct = rf_distinct_choices(view);
    double best = -HUGE_VAL;
    for (riffle_cards left = view->legal; left; left &= left - 1) {
        const double prior = terms.merit[bit_of(left)] * (double)POINTS_A_NAT / MERIT_A_NAT;
        const int choice = (trials->count += (distinct & lowest(left)) != 0) - 1;
        if (!trials->card[choice] || prior > trials->prior[choice]) {
            trials->card[choice] = lowest(left);
            trials->prior[choice] = prior;
        }
        best = fmax(best, prior);
    }
    for (int choice = 0; choice < trials->count; choice++)
        trials->alive |= (unsigned)(trials->prior[choice] > best - HOPELESS_GAP) << choice;
}

/* A deal that is lighter than `least` is kept by lot, and then counts as that. */
static int thin_out(struct sampler *sampler, double least, int count, struct open_deal deals[],
                    double weights[])
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const bool is_kept = weights[i] > least * rf_sample_fraction(sampler);
        deals[kept] = deals[i];
        weights[kept] = fmax(weights[i], least);
        kept += is_kept;
    }
    return kept;
}

static void try_choices(enum kernel kernel, const riffle_gongzhu_view *view,
                        const struct open_deal deals[], const double weights[], int count,
                        struct trials *trials)
{
    struct placed_deal placed[SPAN_PACKS];
    struct span_piles piles;
    int16_t outcomes[SPAN_PACKS];
    int start[HAND_SIZE], total = 0;
    EACH_CHOICE (choice, trials->alive) {
        start[choice] = total;
        for (int i = 0; i < count; i++, total++) {
            placed[total] = (struct placed_deal){view->table, deals[i]};
            placed[total].open.card = trials->card[choice];
        }
    }
    KERNEL_PICK(kernel, rf_policy_out)(RF_POLICY_WEIGHTS, placed, total, &piles);
    rf_score_outcomes(kernel, view->table, view->seat, &piles, total, outcomes);
    for (int i = 0; i < count; i++) {
        trials->weight += weights[i];
        trials->squared_weight += weights[i] * weights[i];
        EACH_CHOICE (a, trials->alive) {
            trials->sum[a] += weights[i] * outcomes[start[a] + i];
            EACH_CHOICE (b, trials->alive & ((1U << a) - 1)) {
                const int gap = outcomes[start[a] + i] - outcomes[start[b] + i];
                trials->squared_gap[a][b] += weights[i] * (gap * gap);
            }
        }
    }
}

struct lead {
    double mean, variance;
};

/* Of a over b. The play-outs and the policy each count in proportion to their precision. */
static struct lead lead_of(const struct trials *trials, unsigned a, unsigned b)
{
    const double doubt = POLICY_ERROR * POLICY_ERROR,
                 samples = trials->weight * trials->weight / trials->squared_weight,
                 gap = (trials->sum[a] - trials->sum[b]) / trials->weight,
                 spread =
                     trials->squared_gap[a > b ? a : b][a > b ? b : a] / trials->weight - gap * gap,
                 variance = (spread + USUAL_SPREAD * USUAL_SPREAD / samples) / samples;
    const double share = doubt / (doubt + variance);
    return (struct lead){share * gap + (1 - share) * (trials->prior[a] - trials->prior[b]),
                         share * variance};
}

static unsigned best_choice(const struct trials *trials)
{
    unsigned best = (unsigned)__builtin_ctz(trials->alive);
    EACH_CHOICE (choice, trials->alive & (trials->alive - 1))
        best = lead_of(trials, choice, best).mean > 0 ? choice : best;
    return best;
}

static void drop_laggards(struct trials *trials)
{
    const unsigned best = best_choice(trials);
    EACH_CHOICE (choice, trials->alive & ~(1U << best)) {
        const struct lead lead = lead_of(trials, best, choice);
        if (lead.mean + NO_MATTER > 2 * sqrt(lead.variance))
            trials->alive ^= 1U << choice;
    }
}

riffle_cards rf_expert(enum kernel kernel, const riffle_gongzhu_view *view,
                       const struct player *player)
{
    struct trials trials = {0};
    struct sampler sampler;
    list_choices(kernel, view, &trials);
    if (trials.alive & (trials.alive - 1))
        rf_start_sampler(&sampler, view);
    const int plays = view->table->plays;
    double all_weight = 0, all_drawn = 0;
    /* Work is counted in plays, so that a move takes about as long at any stage. */
    for (int64_t work = 0;
         trials.alive & (trials.alive - 1) && work < (int64_t)player->samples * PACK_SIZE;) {
        if (must_stop(player->stop))
            return 0;
        struct open_deal deals[ROUND_DEALS];
        double weights[ROUND_DEALS];
        rf_draw_weighed(kernel, view, &sampler, CHANCE_OF_RANDOM, ROUND_DEALS, deals, weights);
        for (int i = 0; i < ROUND_DEALS; i++)
            all_weight += weights[i];
        all_drawn += ROUND_DEALS;
        const int kept = thin_out(&sampler, LIGHT * all_weight / all_drawn, ROUND_DEALS, deals,
                                  weights),
                  choices = __builtin_popcount(trials.alive), most = SPAN_PACKS / choices;
        for (int done = 0; done < kept; done += most)
            try_choices(kernel, view, deals + done, weights + done,
                        kept - done < most ? kept - done : most, &trials);
        work += ROUND_DEALS * (plays + PLAYS_A_DEALING) + kept * choices * (PACK_SIZE - plays);
        if (trials.weight > 0)
            drop_laggards(&trials);
    }
    return trials.card[best_choice(&trials)];
}
