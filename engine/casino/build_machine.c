/* Compiles rules and a chart into a table of states. round.c defines what it must do. */
#include "casino/machine.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum phase {
    FIRST_CARD,
    UP_CARD,
    SECOND_CARD,
    HOLE_CARD,
    HITTING,
    DOUBLING,
    LATE_HOLE_CARD,
    DEALING
};

/* Whatever a phase no longer needs is zero, so that equal situations share a state. */
struct situation {
    uint8_t phase, up, opening; /* the last is an action, or ACTIONS for a natural */
    uint8_t player, player_has_ace, dealer, dealer_has_ace, bet;
};

enum { SLOTS = 2 * MAX_STATES };

struct builder {
    struct machine *machine;
    struct situation situation[MAX_STATES];
    uint16_t slot[SLOTS]; /* a hash table of states */
    uint32_t event;       /* of the step being worked out */
};

static int state_of(struct builder *builder, struct situation its)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < sizeof its; i++)
        hash = (hash + ((const uint8_t *)&its)[i]) * 0x9E3779B1;
    uint32_t slot = (hash >> 16) % SLOTS;
    while (builder->slot[slot] &&
           memcmp(&builder->situation[builder->slot[slot]], &its, sizeof its) != 0)
        slot = (slot + 1) % SLOTS;
    if (!builder->slot[slot]) {
        int state = builder->machine->states++;
        assert(state < MAX_STATES);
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
    if (!lacks_hole && !dealer_draws(builder->machine->rules, dealer))
        return end_round(builder, EVEN_RESULT + its.bet * showdown(total, hand_value(dealer)));
    struct situation next = {lacks_hole ? LATE_HOLE_CARD : DEALING, .bet = its.bet};
    return state_of(
        builder,
        with_hands(next, (struct hand){total < DEALER_STICKS ? DEALER_STICKS - 1 : total, false},
                   dealer));
}

/* A hit or a double is counted when its card comes. */
static int players_turn(struct builder *builder, struct situation its, enum action action)
{
    if (action == SPLITS) {
        builder->event |= WILL_SPLIT;
        return FINISHED;
    }
    if (action == SURRENDERS)
        return end_round(builder, SURRENDER_RESULT);
    its.bet = action == DOUBLES ? 2 : 1;
    if (action == STANDS) {
        builder->event |= DID_STAND;
        return dealers_turn(builder, its, !builder->machine->rules->peeks);
    }
    its.phase = action == DOUBLES ? DOUBLING : HITTING;
    its.up = action == DOUBLES ? 0 : its.up;
    its.opening = 0;
    return state_of(builder, its);
}

static int after_second_card(struct builder *builder, struct situation its, int card)
{
    const struct machine *machine = builder->machine;
    bool has_natural = is_natural(its.player, card);
    its.opening = (uint8_t)(has_natural ? ACTIONS
                                        : rf_first_action(machine->rules, machine->chart,
                                                          its.player, card, its.up));
    its = with_hands(its, hand_with(players_hand(its), card), dealers_hand(its));
    its.phase = HOLE_CARD;
    if (machine->rules->peeks || (has_natural && (its.up == ACE || its.up == TEN)))
        return state_of(builder, its);
    return has_natural ? end_round(builder, NATURAL_RESULT)
                       : players_turn(builder, its, its.opening);
}

static int after_hole_card(struct builder *builder, struct situation its, int card)
{
    bool has_natural = is_natural(its.up, card);
    if (its.opening == ACTIONS)
        return end_round(builder, has_natural ? EVEN_RESULT : NATURAL_RESULT);
    if (has_natural &&
        !(its.opening == SURRENDERS && builder->machine->rules->surrender == EARLY_SURRENDER))
        return end_round(builder, EVEN_RESULT - 1);
    return players_turn(builder,
                        with_hands(its, players_hand(its), hand_with(dealers_hand(its), card)),
                        its.opening);
}

static int after_players_card(struct builder *builder, struct situation its, int card)
{
    struct hand player = hand_with(players_hand(its), card);
    builder->event |= its.phase == DOUBLING ? DID_DOUBLE : DID_HIT;
    if (hand_is_bust(player))
        return end_round(builder, EVEN_RESULT - its.bet);
    its = with_hands(its, player, dealers_hand(its));
    if (its.phase == DOUBLING)
        return dealers_turn(builder, its, !builder->machine->rules->peeks);
    return players_turn(
        builder, its,
        action_of(play_by_total(builder->machine->chart, player, its.up), false, false));
}

static int after_card(struct builder *builder, struct situation its, int card)
{
    const struct hand alone = hand_with((struct hand){0}, card);
    switch (its.phase) {
    case FIRST_CARD:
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
    case HITTING:
    case DOUBLING:
        return after_players_card(builder, its, card);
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

bool rf_build_machine(struct machine *machine, const struct casino_rules *rules,
                      const struct chart *chart, riffle_error *error)
{
    machine->rules = rules;
    machine->chart = chart;
    machine->states = 0;
    if (rules->players > 1 ||
        rules->cut - 1 + longest_plain_round(rules->decks) > rules->decks * PACK_SIZE)
        return true;
    struct builder *builder = rf_allocate(sizeof *builder, error);
    if (!builder)
        return false;
    builder->machine = machine;
    machine->states = FIRST_IN_PLAY;
    for (int state = FINISHED; state < machine->states; state++) {
        bool only_waits = state != RESTING && state < FIRST_IN_PLAY;
        for (int card = ACE; card <= TEN; card++) {
            builder->event = 0;
            int next = only_waits ? state - (state != FINISHED)
                                  : after_card(builder, builder->situation[state], card);
            machine->step[TEN * state + card] = (uint32_t)(TEN * next) << 16 | builder->event;
        }
    }
    free(builder);
    return true;
}
