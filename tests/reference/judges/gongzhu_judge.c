/* Holds the policy's merits, play-outs and likelihoods to the reference. */
#include "reference/judges/gongzhu_judge.h"

#include "gongzhu/players/advice.h"
#include "gongzhu/players/policy.h"

#include <math.h>
#include <string.h>

struct twin_position twin_position(pick_fn *pick, void *source)
{
    riffle_gongzhu_rules rules = {.scoring = (riffle_scoring)pick(source, 3)};
    rules.teams = pick(source, 2);
    rules.expose = rules.scoring == RIFFLE_SCORING_COMMON;
    const int plays = pick(source, PACK_SIZE - GONGZHU_SEATS);
    struct twin_position twins = {.dealt =
                                      reference_deal(0, (uint64_t)pick(source, 1 << 16), "rotate")};
    twins.dealt.teams = rules.teams;
    twins.dealt.exposed =
        rules.expose ? reference_exposure(&twins.dealt, (const int8_t *)&RF_HEURISTIC_EXPOSURE) : 0;
    twins.deal = twins.dealt;
    twins.plain = reference_first_view(&twins.deal);
    riffle_gongzhu_table *table = &twins.position.table;
    *table = (riffle_gongzhu_table){rules, .winner = twins.plain.seat};
    memcpy(table->exposed, twins.plain.exposed_by, sizeof table->exposed);

    /* Leading one suit again and again shows voids early, when most cards are still hidden. */
    const bool drains_a_suit = pick(source, 2);
    while (table->plays < plays) {
        const struct reference_card card =
            twins.plain.legal.at[drains_a_suit ? 0 : pick(source, twins.plain.legal.count)];
        lay_card(table, reference_bit(card));
        reference_play(&twins.deal, &twins.plain, card);
    }
    twins.position.hand = reference_set(&twins.plain.hand);
    return twins;
}

static int merit_of(const struct reference_view *view, struct reference_card card)
{
    return reference_merit(*RF_POLICY_WEIGHTS, view, card);
}

static struct reference_card best_card(const struct reference_view *view)
{
    int best = 0, most = INT8_MIN;
    for (int i = 0; view->legal.count > 1 && i < view->legal.count; i++) {
        const int merit = merit_of(view, view->legal.at[i]);
        best = merit > most ? i : best;
        most = merit > most ? merit : most;
    }
    return view->legal.at[best];
}

static struct reference_card lucky_card(const struct reference_view *view, uint64_t luck)
{
    luck ^= 0x9E3779B97F4A7C15 * (uint64_t)view->plays.count;
    const double fraction = (double)(luck * 0xBF58476D1CE4E5B9 >> 32) / 4294967296.0;
    return view->legal.at[(int)(fraction * view->legal.count)];
}

/* It adds to the sets that were won. */
static void play_out(struct twin_position twins, const struct open_deal *open,
                     uint64_t won[GONGZHU_SEATS])
{
    struct reference_view *view = &twins.plain;
    for (struct reference_card card = {BIT_NAME(bit_of(open->card))};
         reference_play(&twins.deal, view, card) && view->plays.count < PACK_SIZE;)
        card =
            open->random_seats >> view->seat & 1 ? lucky_card(view, open->luck) : best_card(view);
    for (int i = 0; i < PACK_SIZE; i++)
        won[view->won_by[i / 4]] |= reference_bit(view->plays.at[i]);
}

static struct likelihood likelihood_of(const struct twin_position *twins)
{
    struct likelihood its = {{1, 1, 1, 1}, {1, 1, 1, 1}};
    struct reference_deal deal = twins->dealt;
    for (struct reference_view view = reference_first_view(&deal);
         view.plays.count < twins->plain.plays.count;) {
        const struct reference_card card = twins->plain.plays.at[view.plays.count];
        double odds = 0;
        for (int i = 0; i < view.legal.count; i++)
            odds += pow(ODDS_A_MERIT, merit_of(&view, card) - merit_of(&view, view.legal.at[i]));
        if (view.seat != twins->plain.seat) {
            its.if_skilled[view.seat] *=
                (float)((1 - LAPSES) / odds + LAPSES / (float)view.legal.count);
            its.if_random[view.seat] /= (float)view.legal.count;
        }
        reference_play(&deal, &view, card);
    }
    return its;
}

static bool are_close(const float a[GONGZHU_SEATS], const float b[GONGZHU_SEATS])
{
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        if (!(fabsf(a[seat] / b[seat] - 1) < 1e-4F))
            return false;
    return true;
}

/* The deal that is judged stands in a lane of its own, after others from another table. */
const char *policy_fault(const struct twin_position *twins, unsigned random_seats, uint64_t luck,
                         int lane)
{
    const riffle_gongzhu_table *table = &twins->position.table;
    const struct reference_view *view = &twins->plain;
    struct open_deal open = {.card = reference_bit(lucky_card(view, luck)), random_seats, luck},
                     opens[JUDGED_LANES];
    for (int i = 0; i < PACK_SIZE; i++)
        open.hands[i / HAND_SIZE] |=
            reference_bit(twins->dealt.hand[i / HAND_SIZE][i % HAND_SIZE]) & ~table->played;
    riffle_gongzhu_table other = *table;
    other.rules.teams ^= true;
    struct placed_deal placed[JUDGED_LANES];
    for (int i = 0; i <= lane; i++) {
        opens[i] = open;
        opens[i].random_seats = i < lane ? (unsigned)i % 16 : random_seats;
        placed[i] = (struct placed_deal){i < lane ? &other : table, opens[i]};
    }
    uint64_t won[GONGZHU_SEATS] = {0};
    play_out(*twins, &open, won);
    const struct likelihood likelihood = likelihood_of(twins);

    FOR_EACH_KERNEL (kernel) {
        struct card_terms terms[JUDGED_LANES];
        struct likelihood likelihoods[JUDGED_LANES];
        struct span_piles piles;
        KERNEL_PICK(kernel, rf_describe_cards)(RF_POLICY_WEIGHTS, placed, lane + 1, terms);
        KERNEL_PICK(kernel, rf_policy_out)(RF_POLICY_WEIGHTS, placed, lane + 1, &piles);
        KERNEL_PICK(kernel, rf_weigh_deals)(RF_POLICY_WEIGHTS, table, opens, lane + 1, likelihoods);
        for (int i = 0; i < view->legal.count; i++)
            if (terms[lane].merit[bit_of(reference_bit(view->legal.at[i]))] !=
                merit_of(view, view->legal.at[i]))
                return "a card's merit";
        for (int seat = 0; seat < GONGZHU_SEATS; seat++)
            if (piles.of[seat][lane] != pile_of_won(won[seat]))
                return "a pile";
        if (!are_close(likelihoods[lane].if_skilled, likelihood.if_skilled) ||
            !are_close(likelihoods[lane].if_random, likelihood.if_random))
            return "a likelihood";
    }
    return NULL;
}

static void deal_hand(struct reference_deal *deal, int seat, riffle_cards hand)
{
    for (int i = 0; i < HAND_SIZE; i++)
        deal->hand[seat][i] = (struct reference_card){BIT_NAME(bit_of(nth_card(hand, i)))};
}

static int outcome_by_policy(struct reference_deal deal, int seat)
{
    const struct twin_position twins = {.deal = deal, reference_first_view(&deal)};
    uint64_t won[GONGZHU_SEATS] = {0};
    int score[GONGZHU_SEATS];
    play_out(twins, &(struct open_deal){.card = reference_bit(best_card(&twins.plain))}, won);
    for (int after = 0; after < GONGZHU_SEATS; after++)
        score[after] = reference_set_score(won[(seat + after) % GONGZHU_SEATS], deal.exposed);
    return deal.teams ? score[0] + score[2] - score[1] - score[3] : score[0];
}

bool exposing_agrees(enum kernel kernel, pick_fn *pick, void *source)
{
    static struct adviser adviser;
    riffle_gongzhu_table table = {.rules = {.scoring = RIFFLE_SCORING_COMMON, .expose = true}};
    table.rules.teams = pick(source, 2);
    table.rules.lead = (riffle_lead)pick(source, 3);
    table.winner = pick(source, GONGZHU_SEATS);
    const int seat =
        table.rules.lead == RIFFLE_LEAD_ROTATE ? pick(source, GONGZHU_SEATS) : table.winner;
    const uint64_t number = (uint64_t)pick(source, 1 << 16);
    const riffle_cards hand = rf_seeded_deal(0, number).hands[seat], held = hand & EXPOSABLE_CARDS;
    struct open_deal open;
    struct wide_column outcomes[1 << SUITS];
    rf_start_adviser(&adviser, kernel, EXPERT_PLAYER,
                     (riffle_gongzhu_view){&table, seat, hand, .legal = legal_cards(&table, hand)});
    rf_draw_samples(&adviser, 1, number, 1, &open);
    rf_try_exposing(&adviser, 1, number, 1, outcomes);

    struct reference_deal deal = {.lead = REFERENCE_LEADS[table.rules.lead],
                                  .teams = table.rules.teams,
                                  .heuristic_seats = 0xF,
                                  .leader = table.winner + 1};
    for (int whose = 0; whose < GONGZHU_SEATS; whose++)
        deal_hand(&deal, whose, open.hands[whose]);
    const uint64_t others = reference_exposure(&deal, (const int8_t *)&RF_POLICY_EXPOSURE) & ~hand;
    const struct wide_column *outcome = outcomes;
    riffle_cards own = 0;
    do {
        deal.exposed = others | own;
        if (*outcome++->of != outcome_by_policy(deal, seat))
            return false;
    } while ((own = (own - held) & held)); /* the next subset */
    return open.hands[seat] == hand;
}

bool could_be_dealt(const riffle_gongzhu_table *table, const riffle_cards left[GONGZHU_SEATS])
{
    struct reference_deal deal = {.lead = REFERENCE_LEADS[table->rules.lead],
                                  .number = (uint64_t)table_before(table, 0).winner,
                                  .exposed = all_exposed(table)};
    riffle_cards dealt = 0;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        const riffle_cards hand = left[seat] | cards_played_by(table, seat);
        if (count_cards(hand) != HAND_SIZE || table->exposed[seat] & ~hand)
            return false;
        deal_hand(&deal, seat, hand);
        dealt |= hand;
    }
    struct reference_view view = reference_first_view(&deal);
    for (int play = 0; play < table->plays; play++)
        if (!reference_play(&deal, &view,
                            (struct reference_card){BIT_NAME(table->bit_of_play[play])}))
            return false;
    return dealt == WHOLE_PACK;
}
