/* Values every holding that the hand could come to, by backward induction. A game that runs out of
 * cards is worth nothing, which the dealer's odds show by adding up to less than 1. */
#include "blackjack/perfect.h"

#include "blackjack/outcome.h"

#include <stdlib.h>
#include <string.h>

struct perfect_tables *rf_new_perfect_tables(riffle_error *error)
{
    const struct cards pack = full_shoe(1);
    struct perfect_tables *tables = rf_allocate(sizeof *tables, error);
    bool is_made = tables && (tables->holding = rf_list_holdings(error));
    for (int up = ACE; is_made && up <= TEN; up++)
        is_made =
            (tables->dealer[up] = rf_dealer_hands(up, (struct dealer_rules){0}, &pack, error));
    if (!is_made)
        rf_free_perfect_tables(tables);
    return is_made ? tables : NULL;
}

void rf_free_perfect_tables(struct perfect_tables *tables)
{
    for (int up = ACE; tables && up <= TEN; up++)
        free(tables->dealer[up]);
    free(tables ? tables->holding : NULL);
    free(tables);
}

/* By a number of cards, the chance that the later seats take no more; and that all of them also
 * bust. */
struct later_seats {
    double finish[PACK_SIZE], all_bust[PACK_SIZE];
};

static void add_later_seat(struct later_seats *later, const struct strategy *strategy,
                           struct hand dealt, const struct seats_view *view)
{
    const struct later_seats before = *later;
    double at[2][BEST_TOTAL + TEN + 1] = {0}, next[2][BEST_TOTAL + TEN + 1];
    *later = (struct later_seats){0};
    at[dealt.has_ace][dealt.hard_total] = 1;
    for (int taken = 0, hands = 1; hands; taken++) {
        double ends = 0, busts = 0;
        memset(next, 0, sizeof next);
        hands = 0;
        for (int i = 0; i < 2 * COUNT_OF(*at); i++) {
            const struct hand hand = {i / 2, i % 2};
            const double chance = at[hand.has_ace][hand.hard_total];
            const bool draws = chance > 0 && strategy_draws(strategy, hand, view->up);
            ends += chance * !draws;
            busts += chance * hand_is_bust(hand);
            hands += draws;
            for (int card = ACE; draws && card <= TEN; card++)
                next[hand_with(hand, card).has_ace][hand.hard_total + card] +=
                    chance * view->unseen.of[card] / view->unseen.count;
        }
        for (int cards = taken; cards < view->unseen.count; cards++) {
            later->finish[cards] += ends * before.finish[cards - taken];
            later->all_bust[cards] += busts * before.all_bust[cards - taken];
        }
        memcpy(at, next, sizeof at);
    }
}

struct search {
    const struct holding *holding;
    const struct dealer_hands *dealer;
    double loss;          /* what one is worth */
    bool has_live_before; /* a seat that has not bust, so that the dealer will play */
    bool has_later;
    struct later_seats later;

    /* Values that wait for the dealer's odds, until a batch is full. */
    int waiting;
    struct cards left[DEALER_BATCH];
    struct ending {
        int total;
        double chance, *value;
    } ending[DEALER_BATCH];

    int count;
    uint16_t listed[HOLDINGS]; /* each after those that it leads to */
    uint64_t is_listed[HOLDINGS / 64 + 1];
    struct {
        double stand, hit;
    } worth[HOLDINGS];
};

static void face_dealer(struct search *search)
{
    struct dealer_odds odds[DEALER_BATCH];
    rf_dealer_odds_after(search->dealer, search->has_later ? search->later.finish : NULL,
                         search->left, search->waiting, odds);
    for (int i = 0; i < search->waiting; i++) {
        const struct ending ending = search->ending[i];
        for (enum dealer_end end = DEALER_17; end <= DEALER_BUSTS; end++) {
            const enum outcome outcome = outcome_of_totals(ending.total, dealers_total(end));
            *ending.value += ending.chance * odds[i].of[end] *
                             (outcome == WIN    ? 1
                              : outcome == LOSS ? search->loss
                                                : 0);
        }
    }
    search->waiting = 0;
}

static void add_ending(struct search *search, struct cards left, struct ending ending)
{
    search->left[search->waiting] = left;
    search->ending[search->waiting++] = ending;
    if (search->waiting == DEALER_BATCH)
        face_dealer(search);
}

/* A bust is no loss if the dealer, who plays only against a live hand, busts too. */
static void add_bust(struct search *search, struct cards left, double chance, double *value)
{
    const struct later_seats *later = &search->later;
    const double alone = search->has_live_before ? 0 : later->all_bust[left.count - 1],
                 finish = later->finish[left.count - 1];
    *value += chance * alone * search->loss;
    if (search->loss < 0 && alone < finish)
        add_ending(search, left,
                   (struct ending){BEST_TOTAL + 1, chance * (1 - alone / finish), value});
}

/* The last unseen card is the dealer's, so to draw then ends the pack. */
static bool gets_card(const struct holding *holding, int cards_left)
{
    return hand_value(holding->hand) < BEST_TOTAL && cards_left > 1;
}

static void list_holding(struct search *search, int number, struct cards left)
{
    const struct holding *holding = &search->holding[number];
    if (search->is_listed[number / 64] >> number % 64 & 1)
        return;
    search->is_listed[number / 64] |= UINT64_C(1) << number % 64;
    search->worth[number].stand = search->worth[number].hit = 0;
    add_ending(search, left,
               (struct ending){hand_value(holding->hand), 1, &search->worth[number].stand});
    for (int card = ACE; card <= TEN && gets_card(holding, left.count); card++) {
        if (left.of[card] && holding->with[card])
            list_holding(search, holding->with[card], without(left, card));
        else if (left.of[card] && search->loss < 0)
            add_bust(search, without(left, card), (double)left.of[card] / left.count,
                     &search->worth[number].hit);
    }
    search->listed[search->count++] = (uint16_t)number;
}

static double best_of(const struct search *search, int number)
{
    const double stand = search->worth[number].stand, hit = search->worth[number].hit;
    return hand_value(search->holding[number].hand) < BEST_TOTAL && hit > stand ? hit : stand;
}

static void value_hits(struct search *search, const struct seats_view *view)
{
    for (int i = 0; i < search->count; i++) {
        const struct holding *holding = &search->holding[search->listed[i]];
        const int cards = view->unseen.count + view->held.count - holding->cards.count;
        for (int card = ACE; card <= TEN && holding->with[card] && gets_card(holding, cards);
             card++) {
            const int left = view->unseen.of[card] + view->held.of[card] - holding->cards.of[card];
            if (left)
                search->worth[search->listed[i]].hit +=
                    left * best_of(search, holding->with[card]) / cards;
        }
    }
}

/* A hand under 17 wins only if the dealer busts, and a card that cannot bust it leaves that chance
 * as it is, so long as the pack is sure to last. */
static bool draws_for_nothing(const struct table *table, const struct seats_view *view)
{
    const struct hand hand = view->hand[view->seat];
    int points = DEALER_STICKS + TEN - view->up;
    for (int seat = view->seat; seat < table->players; seat++)
        points += BEST_TOTAL + TEN - view->hand[seat].hard_total;
    return hand_value(hand) < DEALER_STICKS && hand.hard_total + TEN <= BEST_TOTAL &&
           points_in(&view->unseen) >= points;
}

bool rf_draws_perfectly(const struct table *table, const struct seats_view *view)
{
    /* Far more than equal values can differ by being summed in another order. */
    static const double ROUNDING = 1e-12;
    if (draws_for_nothing(table, view))
        return true;
    struct search search; /* too large to clear */
    search.holding = table->perfect->holding;
    search.dealer = table->perfect->dealer[view->up];
    search.loss = worth_of(table->strategy[view->seat].objective, (struct chances){.loss = 1});
    search.has_later = view->seat + 1 < table->players;
    search.has_live_before = false;
    search.waiting = search.count = 0;
    memset(search.is_listed, 0, sizeof search.is_listed);
    for (int cards = 0; cards < PACK_SIZE; cards++)
        search.later.finish[cards] = search.later.all_bust[cards] = 1;
    for (int seat = 0; seat < table->players; seat++) {
        search.has_live_before |= seat < view->seat && !hand_is_bust(view->hand[seat]);
        if (seat > view->seat)
            add_later_seat(&search.later, &table->strategy[seat], view->hand[seat], view);
    }
    const int root = holding_of(search.holding, &view->held);
    list_holding(&search, root, view->unseen);
    if (search.waiting)
        face_dealer(&search);
    value_hits(&search, view);
    return search.worth[root].hit > search.worth[root].stand + ROUNDING;
}
