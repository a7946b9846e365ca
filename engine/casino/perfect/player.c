/* Most choices are clear from their values on an endless shoe of the unseen cards, which the moves
 * give in a microsecond. Only the close ones go to the solver. */
#include "casino/perfect/player.h"

#include "casino/perfect/analyser.h"

#include <math.h>
#include <string.h>

struct cards rf_unseen_from(const struct shoes *shoes, cursor at, const struct hidden_cards *hidden)
{
    if (position_of(at) > shoes->size)
        return (struct cards){0};
    struct cards unseen = {.count = shoes->burn + shoes->size - position_of(at)};
    for (int t = 0; t < shoes->burn; t++)
        unseen.of[shoes->value[t][lane_of(at)]]++;
    for (; position_of(at) < shoes->size; at += NEXT_CARD)
        unseen.of[dealt_card(shoes, at)]++;
    for (int i = 0; i < hidden->count; i++)
        unseen = with_cards(unseen, (int)dealt_card(shoes, hidden->at[i]), 1);
    return unseen;
}

/* Values are in units. After a peek, they are given that the dealer has no natural. */
struct estimator {
    const struct moves *moves;
    double chance[TEN + 1];
    double dealer[FIRST_STAKE]; /* the chance of coming to each of the dealer's nodes */
    uint64_t is_known[MAX_NODES / 64 + 1];
    double value[MAX_NODES];
};

static void spread_dealer(struct estimator *estimator, size_t node, double chance)
{
    const move *next = estimator->moves->node[node].next;
    for (int card = ACE; card <= TEN; card++)
        estimator->dealer[node_of(next[card])] += chance * estimator->chance[card];
}

static void start_estimates(struct estimator *estimator, const struct seen_hand *seen)
{
    const struct moves *moves = estimator->moves;
    const bool has_peeked = moves->strategy.rules->peeks && may_be_natural(seen->up);
    const int holes = seen->unseen.count - has_peeked * seen->unseen.of[ACE + TEN - seen->up];
    memset(estimator->is_known, 0, ((size_t)moves->nodes / 64 + 1) * sizeof(uint64_t));
    memset(estimator->dealer, 0, sizeof estimator->dealer);
    for (int card = ACE; card <= TEN; card++)
        estimator->chance[card] = (double)seen->unseen.of[card] / seen->unseen.count;
    spread_dealer(estimator, node_of(hole_card_move(NEEDS_DEALERS_TOTAL, (move)seen->up)),
                  holes ? (double)seen->unseen.count / holes : 0);
    estimator->dealer[DEALER_NATURAL] *= !has_peeked;
    for (size_t node = (size_t)moves->dealer_nodes - 1; node >= DEALER_ENDS; node--)
        if (estimator->dealer[node] > 0)
            spread_dealer(estimator, node, estimator->dealer[node]);
}

static double work_out(struct estimator *estimator, move its);

static inline double estimate(struct estimator *estimator, move its)
{
    const size_t node = node_of(its);
    return estimator->is_known[node / 64] >> node % 64 & 1 ? estimator->value[node]
                                                           : work_out(estimator, its);
}

static double work_out(struct estimator *estimator, move its)
{
    const size_t node = node_of(its);
    const move *next = estimator->moves->node[node].next;
    double value = 0;
    switch (kind_of(its)) {
    case HAS_ENDED:
        for (size_t end = 0; end < DEALER_ENDS; end++)
            value += estimator->dealer[end] * estimator->moves->payout[its + end];
        break;
    case DRAWS:
        for (int card = ACE; card <= TEN; card++)
            value += estimator->chance[card] * estimate(estimator, next[card]);
        break;
    case IS_SPLIT:
        value = estimate(estimator, next[SPLIT_STAKE]) + estimate(estimator, next[SPLIT_HAND]) +
                estimate(estimator, next[WAITING_HAND]);
        break;
    default:
        value = -INFINITY;
        for (enum action action = STANDS; action < ACTIONS; action++)
            if (next[action] && estimate(estimator, next[action]) > value)
                value = estimate(estimator, next[action]);
    }
    estimator->is_known[node / 64] |= UINT64_C(1) << node % 64;
    return estimator->value[node] = value;
}

/* In units. An estimate's error falls with the cards, and grows with the hands of a split.
 * docs/perfect.md gives what is lost by this margin. */
static double margin_for(const struct casino_rules *rules, const struct seen_hand *seen)
{
    const double cards = seen->unseen.count,
                 hands = pair_in(seen->hand) && rules->max_hands > 4 ? rules->max_hands / 2.0 : 1;
    return (0.5 + 50 / cards) / cards * hands * units_a_bet(rules);
}

/* Returns a bit for each way on that might be the best, and says which seems to be. */
static unsigned find_close(const struct moves *moves, const struct node *fork,
                           const struct seen_hand *seen, int *best)
{
    const double margin = margin_for(moves->strategy.rules, seen);
    struct estimator estimator; /* too large to clear */
    double values[ACTIONS];
    estimator.moves = moves;
    start_estimates(&estimator, seen);
    *best = 0;
    for (int way = 0; way < ACTIONS; way++) {
        values[way] = fork->next[way] ? estimate(&estimator, fork->next[way]) : -INFINITY;
        *best = values[way] > values[*best] ? way : *best;
    }
    unsigned ways = 0;
    for (int way = 0; way < ACTIONS; way++)
        ways |= (unsigned)(values[way] > values[*best] - margin) << way;
    return ways;
}

/* In units, times the unseen cards. */
static int worth_of_insurance(const struct casino_rules *rules, const struct cards *unseen)
{
    return unseen->of[TEN] * insurance_payout(rules, DEALER_NATURAL) +
           (unseen->count - unseen->of[TEN]) * insurance_payout(rules, DEALER_17);
}

int rf_perfect_answer(const struct shoes *shoes, const struct moves *moves, const struct node *fork,
                      cursor next, const struct hidden_cards *hidden)
{
    const struct casino_rules *rules = moves->strategy.rules;
    const struct seen_hand seen = {fork->hand, fork->up, rf_unseen_from(shoes, next, hidden)};
    if (fork->decision == decision_number(INSURANCE))
        return worth_of_insurance(rules, &seen.unseen) > 0;
    if (!rf_can_finish(&seen.unseen, seen.hand.hard_total + seen.up, 1))
        return fork->answer;
    int best;
    const unsigned close = find_close(moves, fork, &seen, &best);
    const unsigned actions =
        fork->kind == ASKS_EARLY ? rf_legal_actions(rules, seen.hand, seen.up) : close;
    if (close == 1U << best ||
        (allows(actions, SPLITS) && !rf_can_finish(&seen.unseen, seen.hand.first + seen.up,
                                                   rules->max_hands + 1 - seen.hand.hands)))
        return best;
    const enum action action = rf_choose_action(shoes->analyser->valuer, &seen, actions);
    return fork->kind == ASKS_EARLY ? action == SURRENDERS : (int)action;
}

const struct node *rf_fork_in(const struct moves *moves, const struct round *round)
{
    const struct node wanted = rf_perfect_fork(
        moves->strategy.rules, round->hand, round->phase == TAKES_TURNS ? ASKS : ASKS_EARLY,
        round->phase == OFFERS_INSURANCE ? decision_number(INSURANCE) : NO_DECISION);
    const struct node *node = &moves->node[FIRST_HAND];
    while (!node->is_perfect || node->kind != wanted.kind || node->up != round->up ||
           node->decision != wanted.decision ||
           memcmp(&node->hand, &wanted.hand, sizeof wanted.hand) != 0)
        node++;
    return node;
}

/* In bets. It is taken after the hand's own two cards have been seen. */
static double expected_insurance(const struct casino_rules *rules, const struct cards *shoe)
{
    const int tens = shoe->of[TEN], others = shoe->count - 1 - tens;
    const int ways[] = {others * (others - 1), 2 * tens * others, tens * (tens - 1)};
    double sum = 0;
    for (int held = 0; held < COUNT_OF(ways); held++) {
        const struct cards unseen = {.of[TEN] = tens - held, .count = shoe->count - 3};
        sum += ways[held] * fmax(worth_of_insurance(rules, &unseen), 0);
    }
    for (int card = 0; card < 4; card++)
        sum /= shoe->count - card;
    return sum * shoe->of[ACE] / units_a_bet(rules);
}

/* Near its end a shoe might not last a round of many hands, or even of one. Then it is valued
 * with fewer, or as a fresh one. */
static double value_last_cards(struct valuer *valuer, struct cards *shoe)
{
    int hands = valuer->rules->max_hands;
    while (hands && !rf_can_finish(shoe, 0, hands))
        hands--;
    *shoe = hands ? *shoe : shoe_of(valuer->rules);
    return rf_value_shoe(valuer, *shoe, hands ? hands : valuer->rules->max_hands);
}

/* It may change the shoes. */
static void find_counts(struct analyser *analyser, struct cards shoes[], int count, int counts[])
{
    double expectations[SHOE_LANES];
    rf_find_expectations(analyser, shoes, count, expectations);
    for (int i = 0; i < count; i++) {
        if (isnan(expectations[i]))
            expectations[i] = value_last_cards(analyser->valuer, &shoes[i]);
        expectations[i] += expected_insurance(analyser->valuer->rules, &shoes[i]);
        counts[i] = (int)floor(expectations[i] * PERFECT_COUNTS_A_BET);
    }
}

bool rf_solve_fresh_count(const struct casino_rules *rules, struct count_system *system,
                          riffle_error *error)
{
    enum kernel kernel;
    rf_choose_kernel(NULL, &kernel, NULL);
    struct analyser *analyser = rf_new_analyser(rules, kernel, true, NULL, error);
    if (!analyser)
        return false;
    find_counts(analyser, (struct cards[]){shoe_of(rules)}, 1, &system->fresh);
    system->fresh = system->least + count_bucket(system, system->fresh);
    rf_free_analyser(analyser);
    return true;
}

void rf_count_perfectly(struct shoes *shoes, const cursor starts[], int count, cursor cut)
{
    struct cards unseen[SHOE_LANES] = {0};
    int number[SHOE_LANES], counts[SHOE_LANES], kinds = 0;
    for (int i = 0; i < count; i++) {
        if (starts[i] >= cut)
            continue;
        /* Before their first rounds, all the shoes are alike. */
        unseen[kinds] = rf_unseen_from(shoes, starts[i], &(struct hidden_cards){0});
        kinds += !kinds || memcmp(&unseen[kinds], &unseen[kinds - 1], sizeof *unseen) != 0;
        number[i] = kinds - 1;
    }
    find_counts(shoes->analyser, unseen, kinds, counts);
    for (int i = 0; i < count; i++)
        if (starts[i] < cut)
            shoes->bucket[position_of(starts[i])][lane_of(starts[i])] =
                (uint8_t)count_bucket(shoes->system, counts[number[i]]);
}
