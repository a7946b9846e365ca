/* Trying cards on samples of the hidden ones. */
#include "gongzhu/players/advice.h"

#include "gongzhu/players/belief.h"
#include "gongzhu/players/policy.h"

#include <string.h>

void rf_start_adviser(struct adviser *adviser, enum kernel kernel, enum player_kind kind,
                      riffle_gongzhu_view view)
{
    adviser->kernel = kernel;
    adviser->kind = kind;
    adviser->view = view;
    rf_start_sampler(&adviser->sampler, &view);
}

/* Samples that are drawn so are independent and count alike, which a weighted mean's are not. */
static struct open_deal draw_by_weight(struct adviser *adviser)
{
    struct open_deal deals[MOST_WEIGHED];
    double weights[MOST_WEIGHED], all = 0;
    const int count = adviser->view.table->plays ? MOST_WEIGHED : 1;
    rf_draw_weighed(adviser->kernel, &adviser->view, &adviser->sampler, 0, count, deals, weights);
    for (int i = 0; i < count; i++)
        all += weights[i];
    int chosen = 0;
    for (double left = all * rf_sample_fraction(&adviser->sampler);
         chosen < count - 1 && (left -= weights[chosen]) >= 0;)
        chosen++;
    return deals[chosen];
}

void rf_draw_samples(struct adviser *adviser, uint64_t seed, uint64_t first, int count,
                     struct open_deal deals[])
{
    for (int i = 0; i < count; i++) {
        const struct philox_block bits = rf_philox(seed, first + (uint64_t)i, 0, STREAM_ADVICE, 0);
        adviser->sampler.random = (uint64_t)bits.word[0] << 32 | bits.word[1];
        deals[i] = adviser->kind == EXPERT_PLAYER ? draw_by_weight(adviser)
                                                  : sample_deal(&adviser->sampler, &adviser->view);
        /* By lot, so that the samples are alike. */
        if (adviser->kind == SEARCH_PLAYER)
            deals[i].random_seats = random_seats_in_search(&adviser->view, bits.word[2]);
        if (adviser->kind == RANDOM_PLAYER)
            deals[i].random_seats = (1 << GONGZHU_SEATS) - 1;
    }
}

static void try_card(const struct adviser *adviser, riffle_cards card,
                     const struct open_deal deals[], int count, struct wide_column *outcomes)
{
    const riffle_gongzhu_view *view = &adviser->view;
    struct open_deal open[WIDE_PACKS];
    struct span_piles piles;
    int16_t scored[SPAN_PACKS];
    for (int i = 0; i < count; i++) {
        open[i] = deals[i];
        open[i].card = card;
    }
    if (adviser->kind == SEARCH_PLAYER || adviser->kind == HEURISTIC_PLAYER) {
        KERNEL_PICK(adviser->kernel, rf_play_out)(view->table, view->seat, open, count, &piles);
    } else {
        struct placed_deal placed[WIDE_PACKS];
        for (int i = 0; i < count; i++)
            placed[i] = (struct placed_deal){view->table, open[i]};
        KERNEL_PICK(adviser->kernel, rf_policy_out)(RF_POLICY_WEIGHTS, placed, count, &piles);
    }
    rf_score_outcomes(adviser->kernel, view->table, view->seat, &piles, count, scored);
    *outcomes = (struct wide_column){0};
    memcpy(outcomes->of, scored, (size_t)count * sizeof *scored);
}

void rf_try_cards(const struct adviser *adviser, riffle_cards cards, const struct open_deal deals[],
                  int count, struct wide_column outcomes[])
{
    const riffle_cards distinct = rf_distinct_choices(&adviser->view);
    for (riffle_cards last = 0; cards; cards &= cards - 1, outcomes++) {
        const riffle_cards twin = twin_of(distinct, lowest(cards));
        if (twin == last)
            *outcomes = outcomes[-1];
        else
            try_card(adviser, last = twin, deals, count, outcomes);
    }
}

void rf_play_by_policy(enum kernel kernel, const struct deal_in_play deals[], int count, int seat,
                       struct wide_column *outcomes)
{
    struct placed_deal placed[WIDE_PACKS] = {0};
    struct card_terms terms[WIDE_PACKS];
    struct span_piles piles;
    for (int i = 0; i < count; i++) {
        placed[i] = (struct placed_deal){.table = &deals[i].table};
        memcpy(placed[i].open.hands, deals[i].deal.hands, sizeof placed->open.hands);
    }
    KERNEL_PICK(kernel, rf_describe_cards)(RF_POLICY_WEIGHTS, placed, count, terms);
    for (int i = 0; i < count; i++) {
        riffle_cards left =
                         legal_cards(&deals[i].table, deals[i].deal.hands[deals[i].table.winner]),
                     best = lowest(left);
        for (; left; left &= left - 1)
            best =
                terms[i].merit[bit_of(left)] > terms[i].merit[bit_of(best)] ? lowest(left) : best;
        placed[i].open.card = best;
    }
    KERNEL_PICK(kernel, rf_policy_out)(RF_POLICY_WEIGHTS, placed, count, &piles);
    *outcomes = (struct wide_column){0};
    for (int i = 0; i < count; i++) {
        riffle_gongzhu_table end = deals[i].table;
        for (int whose = 0; whose < GONGZHU_SEATS; whose++)
            end.won[whose] = cards_in_pile(piles.of[whose][i]);
        outcomes->of[i] = (int16_t)outcome_for_seat(&end, seat);
    }
}

void rf_try_exposing(struct adviser *adviser, uint64_t seed, uint64_t first, int count,
                     struct wide_column outcomes[])
{
    const riffle_gongzhu_view *view = &adviser->view;
    const riffle_gongzhu_rules rules = view->table->rules;
    const riffle_cards held = view->hand & EXPOSABLE_CARDS;
    struct open_deal open[WIDE_PACKS];
    struct deal_in_play deals[WIDE_PACKS];
    rf_draw_samples(adviser, seed, first, count, open);
    for (int i = 0; i < count; i++) {
        struct deal *deal = &deals[i].deal;
        *deal = (struct deal){.number = (uint64_t)view->table->winner};
        memcpy(deal->hands, open[i].hands, sizeof deal->hands);
        deals[i].table = (riffle_gongzhu_table){rules, .winner = rf_first_leader(rules.lead, deal)};
        for (int seat = 0; seat < GONGZHU_SEATS; seat++)
            deals[i].table.exposed[seat] =
                rf_skilled_exposure(&RF_POLICY_EXPOSURE, rules.teams, deal->hands[seat]);
    }
    for (int choice = 0; choice < 1 << count_cards(held); choice++) {
        for (int i = 0; i < count; i++)
            deals[i].table.exposed[view->seat] = subset_of(held, choice);
        rf_play_by_policy(adviser->kernel, deals, count, view->seat, &outcomes[choice]);
    }
}
