/* Tabulates a hand's rules. Thousands of holdings share a few hundred states. */
#include "casino/solve/terms.h"

#include <assert.h>
#include <math.h>
#include <string.h>

enum { SLOT_BITS = 12 };

struct tabulator {
    const struct casino_rules *rules;
    struct terms_table *table;
    uint16_t slot[1 << SLOT_BITS]; /* by a hash of the state: its terms, or 0 */
};

static void find_payouts(const struct casino_rules *rules, struct terms *terms)
{
    struct hand_state hand = rf_after_action(terms->state, DOUBLES);
    terms->doubles_as = doubles_for_free(rules, hand) ? FREE_DOUBLE : PAID_DOUBLE;
    terms->bust_pays[true] = payout_in_bets(rules, rf_after_card(hand, TEN), DEALER_17);
    terms->bust_pays[false] =
        payout_in_bets(rules, rf_after_card(rf_after_action(terms->state, HITS), TEN), DEALER_17);
    /* As a doubled hand, it already has its last card. */
    hand.phase = FINISHED;
    for (enum staking staking = 0; staking <= (rules->has_free_doubles ? FREE_DOUBLE : PAID_DOUBLE);
         staking++) {
        hand.marks =
            (uint8_t)((hand.marks & ~DOUBLED_9_TO_11) | (staking == FREE_DOUBLE) * DOUBLED_9_TO_11);
        terms->may_be_rescued |=
            staking == PAID_DOUBLE && rf_offer_rescue(rules, hand).phase == DECIDING;
        for (enum dealer_end end = DEALER_17; end < DEALER_ENDS; end++)
            if (end != DEALER_NATURAL || !leaves_out_naturals(rules))
                terms->pays[staking][end] = payout_in_bets(
                    rules, staking ? hand : rf_after_action(terms->state, STANDS), end);
    }
}

static uint16_t terms_for(struct tabulator *tabulator, struct hand_state state)
{
    struct terms_table *table = tabulator->table;
    uint64_t at = 0;
    _Static_assert(sizeof state <= sizeof at, "a state is its own key");
    memcpy(&at, &state, sizeof state);
    for (at = at * 0x9E3779B97F4A7C15 >> (64 - SLOT_BITS); tabulator->slot[at];
         at = (at + 1) % (1 << SLOT_BITS))
        if (memcmp(&table->terms[tabulator->slot[at]].state, &state, sizeof state) == 0)
            return tabulator->slot[at];
    assert(table->count < MOST_TERMS);
    table->terms[table->count].state = state;
    find_payouts(tabulator->rules, &table->terms[table->count]);
    return tabulator->slot[at] = (uint16_t)table->count++;
}

/* Gives terms to all that the holding `from` leads to. */
static void follow_draws(struct tabulator *tabulator, const struct holding *holdings, int from,
                         uint16_t of[HOLDINGS])
{
    for (int i = from; i < HOLDINGS; i++) {
        struct terms *terms = &tabulator->table->terms[of[i]];
        for (int value = ACE; of[i] && value <= TEN && holdings[i].with[value]; value++) {
            if (of[holdings[i].with[value]])
                continue;
            if (!terms->with[value])
                terms->with[value] =
                    terms_for(tabulator, rf_after_card(terms->state.phase == DRAWING
                                                           ? terms->state
                                                           : rf_after_action(terms->state, HITS),
                                                       value));
            of[holdings[i].with[value]] = terms->with[value];
        }
    }
}

void rf_tabulate_terms(const struct casino_rules *rules, const struct holding *holdings,
                       struct terms_table *table)
{
    struct tabulator tabulator = {rules, .table = table};
    table->count = 1;
    table->of[UNSPLIT][0] = terms_for(&tabulator, EMPTY_HAND);
    follow_draws(&tabulator, holdings, 0, table->of[UNSPLIT]);
    table->unsplit_count = table->count;
    for (int pair = ACE; pair <= TEN; pair++) {
        const int single = holdings->with[pair];
        table->of[pair][single] = terms_for(&tabulator, rf_split_from(hand_dealt(pair, pair)));
        follow_draws(&tabulator, holdings, single, table->of[pair]);
    }
    /* Only a split ace has rules of its own, so FREE_SPLIT takes from it only the hands of aces. */
    for (int pair = TEN; rules->has_free_splits && pair >= ACE; pair--) {
        struct hand_state hand = rf_split_from(hand_dealt(pair, pair));
        hand.marks = HAS_FREE_BET;
        for (int origin = FREE_SPLIT; origin <= free_origin(pair); origin++) {
            table->of[origin][holdings->with[pair]] = terms_for(&tabulator, hand);
            follow_draws(&tabulator, holdings, holdings->with[pair], table->of[origin]);
        }
    }
    for (int i = table->unsplit_count; i < table->count; i++)
        for (int end = 0; end < DEALER_ENDS; end++)
            for (int doubles = 0; doubles < 2; doubles++)
                if (fabs(table->terms[i].pays[doubles][end]) > table->most_after_split)
                    table->most_after_split = fabs(table->terms[i].pays[doubles][end]);
}

void rf_face_up_card(const struct casino_rules *rules, int up, struct terms_table *table)
{
    for (struct terms *terms = &table->terms[1]; terms < &table->terms[table->count]; terms++) {
        const unsigned legal = terms->state.phase == DECIDING
                                   ? rf_legal_actions(rules, terms->state, up)
                                   : 1U << STANDS;
        if (legal == terms->legal_actions)
            continue;
        terms->legal_actions = (uint8_t)legal;
        if (allows(legal, DOUBLES) && terms->state.cards >= table->most_cards_doubled)
            table->most_cards_doubled = terms->state.cards + 1;
        for (enum play play = HIT; play < NO_SPLIT; play++) {
            const enum action action = action_of(play, allows(legal, DOUBLES), false);
            table->action[terms - table->terms][play] =
                (uint8_t)(allows(legal, action) ? action : STANDS);
        }
    }
}
