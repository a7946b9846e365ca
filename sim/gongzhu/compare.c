/* The study of Gongzhu players two against two, each deal played from both sides. */
#include "gongzhu/matches.h"
#include "gongzhu/probe.h"
#include "gongzhu/tournament.h"
#include "result/report/figures.h"

#include <stdio.h>

/* The variables are each player's team score, added over a pack's two plays. */
enum { ENTRANTS = 2 };

static bool add(const riffle_study *study, void *seating, struct packs packs, int64_t *tally,
                riffle_error *error)
{
    const struct lineup *lineup = (const struct lineup *)study;
    if (lineup->is_tournament)
        return rf_add_tournament(lineup, seating, packs, tally, error);
    for (struct packs span; next_packs(&packs, SPAN_PACKS, &span);) {
        struct pair_scores scores;
        if (!rf_play_pair(lineup, seating, 0, 1, span, &scores, error))
            return false;
        /* In locals, so that the loop is vectorised. */
        int64_t moments[5] = {0};
        for (uint64_t i = 0; i < span.count; i++) {
            const int16_t a = scores.of[0][i], b = scores.of[1][i];
            const int32_t terms[] = {a, b, a * a, a * b, b * b};
            for (int at = 0; at < COUNT_OF(terms); at++)
                moments[at] += terms[at];
        }
        for (int at = 0; at < COUNT_OF(moments); at++)
            tally[at] += moments[at];
        rf_add_lengths(lineup, scores.deals, span.count, tally);
    }
    return true;
}

static void report_pair(const struct lineup *lineup, const struct sample *whole,
                        struct report *report)
{
    static const struct table_form STRATEGIES = {"strategies", .key_cells = 1}, TOTALS = {0};
    struct sample sample = cell_of(whole, &lineup->base.shape, 0, 0, 0);
    struct measure score[ENTRANTS];
    riffle_estimate wins[ENTRANTS];
    for (int i = 0; i < ENTRANTS; i++) {
        score[i] = rf_scaled(rf_mean(&sample, i), worth_of_score(lineup));
        rf_add_row(report, &STRATEGIES);
        rf_add_text(report, METRIC("side", "side"), i ? "B" : "A");
        rf_add_text(report, METRIC("strategy", "strategy"), shown_name(&lineup->entrant[i]));
        if (lineup->is_match)
            rf_add_estimate(
                report,
                METRIC("match_wins", "matches won", PERCENT, "A team's share of the matches"),
                wins[i] = rf_estimate_share(&sample, score[i], (struct measure){.value = 1}));
        else
            rf_add_estimate(
                report, METRIC("score", "team score a deal", .caption = "A team's points a deal"),
                rf_estimate(&sample, score[i]));
    }
    const struct metric metric =
        lineup->is_match ? METRIC("difference", "A less B", PERCENT | HEADLINE | AS_INTERVAL,
                                  "The difference in matches won, paired by their deals")
                         : METRIC("difference", "A less B, a deal", HEADLINE | AS_INTERVAL,
                                  "The difference in points, paired by deal");
    riffle_estimate difference = rf_estimate_lead(lineup, &sample, rf_minus(score[0], score[1]));
    rf_add_row(report, &TOTALS);
    rf_add_estimate(report, metric, difference);

    if (sample.packs < LEAST_PACKS_FOR_ERROR)
        return;
    const bool b_leads = difference.mean < 0;
    const riffle_estimate lead = rf_times(difference, b_leads ? -1 : 1);
    const char *leader = shown_name(&lineup->entrant[b_leads]),
               *other = shown_name(&lineup->entrant[!b_leads]);
    if (lineup->is_match)
        rf_add_to_finding(
            report,
            lead.low > 0 ? "%s beats %s: it wins %s of their matches."
                         : "%s and %s are not distinguishable: the first wins %s of their matches.",
            leader, other, rf_lone_figure(wins[b_leads], PERCENT).text);
    else
        rf_add_to_finding(
            report,
            lead.low > 0 ? "%s beats %s by %s points a deal."
                         : "%s and %s are not distinguishable: they differ by %s points a deal.",
            leader, other, rf_lone_figure(lead, 0).text);
}

static struct sample lengths_in(const riffle_study *study, const struct sample *whole)
{
    return rf_moments_at(whole, study->shape.length - moments_length(1), 1);
}

static int matches_a_pack(const struct lineup *lineup)
{
    return lineup->entrants * (lineup->entrants - 1);
}

static void report(const riffle_study *study, const struct sample *whole, struct report *report)
{
    static const struct table_form TOTALS = {0};
    const struct lineup *lineup = (const struct lineup *)study;
    const struct sample lengths = lengths_in(study, whole);
    rf_title_lineup(lineup, report);
    if (lineup->is_match) {
        rf_add_row(report, &TOTALS);
        rf_add_match_length(rf_times(rf_estimate_count(&lengths, 0), 1.0 / matches_a_pack(lineup)),
                            report);
    }
    (lineup->is_tournament ? rf_report_tournament : report_pair)(lineup, whole, report);
}

static bool is_possible(const riffle_study *study, const struct sample *whole)
{
    const struct lineup *lineup = (const struct lineup *)study;
    const struct sample sample = cell_of(whole, &study->shape, 0, 0, 0),
                        lengths = lengths_in(study, whole);
    const int64_t most = INT64_C(2) * most_points(lineup);
    if (lineup->is_match &&
        !rf_moments_are_possible(&lengths, 1, (int64_t)MOST_DEALS * matches_a_pack(lineup)))
        return false;
    return lineup->is_tournament ? rf_is_tournament_possible(lineup, whole)
                                 : rf_moments_are_possible(&sample, -most, most);
}

static bool set_up(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    const uint64_t entrants = riffle_get_whole(settings, "strategy");
    if (entrants < ENTRANTS || entrants > MAX_ENTRANTS)
        return rf_fail(
            error, RIFFLE_BAD_SETTING,
            "a comparison takes two players, such as heuristic and random, or up to eight; not %zu",
            (size_t)entrants);
    rf_resolve(settings, "teams", json_true());
    ((struct lineup *)study)->changes_seats = true;
    if (!rf_set_up_lineup(study, (int)entrants, error) ||
        !rf_probe_players((struct lineup *)study, error))
        return false;
    if (entrants > ENTRANTS)
        rf_shape_tournament((struct lineup *)study);
    else
        *study->shape.block = (struct tally_block){
            "team_scores", .crossed = {AXIS("strategy", ENTRANTS, .first = 1)}};
    if (((struct lineup *)study)->is_match)
        study->shape.block[entrants > ENTRANTS ? 2 : 1] = (struct tally_block){
            "lengths", .crossed = {AXIS("variable", 1, .names = "deals")}, .is_format_2 = true};
    return true;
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
