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
