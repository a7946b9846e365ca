/* The study of two Gongzhu players, two against two, each deal played from both sides. */
#include "gongzhu/lineup.h"
#include "result/figures.h"

#include <stdio.h>

/* The variables are each player's team score, added over a pack's two plays. */
enum { ENTRANTS = 2 };

static bool add(const riffle_study *study, void *seating, struct packs packs, int64_t *tally,
                riffle_error *error)
{
    for (struct packs span; take_packs(&packs, SPAN_PACKS, &span);) {
        struct span_scores side[2];
        if (!rf_play_side((const struct lineup *)study, seating, 0, span, &side[0], error) ||
            !rf_play_side((const struct lineup *)study, seating, 1, span, &side[1], error))
            return false;
        /* In locals, so that the loop is vectorised. */
        int64_t moments[5] = {0};
        for (uint64_t i = 0; i < span.count; i++) {
            int16_t a = (int16_t)(side[0].of[0][i] + side[0].of[2][i] + side[1].of[1][i] +
                                  side[1].of[3][i]);
            int16_t b = (int16_t)(side[0].of[1][i] + side[0].of[3][i] + side[1].of[0][i] +
                                  side[1].of[2][i]);
            const int32_t terms[] = {a, b, a * a, a * b, b * b};
            for (int at = 0; at < COUNT_OF(terms); at++)
                moments[at] += terms[at];
        }
        for (int at = 0; at < COUNT_OF(moments); at++)
            tally[at] += moments[at];
    }
    return true;
}

static void report(const riffle_study *study, const struct sample *whole, struct report *report)
{
    static const struct table_form STRATEGIES = {"strategies", .key_cells = 1}, TOTALS = {0};
    const struct lineup *lineup = (const struct lineup *)study;
    struct sample sample = cell_of(whole, &study->shape, 0, 0, 0);
    struct measure score[ENTRANTS];
    rf_title_lineup(lineup, report);
    for (int i = 0; i < ENTRANTS; i++) {
        score[i] = rf_scaled(rf_mean(&sample, i), 0.5);
        rf_add_row(report, &STRATEGIES);
        rf_add_text(report, METRIC("side", "side"), i ? "B" : "A");
        rf_add_text(report, METRIC("strategy", "strategy"), lineup->entrant[i].name);
        rf_add_estimate(report,
                        METRIC("score", "team score a deal", .caption = "A team's points a deal"),
                        rf_estimate(&sample, score[i]));
    }
    struct metric metric = METRIC("difference", "A less B, a deal", HEADLINE | AS_INTERVAL,
                                  "The difference in points, paired by deal");
    riffle_estimate difference = rf_estimate(&sample, rf_minus(score[0], score[1]));
    rf_add_row(report, &TOTALS);
    rf_add_estimate(report, metric, difference);

    if (sample.packs < LEAST_PACKS_FOR_ERROR)
        return;
    const bool b_leads = difference.mean < 0;
    const riffle_estimate lead = rf_times(difference, b_leads ? -1 : 1);
    snprintf(report->finding, FINDING_SIZE,
             lead.low > 0 ? "%s beats %s by %s points a deal."
                          : "%s and %s are not distinguishable: they differ by %s points a deal.",
             lineup->entrant[b_leads].name, lineup->entrant[!b_leads].name,
             rf_lone_figure(lead, 0).text);
}

static bool is_possible(const riffle_study *study, const struct sample *whole)
{

    struct sample sample = cell_of(whole, &study->shape, 0, 0, 0);
    return rf_moments_are_possible(&sample, INT64_C(-2) * MOST_POINTS, INT64_C(2) * MOST_POINTS);
}

static bool set_up(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    rf_resolve(settings, "teams", json_true());
    *study->shape.block =
        (struct tally_block){"team_scores", .crossed = {AXIS("strategy", ENTRANTS, .first = 1)}};
    return rf_set_up_lineup(study, ENTRANTS, error);
}

const struct study_kind RF_GONGZHU_COMPARE = {
    .name = "gongzhu compare",
    LINEUP_STUDY,
    .chunk = SPAN_PACKS,
    .usual_packs = 1000000,
    .set_up = set_up,
    .add = add,
    .report = report,
    .is_possible = is_possible,
};
