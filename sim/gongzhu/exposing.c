/* The part of gongzhu advise that says which cards to expose. */
#include "gongzhu/exposing.h"

#include "result/report/figures.h"
#include "result/report/ranking.h"

#include <stdio.h>

enum { MOST_CHOICES = 1 << SUITS };

struct tally_block rf_block_of_exposing(riffle_cards exposable)
{
    return (struct tally_block){"exposing",
                                {AXIS("hand", exposable != 0, 1)},
                                {AXIS("choice", 1 << count_cards(exposable))},
                                .is_format_2 = true};
}

void rf_add_exposing(struct adviser *adviser, struct packs packs, int64_t *moments)
{
    struct wide_column outcomes[MOST_CHOICES];
    rf_try_exposing(adviser, packs.seed, packs.first, (int)packs.count, outcomes);
    KERNEL_PICK(adviser->kernel, rf_add_wide_moments)
    (outcomes, 1 << count_cards(adviser->view.hand & EXPOSABLE_CARDS), moments);
}

void rf_report_exposing(const riffle_gongzhu_view *view, const struct sample *sample,
                        enum card_names names, struct report *report)
{
    static const struct table_form TABLE = {
        "exposing", 1,
        .title = "What to expose, as expert's policy plays; the differences are paired"};
    const riffle_cards held = view->hand & EXPOSABLE_CARDS;
    struct rivals rivals = {1 << count_cards(held), .step = 10};
    struct cards_text choices[MOST_CHOICES];
    double points[MOST_CHOICES] = {0};
    int order[MOST_CHOICES] = {0};
    for (int i = 0; i < rivals.count; i++) {
        choices[i] = rf_cards_text(subset_of(held, i), ",", names);
        rivals.name[i] = i ? choices[i].text : "none";
        rivals.merit[i] = rf_mean(sample, i);
        rivals.twin[i] = i;
        points[i] = rivals.merit[i].value;
    }
    rf_order_by(points, rivals.count, order);
    for (const int *choice = order; choice < order + rivals.count; choice++) {
        rf_add_row(report, &TABLE);
        rf_add_text(report, METRIC("expose", "expose"), rivals.name[*choice]);
        rf_add_estimate(report, METRIC("value", "expected"),
                        rf_estimate(sample, rivals.merit[*choice]));
        rf_add_estimate(report,
                        METRIC("difference", "less the best", HEADLINE | AS_INTERVAL,
                               "Points, less those of the best choice to expose"),
                        rf_difference(&rivals, sample, *choice, *order));
    }
    if (sample->packs < LEAST_PACKS_FOR_ERROR)
        return;
    const riffle_estimate lead = rf_difference(&rivals, sample, order[0], order[1]);
    rf_add_to_finding(
        report,
        lead.low > 0
            ? "Expose %s: that is ahead of exposing %s by %s points."
            : "Expose %s, or else %s; those are not distinguishable, and differ by %s points.",
        order[0] ? rf_cards_text(subset_of(held, order[0]), " and ", names).text : "nothing",
        order[1] ? rf_cards_text(subset_of(held, order[1]), " and ", names).text : "nothing",
        rf_lone_figure(lead, 0).text);
}
