/* Compiles a strategy's moves. round.c defines what they must do. */
#include "casino/play/moves.h"

struct compiler {
    struct moves *moves;
    struct index_counts indices;
};

typedef int move_fn(const struct casino_strategy *strategy, const struct counter *counter,
                    struct choice choice);

/* A dealer's natural may yet give a lost double half of it back. */
static int finished(const struct casino_rules *rules, struct hand hand, bool is_doubled)
{
    const int if_bust = is_doubled && rules->takes_first_bet_only ? WAITS_FOR_HOLE : 0;
    return stake_of(hand_value(hand), is_doubled) | (hand_is_bust(hand) ? if_bust : IS_LIVE);
}

static int play(const struct casino_strategy *strategy, const struct counter *counter,
                struct choice choice)
{
    const enum action action = rf_decide(strategy, counter, choice);
    return action == STANDS       ? finished(strategy->rules, choice.hand, false)
           : action == SPLITS     ? IS_SPLIT | LOST_STAKE
           : action == SURRENDERS ? SURRENDERED_STAKE
                                  : hitting(choice.up, choice.hand, action == DOUBLES);
}

static int insure(const struct casino_strategy *strategy, const struct counter *counter,
                  struct choice choice)
{
    (void)choice;
    return rf_insures(strategy, counter) ? IS_INSURED | WAITS_FOR_HOLE : 0;
}

static int surrender(const struct casino_strategy *strategy, const struct counter *counter,
                     struct choice choice)
{
    return rf_surrenders(strategy, counter, choice) ? SURRENDERED_STAKE : 0;
}

/* The move at the highest counts, behind a fork for each index below which it changes. */
static uint16_t with_forks(const struct compiler *compiler, move_fn *move_at, struct choice choice)
{
    struct moves *moves = compiler->moves;
    struct counter counter = {.exact = {MOST_INDEX, 1}};
    int above = move_at(&moves->strategy, &counter, choice), move = above;
    for (int i = 0; i < compiler->indices.count; i++) {
        counter.exact.over = compiler->indices.at[i] - 1;
        const int below = move_at(&moves->strategy, &counter, choice);
        if (below == above)
            continue;
        const struct count_edge edge = count_edge(moves->strategy.system, compiler->indices.at[i]);
        moves->fork[moves->forks] = (struct fork){
            (int16_t)edge.edge, (int16_t)edge.shortfall, {(uint16_t)below, (uint16_t)move}};
        move = IS_FORK | moves->forks++;
        above = below;
    }
    return (uint16_t)move;
}

static void compile_two_cards(const struct compiler *compiler, int up, int first, int second)
{
    struct moves *moves = compiler->moves;
    const struct casino_rules *rules = moves->strategy.rules;
    if (may_surrender_early(rules, up))
        moves->early_surrender[up][first][second] =
            with_forks(compiler, surrender, choice_as_dealt(rules, first, second, up));

    const bool has_natural = is_natural(first, second);
    moves->after[opening(up, first) + second] =
        has_natural ? NATURAL_STAKE | WAITS_FOR_HOLE
                    : with_forks(compiler, play, choice_after_peek(rules, first, second, up));
    moves->after[opening(0, first) + second] = has_natural ? NATURAL_STAKE : LOST_STAKE;

    moves->after[splitting(up, first) + second] =
        must_stand_after_split(rules, first)
            ? (uint16_t)finished(rules, hand_of(first, second), false)
            : with_forks(compiler, play, choice_after_split(rules, first, second, up));
}

static void compile_draws(const struct compiler *compiler, int up)
{
    const struct casino_rules *rules = compiler->moves->strategy.rules;
    uint16_t *after = compiler->moves->after, next[DRAWING_HANDS];
    for (int number = 0; number < DRAWING_HANDS; number++)
        next[number] = with_forks(compiler, play, (struct choice){drawing_hand(number), .up = up});
    for (int number = 0; number < DRAWING_HANDS; number++) {
        for (int card = ACE; card <= TEN; card++) {
            const struct hand before = drawing_hand(number), hand = hand_with(before, card);
            after[hitting(up, before, true) + card] = (uint16_t)finished(rules, hand, true);
            after[hitting(up, before, false) + card] = hand_value(hand) < BEST_TOTAL
                                                           ? next[drawing_hand_number(hand)]
                                                           : (uint16_t)finished(rules, hand, false);
        }
    }
}

static uint16_t dealers_move(const struct casino_rules *rules, struct hand hand)
{
    return (uint16_t)(dealer_draws(rules, hand) ? dealing(hand)
                      : hand_is_bust(hand)      ? BUSTED
                                                : hand_value(hand) - LEAST_TOLD_APART);
}

static void compile_dealer(struct moves *moves, int card)
{
    const struct casino_rules *rules = moves->strategy.rules;
    for (int number = 0; number < DRAWING_HANDS; number++)
        moves->after[dealing(drawing_hand(number)) + card] =
            dealers_move(rules, hand_with(drawing_hand(number), card));
    for (int up = ACE; up <= TEN; up++) {
        moves->opening[up][0] = (uint16_t)opening(up, 0);
        moves->opening[up][card] = (uint16_t)opening(is_natural(up, card) ? 0 : up, 0);
        for (int flags = 0; flags <= LIVE_AND_WAITING; flags++) {
            const bool is_live = flags % 2, waits = flags / 2;
            const uint16_t move = is_natural(up, card) ? HAD_NATURAL
                                  : is_live            ? dealers_move(rules, hand_of(up, card))
                                                       : DID_NOT_DRAW;
            moves->dealer[up][card][flags] = move;
            moves->after[late_hole(up, is_live) + card] = move;
            if (!rules->peeks && (is_live || (waits && may_be_natural(up))))
                moves->dealer[up][0][flags] = (uint16_t)late_hole(up, is_live);
        }
    }
}

static uint32_t ending_of(const struct casino_rules *rules, int stake, enum dealers_end dealer)
{
    const int bets = bets_of(stake);
    if (stake == NATURAL_STAKE)
        return dealer == HAD_NATURAL ? EVEN_RESULT : NATURAL_RESULT;
    if (stake == SURRENDERED_STAKE)
        return SURRENDER_RESULT | HAS_SURRENDERED;
    const int won = dealer == HAD_NATURAL    ? rules->takes_first_bet_only ? -1 : -bets
                    : stake == CHARLIE_STAKE ? 1
                    : stake > CHARLIE_STAKE
                        ? -bets
                        : bets * showdown(total_of(stake), LEAST_TOLD_APART + (int)dealer);
    return (uint32_t)(EVEN_RESULT + won) | (bets == 2             ? HAS_DOUBLED
                                            : stake == LOST_STAKE ? 0
                                                                  : STOOD);
}

struct moves *rf_compile_moves(struct casino_strategy strategy, riffle_error *error)
{
    struct moves *moves = rf_allocate(
        sizeof *moves + (strategy.indices ? MAX_FORKS : 0) * sizeof *moves->fork, error);
    if (!moves)
        return NULL;
    struct compiler compiler = {.moves = moves};
    moves->strategy = strategy;
    rf_list_index_counts(strategy.indices, &compiler.indices);
    moves->insurance = with_forks(&compiler, insure, (struct choice){0});
    for (int card = ACE; card <= TEN; card++) {
        for (int both = 0; both < TEN * TEN; both++)
            compile_two_cards(&compiler, card, ACE + both / TEN, ACE + both % TEN);
        compile_draws(&compiler, card);
        compile_dealer(moves, card);
    }
    for (int bits = 0; bits <= ENDING_BITS; bits++)
        for (enum dealers_end dealer = 0; dealer < DEALERS_ENDS; dealer++)
            moves->ending[bits][dealer] = ending_of(strategy.rules, bits & STAKE_BITS, dealer) +
                                          (!(bits & IS_INSURED)    ? 0
                                           : dealer == HAD_NATURAL ? INSURANCE_WON
                                                                   : INSURANCE_LOST);
    for (int outcome = 0; outcome < OUTCOMES; outcome++)
        moves->packed[outcome] = packed_round(units_of_outcome(strategy.rules, outcome));
    return moves;
}
