/* The policy's facts, for many deals at once, and its merits, for one suit of one deal at a time.
 */
#pragma once

#include "gongzhu/players/deal_lanes.h"
#include "lanes/row.h"

/* What the seat to play sees. No other hand can be told from it. */
struct outlook {
    numbers legal[SUITS], unseen[SUITS];
    numbers rank_to_beat; /* or -1, unless it follows */
    numbers has_choice;
    numbers row[SUITS][TERMS];
};

/* How many of the limits it is above. */
#define STEP(value, a, b, c) (-above(value, a) - above(value, b) - above(value, c))

KERNEL_INLINE numbers find_legal(const struct deal_lanes *deals, struct outlook *my)
{
    const int turn = deals->plays % GONGZHU_SEATS;
    const numbers *hand = deals->seat[turn].hand;
    numbers follows = {0}, some = {0}, several = {0};
    EACH (suit, SUITS)
        follows |= numbers_of(-(turn > 0)) & is(deals->led, suit) & above(hand[suit], 0);
    const numbers discards = numbers_of(-(turn > 0)) & ~follows;
    EACH (suit, SUITS) {
        const numbers barred =
                          deals->barred[suit] & ~discards & (hand[suit] != deals->barred[suit]),
                      legal = hand[suit] & ~barred & (~follows | is(deals->led, suit));
        my->legal[suit] = legal;
        my->unseen[suit] = (deals->seat[0].hand[suit] | deals->seat[1].hand[suit] |
                            deals->seat[2].hand[suit] | deals->seat[3].hand[suit]) ^
                           hand[suit];
        several |= (legal & (legal - 1)) | (some & legal);
        some |= above(legal, 0);
    }
    my->has_choice = above(several, 0);
    my->rank_to_beat = deals->top | ~follows;
    return discards;
}

KERNEL_INLINE void find_trick_facts(const struct deal_lanes *deals, const struct outlook *my,
                                    numbers discards, numbers fact[FACTS])
{
    const int turn = deals->plays % GONGZHU_SEATS;
    const numbers is_ours = deals->teams & is(deals->winner, turn - 2);
    numbers threats = {0};
    EACH (suit, SUITS)
        threats |= is(deals->led, suit) & my->unseen[suit];
    fact[NO_FACT] = numbers_of(0);
    fact[ACT] = numbers_of(turn > 0) - discards;
    fact[SIDE] = numbers_of(turn > 0) - is_ours + (discards & 2);
    fact[ROLE] = numbers_of(turn + (turn == 3)) - is_ours + (discards & 5);
    fact[IN_TEAMS] = -deals->teams;
    fact[STAKE] = STEP(deals->at_stake, 0, 2, 6) - above(deals->at_stake, -1) +
                  (~above(deals->trick, -1) & 5);
    fact[THREATS] = at_most(count_ranks(threats & -card_of_rank(deals->top)), 3) &
                    numbers_of(-(turn == 1 || turn == 2));
}

KERNEL_INLINE void find_pile_facts(const struct deal_lanes *deals, numbers fact[FACTS])
{
    const int turn = deals->plays % GONGZHU_SEATS;
    const struct seat_lanes *me = &deals->seat[turn];
    numbers won = {0}, collectors = {0}, top_pile = {0};
    EACH (nth, GONGZHU_SEATS) {
        const struct seat_lanes *seat = &deals->seat[nth];
        won |= seat->pile;
        collectors -= above(seat->pile & SUIT_CARDS, 0);
        top_pile |= is(deals->winner, nth) & seat->pile;
    }
    const numbers mine = above(me->pile & SUIT_CARDS, 0),
                  partners = deals->teams & above(deals->seat[turn ^ 2].pile & SUIT_CARDS, 0);
    fact[COLLECTOR] =
        choose(is(collectors, 1), 3 + mine + mine + partners, above(collectors, 1) & 4);
    fact[HEARTS_WON] = STEP(count_ranks(won & SUIT_CARDS), 2, 6, 9);
    /* The doubler is a pile's sign. */
    const numbers another = ~above(won, -1) & (3 - above(top_pile, -1));
    fact[DOUBLED] = choose(
        ~above(me->pile, -1), numbers_of(1),
        choose(deals->teams & ~above(deals->seat[turn ^ 2].pile, -1), numbers_of(2), another));
}

KERNEL_INLINE void find_hand_facts(const numbers hand[SUITS], const struct outlook *my,
                                   numbers fact[FACTS])
{
    numbers prizes = {0};
    EACH (suit, SUITS) {
        const int key = ranks_in(EXPOSABLE_CARDS, suit);
        if (suit != RIFFLE_HEARTS)
            prizes = prizes * 3 - holds(hand[suit], key) + (holds(my->unseen[suit], key) & 2);
    }
    fact[PRIZES] = prizes;
}

KERNEL_INLINE void find_suit_facts(const struct deal_lanes *deals, const struct outlook *my,
                                   int suit, numbers fact[FACTS])
{
    const int turn = deals->plays % GONGZHU_SEATS, key = ranks_in(EXPOSABLE_CARDS, suit);
    const numbers hand = deals->seat[turn].hand[suit], unseen = count_ranks(my->unseen[suit]);
    fact[KEY_CARD] = (holds(my->unseen[suit], key) & 2) - holds(hand, key) +
                     (holds(deals->trick, pile_of(EXPOSABLE_CARDS & RIFFLE_CARDS_IN(suit))) & 3);
    fact[LENGTH] = at_most(count_ranks(hand & (hand - 1)), 5);
    fact[UNSEEN] = at_most(unseen, 5) - above(unseen, 6) - above(unseen, 8);
    fact[VOIDS] = numbers_of(0);
    EACH (later, GONGZHU_SEATS - 1)
        fact[VOIDS] |= (deals->seat[(turn + 1 + later) % GONGZHU_SEATS].lacks >> suit & 1) << later;
}

static __attribute__((unused)) void look_around(const struct deal_lanes *deals, struct outlook *my)
{
    numbers fact[FACTS];
    find_trick_facts(deals, my, find_legal(deals, my), fact);
    find_pile_facts(deals, fact);
    find_hand_facts(deals->seat[deals->plays % GONGZHU_SEATS].hand, my, fact);
    EACH (suit, SUITS) {
        find_suit_facts(deals, my, suit, fact);
        int first = 0;
        EACH (term, TERMS) {
            numbers within = {0};
            EACH (i, TERM_FACTS) {
                const enum fact its = POLICY_TERMS[term].fact[i];
                within = within * (int16_t)FACT_SIZES[its] + fact[its];
            }
            my->row[suit][term] = within + (int16_t)(first + suit * rows_of_term(term) / SUITS);
            first += rows_of_term(term);
        }
    }
}

static const row EACH_RANK = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

/* For each rank, the cards below it, and 16 times those above it. */
KERNEL_INLINE row count_around(int16_t cards)
{
    return row_load(RF_CARDS_AROUND[cards & (LOW_SETS - 1)]) +
           row_load(RF_CARDS_AROUND[LOW_SETS + (uint16_t)cards / LOW_SETS]);
}

KERNEL_INLINE void find_traits(const struct outlook *my, size_t suit, size_t lane,
                               row trait[TRAITS])
{
    const row to_3 = {0, 1, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3}, to_12 = to_3 << 2,
              to_7 = {0, 1, 2, 3, 4, 5, 6, 7, 7, 7, 7, 7, 7, 7, 7, 7};
    const row own = count_around(my->legal[suit][lane]),
              unseen = count_around(my->unseen[suit][lane]), below = unseen & 15,
              over = unseen >> 4;
    const signed_row to_beat = (signed_row){0} + (int8_t)my->rank_to_beat[lane];
    const row wins = (row)((signed_row)EACH_RANK > to_beat) & (row)((to_beat >= 0) | (below == 0));
    trait[RANK] = EACH_RANK;
    trait[STANDING] = row_lookup(to_12, below) | row_lookup(to_3, over);
    trait[OWN_STANDING] = row_lookup(to_12, own & 15) | row_lookup(to_3, own >> 4);
    trait[DEPTH] = row_lookup(to_7, below) | (wins & 8);
    trait[KIND] = row_load(CARD_CLASSES[suit]) | (wins & 4) | ((row)(over == 0) & 8);
}

KERNEL_INLINE row merits_of(const weight_row weights[], const struct outlook *my, size_t suit,
                            size_t lane, const row trait[TRAITS])
{
    row merits = {0};
    EACH (term, TERMS) {
        const row its = row_load(weights[(uint16_t)my->row[suit][term][lane]]);
        const enum trait by = POLICY_TERMS[term].trait;
        merits = row_add_saturated(merits, by == RANK ? its : row_lookup(its, trait[by]));
    }
    return merits;
}

KERNEL_INLINE row all_but(int16_t cards)
{
    const row bit = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    return (row)((row_lookup((row)((row16){0} + (uint16_t)cards), EACH_RANK >> 3) & bit) == 0);
}

/* The bit of each lane's best card, where it is `wanted`; elsewhere, of its lowest legal one. Each
 * loop is short in its steps and long in its turns, so that many turns run at once. */
KERNEL_INLINE numbers best_cards(const weight_row weights[], const struct outlook *my,
                                 numbers wanted, row merits[LANE_DEALS][SUITS])
{
    uint16_t keys[SUITS][LANE_DEALS];
    uint8_t items[SUITS * LANE_DEALS + 1];
    size_t count = 0;
    EACH (suit, SUITS) {
        const numbers legal = my->legal[suit], is_item = wanted & above(legal, 0) & 1;
        lanes_store(keys[suit],
                    (lanes)(count_ranks(~legal & (legal - 1) & SUIT_CARDS) | is(legal, 0)));
        const uint64_t bits = lanes_bits((lanes)-is_item);
        EACH (lane, LANE_DEALS) {
            items[count] = (uint8_t)(suit * LANE_DEALS + lane);
            count += bits >> 2 * lane & 1;
        }
    }
    row traits[SUITS * LANE_DEALS][TRAITS];
    for (size_t i = 0; i < count; i++)
        find_traits(my, items[i] / LANE_DEALS, items[i] % LANE_DEALS, traits[i]);
    for (size_t i = 0; i < count; i++) {
        const size_t suit = items[i] / LANE_DEALS, lane = items[i] % LANE_DEALS;
        const row its = merits_of(weights, my, suit, lane, traits[i]),
                  others = all_but(my->legal[suit][lane]);
        if (merits)
            merits[lane][suit] = its;
        keys[suit][lane] = row_least((its ^ INT8_MAX) | others, EACH_RANK | others);
    }
    lanes16 best = (lanes16)numbers_of(-1);
    EACH (suit, SUITS) {
        const lanes16 its = (lanes16)lanes_load(keys[suit]) | (uint16_t)(suit * SUIT_BITS);
        best = (lanes16)choose((numbers)(its < best), (numbers)its, (numbers)best);
    }
    return (numbers)(best & 0xFF);
}

KERNEL_INLINE riffle_cards legal_in(const struct outlook *my, size_t lane)
{
    riffle_cards legal = 0;
    EACH (suit, SUITS)
        legal |= (riffle_cards)my->legal[suit][lane] << suit * SUIT_BITS;
    return legal;
}
