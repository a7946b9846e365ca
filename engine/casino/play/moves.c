/* Compiles a strategy's moves: it follows every hand that can come about, and merges those that
 * behave alike. */
#include "casino/play/moves.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { NODE_BITS = 15, KNOWN_BITS = 13 };

struct compiler {
    struct moves *moves;
    struct move_options options;
    int most_cards; /* that the rules or the chart tell apart */
    int *numbered;  /* the count of the nodes that are being made */
    uint16_t by_hash[1 << NODE_BITS];

    int up;
    struct known {
        uint64_t hand;
        move move;
    } known[1 << KNOWN_BITS]; /* against that up card */
};

static size_t hash_of(const void *bytes, size_t size, int bits)
{
    uint64_t hash = 0;
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)bytes + at, sizeof word);
        hash = (hash + word) * 0x9E3779B97F4A7C15;
    }
    return hash >> (64 - bits);
}

/* A card of 0 lies past those that were dealt, and ends any walk: at an end or a stake that is made
 * before any other node of its sort. */
static move add_node(struct moves *moves, int number, struct node node)
{
    const move its = (move)number * NODE_SLOTS + node.kind;
    moves->node[number] = node;
    for (move card = ACE; card <= TEN; card++)
        moves->after[its + card] = node.kind == DRAWS ? node.next[card] : its;
    moves->after[its + NO_HOLE_CARD] = its;
    moves->after[its] =
        node.kind == DRAWS ? (number < FIRST_STAKE ? HAS_ENDED : moves->insurance) : its;
    for (move pair = 0; pair < PAIR_RADIX * PAIR_RADIX; pair++) {
        const move first = moves->after[its + pair / PAIR_RADIX];
        moves->leap[number][pair] =
            (uint16_t)(node_of(moves->after[first + pair % PAIR_RADIX]) * LEAP_A_NODE +
                       (kind_of(its) == DRAWS) + (kind_of(first) == DRAWS));
    }
    moves->asks |= node.kind == ASKS;
    moves->asks_early |= node.kind == ASKS_EARLY;
    return its;
}

static move find_node(struct compiler *compiler, struct node node)
{
    struct moves *moves = compiler->moves;
    if (compiler->options.keeps_up_cards_apart || node.is_perfect)
        node.up = (uint8_t)compiler->up;
    for (size_t at = hash_of(&node, sizeof node, NODE_BITS);; at = (at + 1) % (1 << NODE_BITS)) {
        uint16_t *number = &compiler->by_hash[at];
        if (!*number) {
            assert(*compiler->numbered < MAX_NODES - (TEN + 1) * (TEN + 1));
            *number = (uint16_t)(*compiler->numbered)++;
            return add_node(moves, *number, node);
        }
        if (memcmp(&moves->node[*number], &node, sizeof node) == 0)
            return (move)*number * NODE_SLOTS + node.kind;
    }
}

/* `known` has the hands of two cards or more. */
static move compile_dealer(struct compiler *compiler, enum dealer_need need, struct hand hand,
                           int cards, move known[2][BEST_TOTAL + 1])
{
    const struct casino_rules *rules = compiler->moves->strategy.rules;
    if (!rf_dealer_draws(rules, need, hand, cards))
        return NODE_SLOTS * dealer_end_of(dealer_of(rules), hand, cards) + HAS_ENDED;
    move *its = cards > 1 ? &known[hand_is_soft(hand)][hand.hard_total] : &(move){0};
    struct node node = {.kind = DRAWS};
    for (int card = ACE; !*its && card <= TEN; card++)
        node.next[card] = compile_dealer(compiler, need, hand_with(hand, card), cards + 1, known);
    return *its ? *its : (*its = find_node(compiler, node));
}

static void compile_dealers(struct compiler *compiler)
{
    struct moves *moves = compiler->moves;
    move known[2][BEST_TOTAL + 1] = {0};
    compiler->numbered = &moves->dealer_nodes;
    while (moves->dealer_nodes < DEALER_ENDS)
        add_node(moves, moves->dealer_nodes++, (struct node){.kind = HAS_ENDED});
    for (enum dealer_need need = 0; need < DEALER_NEEDS; need++) {
        for (int up = ACE; up <= TEN; up++) {
            const move its = compile_dealer(compiler, need, hand_with((struct hand){0}, up), 1,
                                            known),
                       start = hole_card_move(need, (move)up);
            add_node(moves, (int)node_of(start), moves->node[node_of(its)]);
            moves->after[start + NO_HOLE_CARD] = its;
        }
    }
    assert(moves->dealer_nodes <= BEFORE_HOLE);
}

static move find_stake(struct moves *moves, const ending endings[DEALER_ENDS],
                       const int8_t payouts[DEALER_ENDS], enum dealer_need need)
{
    const int first = FIRST_STAKE + (int)need * STAKES_A_NEED;
    for (int number = first; number < first + moves->stakes[need]; number++) {
        const move its = (move)number * NODE_SLOTS + HAS_ENDED;
        if (memcmp(&moves->ending[its], endings, DEALER_ENDS * sizeof *endings) == 0)
            return its;
    }
    assert(moves->stakes[need] < STAKES_A_NEED);
    const move its =
        add_node(moves, first + moves->stakes[need]++, (struct node){.kind = HAS_ENDED});
    memcpy(&moves->ending[its], endings, DEALER_ENDS * sizeof *endings);
    memcpy(&moves->payout[its], payouts, DEALER_ENDS);
    return its;
}

/* The kernel takes every card that a seat draws for a hit, so doubles and splits give theirs back.
 */
static ending ending_of(const struct casino_rules *rules, struct hand_state hand, int payout)
{
    const bool has_doubled = hand.marks & HAS_DOUBLED;
    const int result = hand.action == SURRENDERS && !has_doubled ? results_of(rules) - 2
                       : has_natural(hand) && payout
                           ? results_of(rules) - 1
                           : even_result(rules) + payout * steps_a_bet(rules) / units_a_bet(rules);
    const ending cards = hand.action == SPLITS ? 2 : has_doubled || hand.action == HITS;
    const bool is_counted = has_doubled ? hand.action == SURRENDERS : hand.action != NO_ACTION;
    return ((ending)(result - even_result(rules)) << OUTCOME_SHIFT) - cards * one_action(HITS) +
           has_doubled * one_action(DOUBLES) + (is_counted ? one_action(hand.action) : 0);
}

static move compile_stake(struct compiler *compiler, struct hand_state hand, bool sees_natural)
{
    const struct casino_rules *rules = compiler->moves->strategy.rules;
    ending endings[DEALER_ENDS];
    int8_t payouts[DEALER_ENDS];
    for (enum dealer_end dealer = 0; dealer < DEALER_ENDS; dealer++) {
        payouts[dealer] = (int8_t)rf_payout(rules, hand, sees_natural ? DEALER_NATURAL : dealer);
        endings[dealer] = ending_of(rules, hand, payouts[dealer]);
    }
    const move its = find_stake(compiler->moves, endings, payouts,
                                sees_natural ? NEEDS_NO_DEALER : rf_dealer_need(rules, hand));
    compiler->moves->is_shown[node_of(its)] = turns_over(hand);
    compiler->moves->is_split[node_of(its)] = hand.action == SPLITS;
    return its;
}

static move compile_insurance(struct compiler *compiler)
{
    ending endings[DEALER_ENDS];
    int8_t payouts[DEALER_ENDS];
    for (enum dealer_end dealer = 0; dealer < DEALER_ENDS; dealer++) {
        payouts[dealer] = (int8_t)insurance_payout(compiler->moves->strategy.rules, dealer);
        endings[dealer] =
            (ending)((1 + (payouts[dealer] > 0)) * results_of(compiler->moves->strategy.rules))
            << OUTCOME_SHIFT;
    }
    return find_stake(compiler->moves, endings, payouts, NEEDS_HOLE_CARD);
}

static bool is_tried(const struct compiler *compiler, struct query query)
{
    return compiler->options.tried && query.decision != NO_DECISION &&
           compiler->options.tried[query.decision] >= 0;
}

static bool may_go_either_way(const struct compiler *compiler, struct query query)
{
    return index_for(&compiler->moves->strategy, query.decision) || is_tried(compiler, query);
}

static move compile_fork(struct compiler *compiler, struct query query, move if_no, move if_yes)
{
    const struct casino_strategy *strategy = &compiler->moves->strategy;
    const struct index *index = index_for(strategy, query.decision);
    return find_node(
        compiler,
        (struct node){query.is_early ? ASKS_EARLY : ASKS,
                      .is_tried = is_tried(compiler, query),
                      .answer = (int16_t)(index ? index->answer : query.usual),
                      (int16_t)query.decision,
                      .edge = index ? count_edge(strategy->system, index->count) : ALWAYS_REACHED,
                      {if_no, if_yes}});
}

struct node rf_perfect_fork(const struct casino_rules *rules, struct hand_state hand,
                            enum move_kind kind, int decision)
{
    const int most = rf_cards_told_apart(rules);
    hand.action = NO_ACTION;
    hand.marks &= (uint8_t)(rules->has_three_card_bonus ? ~0 : ~(NEARS_678 | NEARS_777));
    hand.first = (uint8_t)pair_in(hand);
    hand.cards = (uint8_t)(hand.cards < most ? hand.cards : most);
    hand.hands = hand.first || hand.hands == 1 ? hand.hands : 2;
    return (struct node){(uint8_t)kind, .is_perfect = true, .decision = (int16_t)decision,
                         .hand = hand};
}

/* Insurance or an early surrender. */
static move compile_offer(struct compiler *compiler, struct hand_state hand, struct query query,
                          move if_no, move if_yes)
{
    const struct casino_strategy *strategy = &compiler->moves->strategy;
    if (!strategy->is_perfect)
        return may_go_either_way(compiler, query) ? compile_fork(compiler, query, if_no, if_yes)
               : query.usual                      ? if_yes
                                                  : if_no;
    struct node fork = rf_perfect_fork(strategy->rules, hand, ASKS_EARLY,
                                       query.action == SURRENDERS ? NO_DECISION : query.decision);
    fork.answer = query.usual;
    fork.next[false] = if_no;
    fork.next[true] = if_yes;
    return find_node(compiler, fork);
}

static move compile_hand(struct compiler *compiler, struct hand_state hand);

static move compile_action(struct compiler *compiler, struct hand_state hand, enum action action)
{
    const move after = compile_hand(compiler, rf_after_action(hand, action));
    if (action != SPLITS)
        return after;
    struct node split = {.kind = IS_SPLIT};
    split.next[SPLIT_STAKE] = after;
    split.next[SPLIT_HAND] = compile_hand(compiler, rf_split_from(hand));
    split.next[WAITING_HAND] =
        compile_hand(compiler, rf_new_hand_from(compiler->moves->strategy.rules, hand));
    return find_node(compiler, split);
}

static move compile_queries(struct compiler *compiler, struct hand_state hand,
                            const struct query *query, const struct query *end)
{
    while (query < end && !may_go_either_way(compiler, *query) && !query->usual)
        query++;
    const move if_yes = compile_action(compiler, hand, query < end ? query->action : HITS);
    if (query == end || !may_go_either_way(compiler, *query))
        return if_yes;
    return compile_fork(compiler, *query, compile_queries(compiler, hand, query + 1, end), if_yes);
}

/* For a hand that is DECIDING, once any early surrender has been declined. */
static move compile_turn(struct compiler *compiler, struct hand_state hand)
{
    const struct casino_strategy *strategy = &compiler->moves->strategy;
    struct query queries[QUESTIONS];
    const struct query *end = queries + rf_list_queries(strategy, hand, compiler->up, queries),
                       *query = queries + queries->is_early;
    const unsigned legal = rf_legal_actions(strategy->rules, hand, compiler->up) &
                           ~((unsigned)queries->is_early << SURRENDERS);
    if (!strategy->is_perfect || legal == 1U << STANDS)
        return compile_queries(compiler, hand, query, end);
    struct node fork = rf_perfect_fork(strategy->rules, hand, ASKS, NO_DECISION);
    while (query < end && !query->usual)
        query++;
    fork.answer = (int16_t)(query < end ? query->action : HITS);
    for (enum action action = STANDS; action < ACTIONS; action++)
        if (allows(legal, action))
            fork.next[action] = compile_action(compiler, hand, action);
    return find_node(compiler, fork);
}

static move compile_hand(struct compiler *compiler, struct hand_state hand)
{
    hand.cards = (uint8_t)(hand.cards < compiler->most_cards ? hand.cards : compiler->most_cards);
    uint64_t key = 0;
    _Static_assert(sizeof hand <= sizeof key, "a hand is its own key");
    memcpy(&key, &hand, sizeof hand);
    size_t at = hash_of(&key, sizeof key, KNOWN_BITS);
    while (compiler->known[at].hand && compiler->known[at].hand != key)
        at = (at + 1) % (1 << KNOWN_BITS);
    struct known *known = &compiler->known[at];
    if (known->hand)
        return known->move;
    known->hand = key;
    if (hand.phase == FINISHED)
        return known->move = compile_stake(compiler, hand, false);
    if (hand.phase == DECIDING)
        return known->move = compile_turn(compiler, hand);
    struct node node = {.kind = DRAWS};
    for (int card = ACE; card <= TEN; card++)
        node.next[card] = compile_hand(
            compiler, rf_offer_rescue(compiler->moves->strategy.rules, rf_after_card(hand, card)));
    return known->move = find_node(compiler, node);
}

static move compile_peek(struct compiler *compiler, struct hand_state hand, move if_no_natural)
{
    if (!compiler->moves->strategy.rules->peeks)
        return if_no_natural;
    struct node node = {.kind = DRAWS};
    for (int hole = ACE; hole <= TEN; hole++)
        node.next[hole] =
            is_natural(compiler->up, hole) ? compile_stake(compiler, hand, true) : if_no_natural;
    return find_node(compiler, node);
}

/* Insurance and early surrender come before the peek. */
static move compile_opening(struct compiler *compiler, struct hand_state hand)
{
    struct query queries[QUESTIONS] = {0};
    if (hand.phase == DECIDING)
        rf_list_queries(&compiler->moves->strategy, hand, compiler->up, queries);
    move its = compile_peek(compiler, hand, compile_hand(compiler, hand));
    if (queries->is_early) {
        const struct hand_state after = rf_after_action(hand, queries->action);
        its = compile_offer(compiler, hand, *queries, its,
                            compile_peek(compiler, after, compile_hand(compiler, after)));
    }
    return compiler->up == ACE ? compile_offer(compiler, hand, insurance_query(), its, its) : its;
}

static move compile_deal(struct compiler *compiler)
{
    struct moves *moves = compiler->moves;
    struct node before_first = {.kind = DRAWS}, before_up[TEN + 1] = {0},
                before_second[TEN + 1][TEN + 1] = {0};
    compiler->numbered = &moves->nodes;
    for (int up = ACE; up <= TEN; up++) {
        compiler->up = up;
        memset(compiler->known, 0, sizeof compiler->known);
        for (int first = ACE; first <= TEN; first++) {
            before_second[first][up].up = (uint8_t)up;
            for (int second = ACE; second <= TEN; second++)
                before_second[first][up].next[second] =
                    compile_opening(compiler, hand_dealt(first, second));
        }
    }
    for (int first = ACE; first <= TEN; first++)
        for (int up = ACE; up <= TEN; up++)
            before_up[first].next[up] = add_node(moves, moves->nodes++, before_second[first][up]);
    for (int first = ACE; first <= TEN; first++)
        before_first.next[first] = add_node(moves, moves->nodes++, before_up[first]);
    return add_node(moves, moves->nodes++, before_first);
}

static int most_cards_told_apart(const struct casino_strategy *strategy)
{
    static const struct chart NO_PLAYS;
    int most = rf_cards_told_apart(strategy->rules);
    for (int cards = most + 1; cards <= MOST_CHART_CARDS; cards++)
        if (memcmp(strategy->chart->from_cards[cards - LEAST_CHART_CARDS], NO_PLAYS.from_cards,
                   sizeof *NO_PLAYS.from_cards) != 0)
            most = cards;
    return most;
}

struct moves *rf_compile_moves(struct casino_strategy strategy, struct move_options options,
                               riffle_error *error)
{
    /* Few of the nodes are ever used, and calloc leaves the rest untouched. */
    struct moves *moves = calloc(1, sizeof *moves);
    struct compiler *compiler = calloc(1, sizeof *compiler);
    if (!moves || !compiler) {
        free(moves);
        free(compiler);
        (void)rf_out_of_memory(error);
        return NULL;
    }
    moves->strategy = strategy;
    moves->nodes = FIRST_HAND;
    compiler->moves = moves;
    compiler->options = options;
    compiler->most_cards = most_cards_told_apart(&strategy);
    compile_dealers(compiler);
    moves->insurance = compile_insurance(compiler);
    moves->first_move = compile_deal(compiler);
    free(compiler);
    return moves;
}
