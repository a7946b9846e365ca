/* The guesses are the values of an infinite shoe, in the mix that is likeliest at each count. They
 * decide a result's bits, so they use only arithmetic that every machine rounds alike. */
#include "casino/luck/guesses.h"

#define EACH_CARD(card) for (int(card) = ACE; (card) <= TEN; (card)++)

/* Past a shift this large, about a Hi-Lo count of 9, counts share one table. */
static const double MOST_SHIFT = 0.2;

struct guesser {
    const struct casino_strategy *strategy;
    struct counter counter;
    struct by_card *table;
    double chance[CARDS];

    /* In bets. A hole card of 0 is one that is still to come. */
    double against[DRAWING_HANDS][STAKES]; /* a dealer who must draw */
    double staked[CARDS][CARDS][STAKES];   /* by up card and hole card */
    double dealt[CARDS][CARDS][CARDS];     /* by up, first and second card */
};

/* The values of the hands that face one up card and hole card. */
struct facing {
    int up, hole;
    double hit[DRAWING_HANDS], doubled[DRAWING_HANDS], split[CARDS];
};

/* What is played against one up card. */
struct plays {
    enum action drawn[DRAWING_HANDS], dealt[CARDS][CARDS], after_split[CARDS][CARDS];
};

static void set_guess(struct guesser *guesser, int slot, int card, double bets)
{
    const int rounded = (int)(bets * GUESS_A_BET + (bets < 0 ? -0.5 : 0.5));
    guesser->table[slot].of[card] = (int16_t)(rounded > MOST_GUESS    ? MOST_GUESS
                                              : rounded < -MOST_GUESS ? -MOST_GUESS
                                                                      : rounded);
}

/* Returns the card's share of the mean. */
static double guess(struct guesser *guesser, int slot, int card, double bets)
{
    set_guess(guesser, slot, card, bets);
    return guesser->chance[card] * bets;
}

/* So that a hand comes after all that it can become: hard 20 to 11, the soft ones, then the rest.
 */
static struct hand hand_in_order(int place)
{
    enum { FROM_11 = 10, SOFT_HANDS = DRAWING_HANDS - HARD_DRAWING_HANDS };
    return place < FROM_11                ? (struct hand){20 - place, false}
           : place < FROM_11 + SOFT_HANDS ? (struct hand){20 - place, true}
                                          : (struct hand){20 + SOFT_HANDS - place, false};
}

static double stake_against(const struct guesser *guesser, int stake, struct hand dealer,
                            bool has_natural)
{
    const struct casino_rules *rules = guesser->strategy->rules;
    if (stake == CHARLIE_STAKE)
        return has_natural ? -1 : 1;
    if (stake >= NATURAL_STAKE)
        return stake == NATURAL_STAKE       ? has_natural ? 0 : (double)rules->pays / rules->per
               : stake == SURRENDERED_STAKE ? -0.5
                                            : -bets_of(stake);
    if (dealer_draws(rules, dealer))
        return guesser->against[drawing_hand_number(dealer)][stake];
    if (has_natural && rules->takes_first_bet_only)
        return -1;
    return bets_of(stake) * (has_natural ? -1 : showdown(total_of(stake), hand_value(dealer)));
}

static void guess_dealer(struct guesser *guesser, int stake)
{
    for (int place = 0; place < DRAWING_HANDS; place++) {
        const struct hand hand = hand_in_order(place);
        double mean = 0;
        EACH_CARD (card)
            mean += guess(guesser, dealing(hand) + stake, card,
                          stake_against(guesser, stake, hand_with(hand, card), false));
        guesser->against[drawing_hand_number(hand)][stake] = mean;
    }
    EACH_CARD (up) {
        double mean = 0;
        EACH_CARD (hole) {
            const double bets = guesser->staked[up][hole][stake] =
                stake_against(guesser, stake, hand_of(up, hole), is_natural(up, hole));
            set_guess(guesser, late_hole(up, false) + stake, hole, bets);
            mean += guess(guesser, late_hole(up, true) + stake, hole, bets);
        }
        guesser->staked[up][0][stake] = mean;
    }
}

static double value_of(const struct guesser *guesser, const struct facing *facing, struct hand hand,
                       enum action action)
{
    switch (action) {
    case HITS:
        return facing->hit[drawing_hand_number(hand)];
    case DOUBLES:
        return facing->doubled[drawing_hand_number(hand)];
    case SPLITS:
        return 2 * facing->split[hand.hard_total / 2];
    case SURRENDERS:
        return -0.5;
    default:
        return guesser->staked[facing->up][facing->hole][stake_of(hand_value(hand), false)];
    }
}

static void guess_draws(struct guesser *guesser, const struct plays *plays, struct facing *facing)
{
    const int up = facing->up, hole = facing->hole;
    for (int place = 0; place < DRAWING_HANDS; place++) {
        const struct hand before = hand_in_order(place);
        double hit = 0, doubled = 0;
        EACH_CARD (card) {
            const struct hand hand = hand_with(before, card);
            const enum action next =
                hand_value(hand) < BEST_TOTAL ? plays->drawn[drawing_hand_number(hand)] : STANDS;
            hit += guess(guesser, hitting(up, before, false) + hole, card,
                         value_of(guesser, facing, hand, next));
            doubled += guess(guesser, hitting(up, before, true) + hole, card,
                             guesser->staked[up][hole][stake_of(hand_value(hand), true)]);
        }
        facing->hit[drawing_hand_number(before)] = hit;
        facing->doubled[drawing_hand_number(before)] = doubled;
        set_guess(guesser, hitting(up, before, false) + BY_HOLE, hole, hit);
        set_guess(guesser, hitting(up, before, true) + BY_HOLE, hole, doubled);
    }
}

/* A hand that is split again is taken for two that are not. */
static void guess_split(struct guesser *guesser, const struct plays *plays, struct facing *facing,
                        int pair)
{
    double value[CARDS], once = 0, mean = 0;
    EACH_CARD (card) {
        value[card] =
            value_of(guesser, facing, hand_of(pair, card), plays->after_split[pair][card]);
        once += guesser->chance[card] * value[card];
    }
    if (most_hands(guesser->strategy->rules, pair) > 2)
        value[pair] = 2 * once;
    EACH_CARD (card)
        mean += guess(guesser, splitting(facing->up, pair) + facing->hole, card, value[card]);
    facing->split[pair] = mean;
    set_guess(guesser, splitting(facing->up, pair) + BY_HOLE, facing->hole, 2 * mean);
}

static void guess_two_cards(struct guesser *guesser, const struct plays *plays,
                            const struct facing *facing, int first)
{
    const int up = facing->up, hole = facing->hole;
    EACH_CARD (second) {
        const double bets =
            is_natural(first, second) ? guesser->staked[up][hole][NATURAL_STAKE]
            : is_natural(up, hole)
                ? -1
                : value_of(guesser, facing, hand_of(first, second), plays->dealt[first][second]);
        guesser->dealt[up][first][second] +=
            hole ? guess(guesser, opening(up, first) + second, hole, bets) : bets;
    }
}

static void find_plays(const struct guesser *guesser, int up, struct plays *plays)
{
    const struct casino_strategy *strategy = guesser->strategy;
    const struct casino_rules *rules = strategy->rules;
    for (int number = 0; number < DRAWING_HANDS; number++)
        plays->drawn[number] =
            rf_decide(strategy, &guesser->counter, (struct choice){drawing_hand(number), .up = up});
    EACH_CARD (first) {
        EACH_CARD (second) {
            plays->dealt[first][second] =
                rf_decide(strategy, &guesser->counter, choice_after_peek(rules, first, second, up));
            plays->after_split[first][second] =
                must_stand_after_split(rules, first)
                    ? STANDS
                    : rf_decide(strategy, &guesser->counter,
                                choice_after_split(rules, first, second, up));
        }
    }
}

static void guess_against(struct guesser *guesser, int up)
{
    const bool peeks = guesser->strategy->rules->peeks;
    struct plays plays;
    find_plays(guesser, up, &plays);
    for (int hole = peeks; hole <= peeks * TEN; hole++) {
        struct facing facing = {up, .hole = hole};
        guess_draws(guesser, &plays, &facing);
        EACH_CARD (first) {
            guess_split(guesser, &plays, &facing, first);
            guess_two_cards(guesser, &plays, &facing, first);
        }
    }
}

/* Returns the value of a round. */
static double guess_deal(struct guesser *guesser)
{
    const struct casino_strategy *strategy = guesser->strategy;
    double insurance = 0, mean = 0;
    EACH_CARD (hole)
        insurance += guess(guesser, INSURING, hole, hole == TEN ? 1 : -0.5);
    insurance *= rf_insures(strategy, &guesser->counter);
    EACH_CARD (first) {
        double of_first = 0;
        EACH_CARD (up) {
            double of_both = up == ACE ? insurance : 0;
            EACH_CARD (second) {
                const bool surrenders =
                    may_surrender_early(strategy->rules, up) &&
                    rf_surrenders(strategy, &guesser->counter,
                                  choice_as_dealt(strategy->rules, first, second, up));
                of_both += guess(guesser, opening(up, first), second,
                                 surrenders ? -0.5 : guesser->dealt[up][first][second]);
            }
            of_first += guess(guesser, BEFORE_UP_CARD + first, up, of_both);
        }
        mean += guess(guesser, BEFORE_FIRST_CARD, first, of_first);
    }
    return mean;
}

/* How far the tags of the cards left lean from those of a deck, by least squares. An unbalanced
 * count does not say how many cards are left, so half of them is assumed. Returns the spread of
 * the relative changes. */
static double find_chances(const struct casino_strategy *strategy, int count, double chance[CARDS])
{
    const struct count_system *system = strategy->system;
    const struct cards deck = full_shoe(1);
    const double mean = (double)system->pivot / deck.count,
                 halves =
                     2.0 * count - system->offset + (system->rounding == FLOORED && !system->pivot),
                 excess = system->pivot ? (halves - system->pivot) * 2 / strategy->rules->decks +
                                              system->pivot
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

/* Returns the value of a round. */
static double fill_table(struct guesser guesser)
{
    for (int stake = 0; stake < STAKES; stake++)
        guess_dealer(&guesser, stake);
    EACH_CARD (up)
        guess_against(&guesser, up);
    return guess_deal(&guesser);
}

/* Of a deck in which one `card` stands for a ten. */
static double value_with(const struct casino_strategy *strategy, int card, struct by_card *scratch)
{
    struct guesser guesser = {strategy, .counter.exact = {0, 1}, .table = scratch};
    const struct cards deck = full_shoe(1);
    EACH_CARD (value)
        guesser.chance[value] =
            (double)(deck.of[value] + (value == card) - (value == TEN)) / deck.count;
    return fill_table(guesser);
}

/* A card tilts each later round by its share of the cards then left. */
static void guess_drift(const struct casino_strategy *strategy, struct by_card *scratch,
                        struct drift *drift)
{
    const double cards_a_hand = 2.72;
    const struct casino_rules *rules = strategy->rules;
    const int size = rules->decks * PACK_SIZE, least_round = rules->burn + 2 * rules->players + 2;
    double reach[MAX_SHOE + 1] = {0};
    for (int t = rules->cut - 2; t >= 0; t--)
        reach[t] = reach[t + 1] + (t + 1 < least_round ? 0 : 1.0 / (size - t - 1));
    for (int t = 0; reach[t] > 0; t++)
        drift->reach[t] = (uint16_t)(MOST_REACH * reach[t] / reach[0]);
    const double usual = value_with(strategy, TEN, scratch),
                 scale = LUCK_A_BET * reach[0] / MOST_REACH * PACK_SIZE / RANKS / cards_a_hand /
                         (rules->players + 1);
    for (int card = ACE; card < TEN; card++)
        drift->effect[card] = (int32_t)(scale * (usual - value_with(strategy, card, scratch)));
}

struct guesses *rf_new_guesses(const struct casino_rules *rules, int tables, riffle_error *error)
{
    struct guesses *guesses =
        rf_allocate(sizeof *guesses + (size_t)tables * sizeof *guesses->table, error);
    for (int t = 0, left = rules->decks * PACK_SIZE; guesses && left; t++, left--) {
        guesses->weight[t].of_one = 0x10001 * (uint32_t)weight_among(left);
        guesses->weight[t].of_all = guesses->weight[t].of_one * (uint32_t)(left - 1);
    }
    return guesses;
}

struct guesses *rf_make_guesses(const struct casino_strategy *strategy, riffle_error *error)
{
    const struct count_system *system = strategy->system;
    int first = system->counts / 2, last = first;
    for (int bucket = 0; bucket < system->counts; bucket++) {
        if (find_chances(strategy, system->least + bucket, (double[CARDS]){0}) >
            MOST_SHIFT * MOST_SHIFT)
            continue;
        first = bucket < first ? bucket : first;
        last = bucket > last ? bucket : last;
    }
    const int tables = last - first + 1;
    struct guesses *guesses = rf_new_guesses(strategy->rules, tables, error);
    if (!guesses)
        return NULL;
    guess_drift(strategy, guesses->table[0], &guesses->drift);
    for (int i = 0; i < tables; i++) {
        const int count = system->least + first + i;
        struct guesser guesser = {strategy, .counter.exact = {count, 1},
                                  .table = guesses->table[i]};
        find_chances(strategy, count, guesser.chance);
        fill_table(guesser);
    }
    for (int bucket = 0; bucket < MAX_COUNTS; bucket++)
        guesses->by_bucket[bucket] = guesses->table[bucket < first  ? 0
                                                    : bucket > last ? tables - 1
                                                                    : bucket - first];
    return guesses;
}
