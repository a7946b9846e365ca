/* Ranking rivals that played the same packs. */
#include "result/report/ranking.h"

#include "result/report/figures.h"

#include <math.h>
#include <stdio.h>

int rf_rank_of(const struct rivals *rivals, int rival)
{
    int rank = 1;
    for (int other = 0; other < rivals->count; other++)
        rank += rivals->merit[other].value > rivals->merit[rival].value;
    return rank;
}

void rf_order_by(const double value[], int count, int order[])
{
    for (int i = 0; i < count; i++) {
        int slot = i;
        for (; slot > 0 && value[order[slot - 1]] < value[i]; slot--)
            order[slot] = order[slot - 1];
        order[slot] = i;
    }
}

riffle_estimate rf_difference(const struct rivals *rivals, const struct sample *sample, int a,
                              int b)
{
    if (rivals->twin[a] == rivals->twin[b])
        return rf_certain(sample, 0);
    const struct sample joint = among_intervals(*sample, rivals->count * (rivals->count - 1) / 2);
    return rf_estimate_steps(&joint, rf_minus(rivals->merit[a], rivals->merit[b]), rivals->step);
}

static const char *verdict(riffle_estimate difference)
{
    if (isnan(difference.se))
        return "too few packs";
    if (difference.low > 0)
        return "better";
    return difference.high < 0 ? "worse" : "not distinguishable";
}

void rf_find_leader(const struct rivals *rivals, const struct sample *sample, struct report *report)
{
    if (sample->packs < LEAST_PACKS_FOR_ERROR)
        return;
    int best = 0, second = -1;
    for (int i = 1; i < rivals->count; i++) {
        bool is_best = rivals->merit[i].value > rivals->merit[best].value;
        if (is_best || second < 0 || rivals->merit[i].value > rivals->merit[second].value)
            second = is_best ? best : i;
        best = is_best ? i : best;
    }
    riffle_estimate lead = rf_difference(rivals, sample, best, second);
    struct figure figure = rf_lone_figure(lead, rivals->style);
    if (lead.low > 0)
        snprintf(report->finding, FINDING_SIZE, "%s has the best %s: it leads %s by %s.",
                 rivals->name[best], rivals->objective, rivals->name[second], figure.text);
    else
        snprintf(report->finding, FINDING_SIZE,
                 "%s and %s lead in %s, and are not distinguishable: they differ by %s.",
                 rivals->name[best], rivals->name[second], rivals->objective, figure.text);
}

void rf_add_pair(const struct rivals *rivals, int a, int b, riffle_estimate difference,
                 struct report *report)
{
    static const struct table_form PAIRS = {"pairs", 2,
                                            .title = "Every pair; these intervals hold together"};
    rf_add_row(report, &PAIRS);
    rf_add_text(report, METRIC("a", "a"), rivals->name[a]);
    rf_add_text(report, METRIC("b", "b"), rivals->name[b]);
    rf_add_estimate(report, METRIC("difference", "a less b", rivals->style | HEADLINE), difference);
    rf_add_text(report, METRIC("verdict", "a is"), verdict(difference));
}

void rf_report_pairs(const struct rivals *rivals, const struct sample *sample,
                     struct report *report)
{
    for (int a = 0; a < rivals->count; a++)
        for (int b = a + 1; b < rivals->count; b++)
            rf_add_pair(rivals, a, b, rf_difference(rivals, sample, a, b), report);
    rf_find_leader(rivals, sample, report);
}
