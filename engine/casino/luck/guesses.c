/* The guesses are the values of the moves on an infinite shoe, in the mix that is likeliest at each
 * count. They decide a result's bits, so they use only arithmetic that every machine rounds alike.
 */
#include "casino/luck/guesses.h"

#include <stdlib.h>

#define EACH_CARD(card) for (int(card) = ACE; (card) <= TEN; (card)++)

/* Past a shift this large, about a Hi-Lo count of 9, counts share one table. */
static const double MOST_SHIFT = 0.2;
/* A table for each count would guess a little better, but miss the cache more often. */
enum { COUNTS_A_TABLE = 3 };

/* Values are in bets. After a peek, they are given that the dealer has no natural. */
struct guesser {
    const struct moves *moves;
    struct exact_count count;
    double chance[TEN + 1];
    const struct guesses *guesses;
    int16_t *table;                                     /* or NULL, if only the value is wanted */
    double of_stake[FIRST_HAND - FIRST_STAKE][TEN + 1]; /* by up card */
    double of_node[MAX_NODES];
};

static void set_guesses(int16_t *guess, const double bets[TEN + 1], double scale)
{
    EACH_CARD (card) {
        const double parts = bets[card] * scale * GUESS_A_BET;
        const int rounded = (int)(parts + (parts < 0 ? -0.5 : 0.5));
        guess[card] = (int16_t)(rounded > MOST_GUESS    ? MOST_GUESS
                                : rounded < -MOST_GUESS ? -MOST_GUESS
                                                        : rounded);
    }
}

static double mean_of(const struct guesser *guesser, const double bets[TEN + 1])
{
    double mean = 0;
    EACH_CARD (card)
        mean += guesser->chance[card] * bets[card];
    return mean;
}

/* A peek's luck is taken when it is made, so the hole card's is that among the other cards. */
static void guess_stake(struct guesser *guesser, size_t stake)
{
    const struct moves *moves = guesser->moves;
    const struct casino_rules *rules = moves->strategy.rules;
    const bool follows_peek = rules->peeks && stake != node_of(moves->insurance);
    double against[FIRST_STAKE], bets[TEN + 1];
    for (size_t dealer = 0; dealer < DEALER_ENDS; dealer++)
        against[dealer] =
            (double)moves->payout[stake * NODE_SLOTS + HAS_ENDED + dealer] / units_a_bet(rules);
    for (int dealer = DEALER_ENDS; dealer < FIRST_STAKE; dealer++) {
        if (dealer >= moves->dealer_nodes && (dealer < BEFORE_HOLE || !rules->peeks))
            continue;
        double possible = 1, ruled_out = 0;
        EACH_CARD (card) {
            const size_t next = node_of(moves->node[dealer].next[card]);
            bets[card] = against[next];
            if (follows_peek && next == DEALER_NATURAL) {
                possible -= guesser->chance[card];
                ruled_out += guesser->chance[card] * bets[card];
            }
        }
        against[dealer] = (mean_of(guesser, bets) - ruled_out) / possible;
        if (guesser->table)
            set_guesses(guesser->table +
                            guesses_of_stake(guesser->guesses, (move)stake * NODE_SLOTS) +
                            (ptrdiff_t)dealer * NODE_SLOTS,
                        bets, 1 / possible);
    }
    const enum dealer_need need = need_of((move)stake * NODE_SLOTS);
    EACH_CARD (up)
        guesser->of_stake[stake - FIRST_STAKE][up] =
            against[node_of(moves->after[hole_card_move(need, (move)up) + NO_HOLE_CARD])];
}

static double value_of(const struct guesser *guesser, move its, int up)
{
    return node_of(its) < FIRST_HAND ? guesser->of_stake[node_of(its) - FIRST_STAKE][up]
                                     : guesser->of_node[node_of(its)];
}

/* Both hands of a split are taken to have the first one's chance of splitting again. */
static double guess_node(struct guesser *guesser, int number)
{
    const struct node *node = &guesser->moves->node[number];
    if (node->kind == IS_SPLIT)
        return value_of(guesser, node->next[SPLIT_STAKE], node->up) +
               (value_of(guesser, node->next[SPLIT_HAND], node->up) +
                value_of(guesser, node->next[WAITING_HAND], node->up));
    if (node->kind != DRAWS) {
        const int answer = node->is_perfect ? node->answer : answer_by_count(node, guesser->count);
        const bool insures = answer && node->decision == decision_number(INSURANCE);
        return value_of(guesser, node->next[answer], node->up) +
               (insures ? value_of(guesser, guesser->moves->insurance, ACE) : 0);
    }
    double bets[TEN + 1];
    EACH_CARD (card)
        bets[card] = value_of(guesser, node->next[card], node->up);
    if (guesser->table)
        set_guesses(guesser->table + (ptrdiff_t)number * NODE_SLOTS, bets, 1);
    return mean_of(guesser, bets);
}

/* Returns the value of a round. */
static double guess_all(struct guesser *guesser)
{
    const struct moves *moves = guesser->moves;
    for (size_t stake = FIRST_STAKE; stake < FIRST_HAND; stake++)
        if (moves->node[stake].kind == HAS_ENDED)
            guess_stake(guesser, stake);
    for (int number = FIRST_HAND; number < moves->nodes; number++)
        guesser->of_node[number] = guess_node(guesser, number);
    return guesser->of_node[node_of(moves->first_move)];
}

/* The tags of the cards left lean from those of a deck, by least squares. An unbalanced count does
 * not say how many cards are left, so half of them is assumed. */
static double likeliest_mix(const struct count_system *system, const struct casino_rules *rules,
                            int count, double chance[TEN + 1])
{
    const struct cards deck = deck_of(rules);
    const double mean = (double)system->pivot / deck.count,
                 halves =
                     2.0 * count - system->offset + (system->rounding == FLOORED && !system->pivot),
                 excess = system->pivot
                              ? (halves - system->pivot) * 2 / rules->decks + system->pivot
                              : halves;
    double squares = 0, shift = 0, sum = 0;
    EACH_CARD (card)
        squares += deck.of[card] * (system->tag[card] - mean) * (system->tag[card] - mean);
    EACH_CARD (card) {
        const double change = squares > 0 ? -excess * (system->tag[card] - mean) / squares : 0;
        sum += chance[card] = deck.of[card] * (change > -0.9 ? 1 + change : 0.1);
        shift += deck.of[card] * change * change / deck.count;
    }
    EACH_CARD (card)
        chance[card] /= sum;
    return shift;
}

static bool is_moderate(const struct casino_strategy *strategy, int bucket)
{
    return likeliest_mix(strategy->system, strategy->rules, strategy->system->least + bucket,
                         (double[TEN + 1]){0}) <= MOST_SHIFT * MOST_SHIFT;
}

/* Of a deck in which one `card` stands for a ten. */
static double value_with(struct guesser *guesser, int card)
{
    const struct cards deck = deck_of(guesser->moves->strategy.rules);
    EACH_CARD (value)
        guesser->chance[value] =
            (double)(deck.of[value] + (value == card) - (value == TEN)) / deck.count;
    return guess_all(guesser);
}

/* A card tilts each later round by its share of the cards then left. */
static void guess_drift(struct guesser *guesser, struct drift *drift)
{
    const double cards_a_hand = 2.72;
    const struct casino_rules *rules = guesser->moves->strategy.rules;
    const int size = shoe_of(rules).count, least_round = rules->burn + 2 * rules->players + 2;
    double reach[MAX_SHOE + 1] = {0};
    for (int t = usual_depth(rules) - 2; t >= 0; t--)
        reach[t] = reach[t + 1] + (t + 1 < least_round ? 0 : 1.0 / (size - t - 1));
    for (int t = 0; reach[t] > 0; t++)
        drift->reach[t] = (uint16_t)(MOST_REACH * reach[t] / reach[0]);
    drift->ranks = deck_of(rules).count / SUITS;
    guesser->count = (struct exact_count){0, 1};
    const double usual = value_with(guesser, TEN), scale = LUCK_A_BET * reach[0] / MOST_REACH *
                                                           SUITS / cards_a_hand /
                                                           (rules->players + 1);
    for (int card = ACE; card < TEN; card++)
        drift->effect[card] = (int32_t)(scale * (usual - value_with(guesser, card)));
}

struct guesses *rf_make_guesses(const struct moves *moves, riffle_error *error)
{
    const struct count_system *system = moves->strategy.system;
    int first = system->counts / 2, last = first;
    while (first >= COUNTS_A_TABLE && is_moderate(&moves->strategy, first - COUNTS_A_TABLE))
        first -= COUNTS_A_TABLE;
    while (last + COUNTS_A_TABLE < system->counts &&
           is_moderate(&moves->strategy, last + COUNTS_A_TABLE))
        last += COUNTS_A_TABLE;
    const uint32_t of_stakes = (uint32_t)moves->nodes * NODE_SLOTS,
                   size = of_stakes + (FIRST_HAND - FIRST_STAKE) * FIRST_STAKE * NODE_SLOTS,
                   tables = (uint32_t)(last - first) / COUNTS_A_TABLE + 1;
    const size_t row = sizeof(struct by_card);
    struct guesses *guesses =
        calloc(1, sizeof *guesses + row + (size_t)tables * size * sizeof(int16_t));
    struct guesser *guesser = calloc(1, sizeof *guesser);
    if (guesses && guesser) {
        guesses->guess = (int16_t *)((char *)(guesses + 1) + -(uintptr_t)(guesses + 1) % row);
        guesses->of_stakes = of_stakes;
        guesser->moves = moves;
        guesser->guesses = guesses;
        guess_drift(guesser, &guesses->drift);
        for (int bucket = 0; bucket < MAX_COUNTS; bucket++) {
            const int within = bucket < first  ? first
                               : bucket > last ? last
                                               : bucket,
                      table = (within - first + COUNTS_A_TABLE / 2) / COUNTS_A_TABLE,
                      its = first + table * COUNTS_A_TABLE;
            guesser->table = guesses->guess + (guesses->table[bucket] = (uint32_t)table * size);
            if (its != bucket)
                continue;
            guesser->count = (struct exact_count){system->least + bucket, 1};
            likeliest_mix(system, moves->strategy.rules, system->least + bucket, guesser->chance);
            guess_all(guesser);
        }
    } else {
        free(guesses);
        guesses = NULL;
        (void)rf_out_of_memory(error);
    }
    free(guesser);
    return guesses;
}
