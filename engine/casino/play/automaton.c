/* Compiles rules, a chart and its indices into a table of states. round.c defines what
 * it must do. */
#include "casino/play/automaton.h"

#include <stdlib.h>
#include <string.h>

enum phase {
    FIRST_CARD,
    UP_CARD,
    SECOND_CARD,
    HOLE_CARD,
    HIT_CARD,
    DOUBLE_CARD,
    LATE_HOLE_CARD,
    CHARLIES_HOLE_CARD,
    DEALERS_CARD
};

/* Whatever a phase no longer needs is zero, so that equal situations share a state. MAX_STATES
 * counts what is left, and must grow with it. */
struct situation {
    uint8_t phase, up, pair;
    uint8_t player, player_has_ace, dealer, dealer_has_ace, bet;
};

enum { HASH_SLOTS = 2 * MAX_STATES };

struct builder {
    struct automaton *automaton;
    struct situation situation[MAX_STATES];
    uint16_t slot[HASH_SLOTS]; /* a hash table of states */
    uint32_t event;            /* of the step being worked out */
    struct counter counter;
    struct index_counts indices;
};

static int state_of(struct builder *builder, struct situation its)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < sizeof its; i++)
        hash = (hash + ((const uint8_t *)&its)[i]) * 0x9E3779B1;
    uint32_t slot = (hash >> 16) % HASH_SLOTS;
    while (builder->slot[slot] &&
           memcmp(&builder->situation[builder->slot[slot]], &its, sizeof its) != 0)
        slot = (slot + 1) % HASH_SLOTS;
    if (!builder->slot[slot]) {
        int state = builder->automaton->states++;
        builder->slot[slot] = (uint16_t)state;
        builder->situation[state] = its;
    }
    return builder->slot[slot];
}

static int end_round(struct builder *builder, int result)
{
    uint32_t ending = 1;
    while (PLAIN_RESULTS[ending] != result)
        ending++;
    builder->event |= ending;
    return RESTING;
}

static int play_card_by_card(struct builder *builder)
{
    builder->event = CARD_BY_CARD;
    return 0;
}

static struct hand players_hand(struct situation its)
{
    return (struct hand){its.player, its.player_has_ace};
}

static struct hand dealers_hand(struct situation its)
{
    return (struct hand){its.dealer, its.dealer_has_ace};
}

static struct situation with_hands(struct situation its, struct hand player, struct hand dealer)
{
    its.player = (uint8_t)player.hard_total;
    its.player_has_ace = hand_is_soft(player);
    its.dealer = (uint8_t)dealer.hard_total;
    its.dealer_has_ace = hand_is_soft(dealer);
    return its;
}

/* The player has finished with a live hand. All totals under 17 fare alike. */
static int dealers_turn(struct builder *builder, struct situation its, bool lacks_hole)
{
    int total = hand_value(players_hand(its));
    struct hand dealer = dealers_hand(its);
    if (!lacks_hole && !dealer_draws(builder->automaton->strategy.rules, dealer))
        return end_round(builder, EVEN_RESULT + its.bet * showdown(total, hand_value(dealer)));
    struct situation next = {lacks_hole ? LATE_HOLE_CARD : DEALERS_CARD, .bet = its.bet};
    return state_of(
        builder,
        with_hands(next, (struct hand){total < DEALER_STICKS ? DEALER_STICKS - 1 : total, false},
                   dealer));
}

/* A hit or a double is counted when its card comes. */
static int players_turn(struct builder *builder, struct situation its, struct choice choice)
{
    const struct casino_rules *rules = builder->automaton->strategy.rules;
    enum action action = rf_decide(&builder->automaton->strategy, &builder->counter, choice);
    if (action == SPLITS ||
        (action == DOUBLES && rules->takes_first_bet_only && may_be_natural(its.up)))
        return play_card_by_card(builder);
    if (action == SURRENDERS)
        return end_round(builder, SURRENDER_RESULT);
    its.bet = action == DOUBLES ? 2 : 1;
    if (action == STANDS) {
        builder->event |= DID_STAND;
        return dealers_turn(builder, its, !rules->peeks);
    }
    its.phase = action == DOUBLES ? DOUBLE_CARD : HIT_CARD;
    its.up = action == DOUBLES ? 0 : its.up;
    its.pair = 0;
    return state_of(builder, its);
}

static bool insures(struct builder *builder, struct situation its)
{
    return its.up == ACE && rf_insures(&builder->automaton->strategy, &builder->counter);
}

static int after_second_card(struct builder *builder, struct situation its, int card)
{
    const struct casino_rules *rules = builder->automaton->strategy.rules;
    bool has_natural = is_natural(its.player, card);
    its.pair = (uint8_t)(its.player == card ? card : 0);
    its = with_hands(its, hand_with(players_hand(its), card), dealers_hand(its));
    its.phase = HOLE_CARD;
    if (!rules->peeks && insures(builder, its))
        return play_card_by_card(builder);
    if (rules->peeks || (has_natural && may_be_natural(its.up)))
        return state_of(builder, its);
    return has_natural ? end_round(builder, NATURAL_RESULT)
                       : players_turn(builder, its,
                                      first_choice(rules, players_hand(its), its.pair, its.up));
}

static int after_hole_card(struct builder *builder, struct situation its, int card)
{
    const struct casino_strategy *strategy = &builder->automaton->strategy;
    struct choice choice = first_choice(strategy->rules, players_hand(its), its.pair, its.up);
    bool has_natural = is_natural(its.up, card);
    if (strategy->rules->peeks && insures(builder, its))
        return play_card_by_card(builder);
    if (hand_value(choice.hand) == BEST_TOTAL)
        return end_round(builder, has_natural ? EVEN_RESULT : NATURAL_RESULT);
    if (has_natural && !(may_surrender_early(strategy->rules, its.up) &&
                         rf_surrenders(strategy, &builder->counter, choice)))
        return end_round(builder, EVEN_RESULT - 1);
    return players_turn(builder, with_hands(its, choice.hand, hand_with(dealers_hand(its), card)),
                        choice);
}

static int after_players_card(struct builder *builder, struct situation its, int card)
{
    struct hand player = hand_with(players_hand(its), card);
    builder->event |= its.phase == DOUBLE_CARD ? DID_DOUBLE : DID_HIT;
    if (hand_is_bust(player))
        return end_round(builder, EVEN_RESULT - its.bet);
    its = with_hands(its, player, dealers_hand(its));
    if (its.phase == DOUBLE_CARD)
        return dealers_turn(builder, its, !builder->automaton->strategy.rules->peeks);
    return players_turn(builder, its, (struct choice){player, .up = its.up});
}

static int after_card(struct builder *builder, struct situation its, int card)
{
    const struct hand alone = hand_with((struct hand){0}, card);
    switch (its.phase) {
    case FIRST_CARD:
        builder->event |= BEGINS;
        its.phase = UP_CARD;
        return state_of(builder, with_hands(its, alone, dealers_hand(its)));
    case UP_CARD:
        its.phase = SECOND_CARD;
        its.up = (uint8_t)card;
        return state_of(builder, with_hands(its, players_hand(its), alone));
    case SECOND_CARD:
        return after_second_card(builder, its, card);
    case HOLE_CARD:
        return after_hole_card(builder, its, card);
    case HIT_CARD:
    case DOUBLE_CARD:
        return after_players_card(builder, its, card);
    case CHARLIES_HOLE_CARD:
        return end_round(builder, EVEN_RESULT + (is_natural(its.up, card) ? -1 : 1));
    default:
        if (its.phase == LATE_HOLE_CARD && is_natural(its.dealer, card))
            return end_round(builder, EVEN_RESULT - its.bet);
        return dealers_turn(
            builder, with_hands(its, players_hand(its), hand_with(dealers_hand(its), card)), false);
    }
}

/* Before their last cards, the player has at most 20 points and the dealer 16. */
static int longest_plain_round(int decks)
{
    int cards = 0;
    for (int points = 20 + 16, value = ACE; points >= value;
         value = ACE + cards / (SUITS * decks)) {
        points -= value;
        cards++;
    }
    return cards + 2;
}

static uint32_t step_to(const struct builder *builder, int state)
{
    return (uint32_t)(TEN * state) << 16 | builder->event;
}

static uint32_t step_at(struct builder *builder, struct situation its, int card, int count)
{
    builder->event = 0;
    builder->counter.exact = (struct exact_count){count, 1};
    return step_to(builder, after_card(builder, its, card));
}

static uint32_t step_of_charlie(struct builder *builder, int up)
{
    builder->event = DID_HIT | DID_STAND;
    if (builder->automaton->strategy.rules->peeks || !may_be_natural(up))
        return step_to(builder, end_round(builder, EVEN_RESULT + 1));
    return step_to(builder,
                   state_of(builder, (struct situation){CHARLIES_HOLE_CARD, .up = (uint8_t)up}));
}

static uint32_t step_with_forks(struct builder *builder, struct situation its, int card)
{
    uint32_t above = step_at(builder, its, card, MOST_INDEX), step = above;
    if (its.phase < SECOND_CARD || its.phase > HIT_CARD)
        return step;
    const struct count_system *system = builder->automaton->strategy.system;
    int hole = its.phase == HOLE_CARD ? card : its.dealer - its.up;
    for (int i = 0; i < builder->indices.count; i++) {
        uint32_t below = step_at(builder, its, card, builder->indices.at[i] - 1);
        if (below == above)
            continue;
        struct count_edge edge = count_edge(system, builder->indices.at[i]);
        builder->automaton->fork[++builder->automaton->forks] =
            (struct step_fork){(int16_t)edge.edge,
                               (int16_t)(PACK_SIZE * system->tag[hole] + edge.shortfall),
                               {below, step}};
        step = (uint32_t)builder->automaton->forks << 16 | SLOW_PATH;
        above = below;
    }
    return step;
}

bool rf_suits_automaton(const struct casino_strategy *strategy)
{
    const struct casino_rules *rules = strategy->rules;
    return rules->players == 1 && !strategy->guesses &&
           end_of_play(rules) - 1 + longest_plain_round(rules->decks) <= rules->decks * PACK_SIZE;
}

struct automaton *rf_build_automaton(struct casino_strategy strategy, riffle_error *error)
{
    struct builder *builder = rf_allocate(sizeof *builder, error);
    struct automaton *automaton =
        builder ? rf_allocate(sizeof *automaton + (strategy.indices ? 1 + MAX_STEP_FORKS : 0) *
                                                      sizeof *automaton->fork,
                              error)
                : NULL;
    if (automaton) {
        automaton->strategy = strategy;
        automaton->states = FIRST_IN_PLAY;
        builder->automaton = automaton;
        rf_list_index_counts(strategy.indices, &builder->indices);
        for (int up = ACE; strategy.rules->charlie && up <= TEN; up++)
            automaton->charlie[up] = step_of_charlie(builder, up);
    }
    for (int state = FINISHED; automaton && state < automaton->states; state++) {
        bool only_waits = state != RESTING && state < FIRST_IN_PLAY;
        for (int card = ACE; card <= TEN; card++)
            automaton->step[TEN * state + card] =
                only_waits ? (uint32_t)(TEN * (state - (state != FINISHED))) << 16
                           : step_with_forks(builder, builder->situation[state], card);
    }
    free(builder);
    return automaton;
}
