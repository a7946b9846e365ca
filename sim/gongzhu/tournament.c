/* Every pair of players meets on the same packs. They are ranked by their margin: their mean lead
 * over the rest.
 */
#include "gongzhu/tournament.h"

#include "gongzhu/matches.h"
#include "result/report/ranking.h"

#include <stdio.h>
#include <string.h>

/* A pair's variable is the first one's two plays less the other's; a player's is the sum of its
 * own. */
enum { PAIRS, PLAYERS };

static int pairs_of(const struct lineup *lineup)
{
    return lineup->entrants * (lineup->entrants - 1) / 2;
}

/* The two teams of a play cannot both score much. */
static int64_t most_in_pair(const struct lineup *lineup)
{
    return INT64_C(4) * most_points(lineup);
}

void rf_shape_tournament(struct lineup *lineup)
{
    riffle_study *study = &lineup->base;
    lineup->is_tournament = true;
    study->shape.block[PAIRS] = (struct tally_block){"pairs",
                                                     {AXIS("pair", pairs_of(lineup), 1)},
                                                     {AXIS("variable", 1, .names = "lead")},
                                                     .is_format_2 = true};
    study->shape.block[PLAYERS] = (struct tally_block){
        "leads", .crossed = {AXIS("strategy", lineup->entrants, 1)}, .is_format_2 = true};
    study->max_packs =
        rf_packs_that_fit(study->max_packs, (lineup->entrants - 1) * most_in_pair(lineup));
}

static bool play_matches(const struct lineup *lineup, const struct seating *seating, int a, int b,
                         struct packs packs, struct pair_scores *scores, riffle_error *error)
{
    struct match side[2][SPAN_PACKS];
    if (!rf_play_matches(lineup, seating, (struct arrangement){{a, b, a, b}}, packs, side[0],
                         error) ||
        !rf_play_matches(lineup, seating, (struct arrangement){{b, a, b, a}}, packs, side[1],
                         error))
        return false;
    for (uint64_t i = 0; i < packs.count; i++) {
        scores->deals[i] = side[0][i].deals + side[1][i].deals;
        for (int team = 0; team < 2; team++)
            scores->of[team][i] = (int16_t)(share_of_win(&side[0][i], true, team) +
                                            share_of_win(&side[1][i], true, 1 - team));
    }
    return true;
}

bool rf_play_pair(const struct lineup *lineup, const struct seating *seating, int a, int b,
                  struct packs packs, struct pair_scores *scores, riffle_error *error)
{
    if (lineup->is_match)
        return play_matches(lineup, seating, a, b, packs, scores, error);
    struct span_scores side[2];
    if (!rf_play_seated(lineup, seating, (struct arrangement){{a, b, a, b}}, packs, &side[0],
                        error) ||
        !rf_play_seated(lineup, seating, (struct arrangement){{b, a, b, a}}, packs, &side[1],
                        error))
        return false;
    for (int team = 0; team < 2; team++)
        for (uint64_t i = 0; i < packs.count; i++)
            scores->of[team][i] = (int16_t)(side[0].of[team][i] + side[0].of[team + 2][i] +
                                            side[1].of[1 - team][i] + side[1].of[3 - team][i]);
    return true;
}

static void add_products(int32_t leads[][SPAN_PACKS], int variables, uint64_t packs,
                         int64_t *moments)
{
    int64_t *product = moments + variables;
    for (int a = 0; a < variables; a++) {
        for (uint64_t i = 0; i < packs; i++)
            moments[a] += leads[a][i];
        for (int b = a; b < variables; b++, product++)
            for (uint64_t i = 0; i < packs; i++)
                *product += (int64_t)leads[a][i] * leads[b][i];
    }
}

void rf_add_lengths(const struct lineup *lineup, const int32_t deals[], uint64_t packs,
                    int64_t *tally)
{
    int64_t *moments = tally + lineup->base.shape.length - moments_length(1);
    for (uint64_t i = 0; lineup->is_match && i < packs; i++) {
        moments[0] += deals[i];
        moments[1] += (int64_t)deals[i] * deals[i];
    }
}

bool rf_add_tournament(const struct lineup *lineup, const struct seating *seating,
                       struct packs packs, int64_t *tally, riffle_error *error)
{
    const struct tally_shape *shape = &lineup->base.shape;
    for (struct packs span; next_packs(&packs, SPAN_PACKS, &span);) {
        int32_t leads[MAX_ENTRANTS][SPAN_PACKS] = {0}, lead[1][SPAN_PACKS], deals[SPAN_PACKS] = {0};
        for (int a = 0, pair = 0; a < lineup->entrants; a++) {
            for (int b = a + 1; b < lineup->entrants; b++, pair++) {
                struct pair_scores scores;
                if (!rf_play_pair(lineup, seating, a, b, span, &scores, error))
                    return false;
                for (uint64_t i = 0; i < span.count; i++) {
                    lead[0][i] = scores.of[0][i] - scores.of[1][i];
                    leads[a][i] += lead[0][i];
                    leads[b][i] -= lead[0][i];
                    deals[i] += lineup->is_match ? scores.deals[i] : 0;
                }
                add_products(lead, 1, span.count, &tally[cell_at(shape, PAIRS, pair, 0)]);
            }
        }
        add_products(leads, lineup->entrants, span.count, &tally[cell_at(shape, PLAYERS, 0, 0)]);
        rf_add_lengths(lineup, deals, span.count, tally);
    }
    return true;
}

bool rf_is_tournament_possible(const struct lineup *lineup, const struct sample *whole)
{
    const int64_t most = most_in_pair(lineup), others = lineup->entrants - 1;
    const struct sample players = cell_of(whole, &lineup->base.shape, PLAYERS, 0, 0);
    bool is_sound = rf_moments_are_possible(&players, -others * most, others * most);
    for (int pair = 0; pair < pairs_of(lineup); pair++) {
        const struct sample its = cell_of(whole, &lineup->base.shape, PAIRS, pair, 0);
        is_sound &= rf_moments_are_possible(&its, -most, most);
    }
    return is_sound;
}

/* A rank's range comes from the differences of the margins. Those and the pairs' own intervals
 * are as many, so each half of them gets half the chance of a miss. */
void rf_report_tournament(const struct lineup *lineup, const struct sample *whole,
                          struct report *report)
{
    static const struct table_form STRATEGIES[] = {
        {"strategies", 1, .title = "Points a deal ahead of the other players, on average"},
        {"strategies", 1, .title = "The share of matches won less that lost, against the others"}};
    const double worth = worth_of_score(lineup);
    const struct sample players = cell_of(whole, &lineup->base.shape, PLAYERS, 0, 0),
                        half = among_intervals(players, 2);
    struct rivals rivals = {lineup->entrants,
                            .step = 2 * worth * (lineup->is_match ? PARTS_OF_A_WIN : 1),
                            .objective = "margin", style_of_score(lineup)};
    for (int i = 0; i < rivals.count; i++) {
        rivals.name[i] = shown_name(&lineup->entrant[i]);
        rivals.merit[i] = rf_scaled(rf_mean(&players, i), worth / (rivals.count - 1));
        rivals.twin[i] = i;
    }
    for (int i = 0; i < rivals.count; i++) {
        int best = 1, worst = rivals.count;
        for (int other = 0; other < rivals.count; other++) {
            const riffle_estimate lead = rf_difference(&rivals, &half, i, other);
            best += lead.high < 0;
            worst -= lead.low > 0;
        }
        rf_add_row(report, &STRATEGIES[lineup->is_match]);
        rf_add_text(report, METRIC("strategy", "strategy"), rivals.name[i]);
        rf_add_count(report, METRIC("rank", "rank"), rf_rank_of(&rivals, i));
        rf_add_count(report, METRIC("best_rank", "at best"), best);
        rf_add_count(report, METRIC("worst_rank", "at worst"), worst);
        rf_add_estimate(report,
                        METRIC("margin", "margin", AS_INTERVAL | rivals.style,
                               lineup->is_match ? "Matches won less those lost"
                                                : "Points a deal ahead of the others"),
                        rf_estimate_lead(lineup, &players, rivals.merit[i]));
    }
    for (int a = 0, pair = 0; a < rivals.count; a++) {
        for (int b = a + 1; b < rivals.count; b++, pair++) {
            const struct sample its = among_intervals(
                cell_of(whole, &lineup->base.shape, PAIRS, pair, 0), 2 * pairs_of(lineup));
            rf_add_pair(&rivals, a, b,
                        rf_estimate_lead(lineup, &its, rf_scaled(rf_mean(&its, 0), worth)), report);
        }
    }
    rf_find_leader(&rivals, &half, report);
    if (*report->finding)
        rf_add_to_finding(report,
                          "That is the gap between their margins; their own %s is among the pairs.",
                          lineup->is_match ? "meeting" : "match");
}
