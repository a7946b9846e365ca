/* The study of how each Gongzhu seat and team fares. */
#include "gongzhu/lineup.h"
#include "result/findings.h"
#include "studies.h"

#include <math.h>

enum { BIN = 50, LOWEST = -650, BINS = (MOST_POINTS - LOWEST) / BIN + 1 };
enum { TOOK_PIG = 1, TOOK_SHEEP = 2, TOOK_DOUBLER = 4, TOOK_HEARTS = 8, CAPTURES = 16 };

/* The tally has this for each seat and then each team. Captures count the deals by what was taken.
 */
enum { AT_SUM, AT_SQUARES, AT_CAPTURES, AT_BINS = AT_CAPTURES + CAPTURES, PART = AT_BINS + BINS };
enum { TEAMS = 2, TALLY_LENGTH = (GONGZHU_SEATS + TEAMS) * PART };

static unsigned captures_of(riffle_pile pile)
{
    return (unsigned)pile >> HEART_COUNT |
           ((pile & RIFFLE_PILE_HEARTS) == RIFFLE_PILE_HEARTS ? TOOK_HEARTS : 0);
}

/* A seat by itself has no partner. */
static inline void add_part(const struct block_scores *scores, int seat, int partner, int packs,
                            int64_t *part)
{
    int64_t sum = 0, squares = 0;
    for (int i = 0; i < packs; i++) {
        int64_t score = scores->of[seat][i] + (partner ? scores->of[partner][i] : 0);
        sum += score;
        squares += score * score;
        part[AT_CAPTURES + (captures_of(scores->piles.of[seat][i]) |
                            (partner ? captures_of(scores->piles.of[partner][i]) : 0))]++;
        part[AT_BINS + (uint32_t)(score - LOWEST) / BIN]++;
    }
    part[AT_SUM] += sum;
    part[AT_SQUARES] += squares;
}

static bool add(const riffle_study *study, void *seating, struct packs packs, int64_t *tally,
                riffle_error *error)
{
    const struct lineup *lineup = (const struct lineup *)study;
    for (struct packs block; take_packs(&packs, BLOCK_PACKS, &block);) {
        struct block_scores scores;
        int64_t *part = tally;
        if (!rf_play_side(lineup, seating, 0, block, &scores, error))
            return false;
        for (int seat = 0; seat < GONGZHU_SEATS; seat++, part += PART)
            add_part(&scores, seat, 0, (int)block.count, part);
        for (int team = 0; lineup->rules.teams && team < TEAMS; team++, part += PART)
            add_part(&scores, team, team + TEAMS, (int)block.count, part);
    }
    return true;
}

static int64_t deals_with(const struct sample *part, int taken)
{
    int64_t deals = 0;
    for (int captures = 0; captures < CAPTURES; captures++)
        deals += captures & taken ? part->tally[AT_CAPTURES + captures] : 0;
    return deals;
}

static void report_part(const struct sample *part, const char *caption, struct report *report)
{
    riffle_estimate score = rf_estimate(part, rf_mean(part, AT_SUM));
    rf_add_estimate(report, METRIC("score", "score", HEADLINE, caption), score);
    rf_add_number(report, METRIC("sd", "spread (sd)", COARSE),
                  score.se * sqrt((double)part->packs));
    rf_add_estimate(report, METRIC("pig", "pig", PERCENT | NEW_BLOCK),
                    rf_share_of_packs(part, deals_with(part, TOOK_PIG)));
    rf_add_estimate(report, METRIC("sheep", "sheep", PERCENT),
                    rf_share_of_packs(part, deals_with(part, TOOK_SHEEP)));
    rf_add_estimate(report, METRIC("doubler", "C10", PERCENT),
                    rf_share_of_packs(part, deals_with(part, TOOK_DOUBLER)));
    rf_add_estimate(report, METRIC("all_hearts", "all hearts", PERCENT),
                    rf_share_of_packs(part, deals_with(part, TOOK_HEARTS)));
}

static void report_histogram(const struct sample *whole, int first, int count,
                             struct report *report)
{
    static const struct table_form SEATS = {"seat_scores", 2, "Each seat's scores, in steps of 50",
                                            .is_sparkline = true};
    static const struct table_form BY_TEAM = {
        "team_scores", 2, "Each team's scores, in steps of 50", .is_sparkline = true};
    for (int i = 0; i < count; i++) {
        struct sample part = rf_moments_at(whole, (first + i) * PART, 1);
        for (int bin = 0; bin < BINS; bin++) {
            rf_add_row(report, first ? &BY_TEAM : &SEATS);
            rf_add_count(report, first ? METRIC("team", "team") : METRIC("seat", "seat"), i + 1);
            rf_add_count(report, METRIC("from", "from"), LOWEST + bin * BIN);
            rf_add_count(report, METRIC("deals"), part.tally[AT_BINS + bin]);
            rf_add_estimate(
                report,
                METRIC("share", "share", PERCENT | AS_BAR, "Deals by score, in steps of 50"),
                rf_share_of_packs(&part, part.tally[AT_BINS + bin]));
        }
    }
}

static void report(const riffle_study *study, const struct sample *sample, struct report *report)
{
    static const struct table_form SEATS = {"seats", .key_cells = 1}, TOTALS = {0};
    static const struct table_form BY_TEAM = {"teams", 1, .title = "Team 1 is seats 1 and 3"};
    const struct lineup *lineup = (const struct lineup *)study;
    int64_t all_hearts = 0;
    rf_title_lineup(lineup, report);
    for (int i = 0; i < GONGZHU_SEATS + (lineup->rules.teams ? TEAMS : 0); i++) {
        struct sample part = rf_moments_at(sample, i * PART, 1);
        bool is_seat = i < GONGZHU_SEATS;
        rf_add_row(report, is_seat ? &SEATS : &BY_TEAM);
        rf_add_count(report, is_seat ? METRIC("seat", "seat") : METRIC("team", "team"),
                     i % GONGZHU_SEATS + 1);
        if (is_seat) {
            rf_add_text(report, METRIC("strategy", "strategy"), lineup->entrant[i].name);
            all_hearts += deals_with(&part, TOOK_HEARTS);
        }
        report_part(&part, is_seat ? "Points a deal, by seat" : "Points a deal, by team", report);
    }
    rf_find_range_of_seats(report, "score", "scores", " points a deal");
    rf_add_row(report, &TOTALS);
    rf_add_estimate(report, METRIC("all_hearts", "some seat takes all hearts", PERCENT),
                    rf_share_of_packs(sample, all_hearts));
    report_histogram(sample, 0, GONGZHU_SEATS, report);
    report_histogram(sample, GONGZHU_SEATS, lineup->rules.teams ? TEAMS : 0, report);
}

static bool is_possible(const riffle_study *study, const struct sample *sample)
{
    int used = GONGZHU_SEATS + (((const struct lineup *)study)->rules.teams ? TEAMS : 0);
    int64_t all_hearts = 0;
    for (int i = 0; i < GONGZHU_SEATS + TEAMS; i++) {
        struct sample part = rf_moments_at(sample, i * PART, 1);
        part.packs = i < used ? part.packs : 0;
        if (!rf_is_histogram(&part, AT_CAPTURES, CAPTURES) ||
            !rf_is_histogram(&part, AT_BINS, BINS) ||
            !rf_moments_are_possible(&part, LOWEST, MOST_POINTS) || part.tally[AT_SQUARES] < 0)
            return false;
        all_hearts += i < GONGZHU_SEATS ? deals_with(&part, TOOK_HEARTS) : 0;
    }
    return all_hearts <= (int64_t)sample->packs;
}

static bool load(riffle_study *study, json_t *settings, riffle_error *error)
{
    return rf_load_lineup(study, settings, GONGZHU_SEATS, TALLY_LENGTH, error);
}

const struct study_kind RF_GONGZHU_SIM = {
    .game = "gongzhu",
    .command = "sim",
    .size = sizeof(struct lineup),
    .chunk = SPAN_PACKS,
    .max_packs = GONGZHU_MAX_PACKS,
    .open_worker = rf_open_seating,
    .close_worker = rf_close_seating,
    .add = add,
    .report = report,
    .is_possible = is_possible,
    .load = load,
};

riffle_study *riffle_gongzhu_sim_new(const riffle_gongzhu_options *options, riffle_error *error)
{
    return rf_new_lineup(&RF_GONGZHU_SIM, options, GONGZHU_SEATS, TALLY_LENGTH, error);
}
