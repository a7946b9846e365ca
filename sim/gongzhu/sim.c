/* The study of how each Gongzhu seat and team fares. */
#include "gongzhu/lineup.h"
#include "result/findings.h"

#include <math.h>

enum { BIN = 50, LOWEST = -650, BINS = (MOST_POINTS - LOWEST) / BIN + 1 };
enum { TOOK_PIG = 1, TOOK_SHEEP = 2, TOOK_DOUBLER = 4, TOOK_HEARTS = 8, CAPTURES = 16 };

/* The tally's blocks, each by side: the four seats, and then the two teams. */
enum { SCORE_MOMENTS, DEALS_BY_CAPTURES, DEALS_BY_SCORE };
enum { TEAMS = 2 };

static unsigned captures_of(riffle_pile pile)
{
    return (unsigned)pile >> HEART_COUNT |
           ((pile & RIFFLE_PILE_HEARTS) == RIFFLE_PILE_HEARTS ? TOOK_HEARTS : 0);
}

/* A seat by itself has no partner. */
static inline void add_side(const struct block_scores *scores, int seat, int partner, int packs,
                            const struct tally_shape *shape, int64_t *tally)
{
    const int side = partner ? GONGZHU_SEATS + seat : seat;
    int64_t sum = 0, squares = 0, *by_captures = &tally[cell_at(shape, DEALS_BY_CAPTURES, side, 0)],
            *by_score = &tally[cell_at(shape, DEALS_BY_SCORE, side, 0)];
    for (int i = 0; i < packs; i++) {
        int64_t score = scores->of[seat][i] + (partner ? scores->of[partner][i] : 0);
        sum += score;
        squares += score * score;
        by_captures[captures_of(scores->piles.of[seat][i]) |
                    (partner ? captures_of(scores->piles.of[partner][i]) : 0)]++;
        by_score[(uint32_t)(score - LOWEST) / BIN]++;
    }
    tally[cell_at(shape, SCORE_MOMENTS, side, 0)] += sum;
    tally[cell_at(shape, SCORE_MOMENTS, side, 0) + 1] += squares;
}

static bool add(const riffle_study *study, void *seating, struct packs packs, int64_t *tally,
                riffle_error *error)
{
    const struct lineup *lineup = (const struct lineup *)study;
    for (struct packs block; take_packs(&packs, BLOCK_PACKS, &block);) {
        struct block_scores scores;

        if (!rf_play_side(lineup, seating, 0, block, &scores, error))
            return false;
        for (int seat = 0; seat < GONGZHU_SEATS; seat++)
            add_side(&scores, seat, 0, (int)block.count, &study->shape, tally);
        for (int team = 0; lineup->rules.teams && team < TEAMS; team++)
            add_side(&scores, team, team + TEAMS, (int)block.count, &study->shape, tally);
    }
    return true;
}

struct side {
    struct sample score, by_captures, by_score;
};

static struct side side_of(const riffle_study *study, const struct sample *whole, int side)
{
    return (struct side){cell_of(whole, &study->shape, SCORE_MOMENTS, side, 0),
                         cell_of(whole, &study->shape, DEALS_BY_CAPTURES, side, 0),
                         cell_of(whole, &study->shape, DEALS_BY_SCORE, side, 0)};
}

static int64_t deals_with(const struct side *side, int taken)
{
    int64_t deals = 0;
    for (int captures = 0; captures < CAPTURES; captures++)
        deals += captures & taken ? side->by_captures.tally[captures] : 0;
    return deals;
}

static void report_side(const struct side *side, const char *caption, struct report *report)
{
    const struct sample *sample = &side->score;
    riffle_estimate score = rf_estimate(sample, rf_mean(sample, 0));
    rf_add_estimate(report, METRIC("score", "score", HEADLINE, caption), score);
    rf_add_number(report, METRIC("sd", "spread (sd)", COARSE),
                  score.se * sqrt((double)sample->packs));
    rf_add_estimate(report, METRIC("pig", "pig", PERCENT | NEW_BLOCK),
                    rf_share_of_packs(sample, deals_with(side, TOOK_PIG)));
    rf_add_estimate(report, METRIC("sheep", "sheep", PERCENT),
                    rf_share_of_packs(sample, deals_with(side, TOOK_SHEEP)));
    rf_add_estimate(report, METRIC("doubler", "C10", PERCENT),
                    rf_share_of_packs(sample, deals_with(side, TOOK_DOUBLER)));
    rf_add_estimate(report, METRIC("all_hearts", "all hearts", PERCENT),
                    rf_share_of_packs(sample, deals_with(side, TOOK_HEARTS)));
}

static void report_histogram(const riffle_study *study, const struct sample *whole, int first,
                             int count, struct report *report)
{
    static const struct table_form SEATS = {"seat_scores", 2, "Each seat's scores, in steps of 50",
                                            .is_sparkline = true};
    static const struct table_form BY_TEAM = {
        "team_scores", 2, "Each team's scores, in steps of 50", .is_sparkline = true};
    for (int i = 0; i < count; i++) {
        const int64_t *deals = side_of(study, whole, first + i).by_score.tally;
        for (int bin = 0; bin < BINS; bin++) {
            rf_add_row(report, first ? &BY_TEAM : &SEATS);
            rf_add_count(report, first ? METRIC("team", "team") : METRIC("seat", "seat"), i + 1);
            rf_add_count(report, METRIC("from", "from"), LOWEST + bin * BIN);
            rf_add_count(report, METRIC("deals"), deals[bin]);
            rf_add_estimate(
                report,
                METRIC("share", "share", PERCENT | AS_BAR, "Deals by score, in steps of 50"),
                rf_share_of_packs(whole, deals[bin]));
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
        const struct side side = side_of(study, sample, i);
        bool is_seat = i < GONGZHU_SEATS;
        rf_add_row(report, is_seat ? &SEATS : &BY_TEAM);
        rf_add_count(report, is_seat ? METRIC("seat", "seat") : METRIC("team", "team"),
                     i % GONGZHU_SEATS + 1);
        if (is_seat) {
            rf_add_text(report, METRIC("strategy", "strategy"), lineup->entrant[i].name);
            all_hearts += deals_with(&side, TOOK_HEARTS);
        }
        report_side(&side, is_seat ? "Points a deal, by seat" : "Points a deal, by team", report);
    }
    rf_find_range_of_seats(report, "score", "scores", " points a deal");
    rf_add_row(report, &TOTALS);
    rf_add_estimate(report, METRIC("all_hearts", "some seat takes all hearts", PERCENT),
                    rf_share_of_packs(sample, all_hearts));
    report_histogram(study, sample, 0, GONGZHU_SEATS, report);
    report_histogram(study, sample, GONGZHU_SEATS, lineup->rules.teams ? TEAMS : 0, report);
}

static bool is_possible(const riffle_study *study, const struct sample *sample)
{
    int used = GONGZHU_SEATS + (((const struct lineup *)study)->rules.teams ? TEAMS : 0);
    int64_t all_hearts = 0;
    for (int i = 0; i < GONGZHU_SEATS + TEAMS; i++) {
        const struct side side = side_of(
            study, &(struct sample){sample->tally, .packs = i < used ? sample->packs : 0}, i);
        if (!rf_is_histogram(&side.by_captures, 0, CAPTURES) ||
            !rf_is_histogram(&side.by_score, 0, BINS) ||
            !rf_moments_are_possible(&side.score, LOWEST, MOST_POINTS) || side.score.tally[1] < 0)
            return false;
        all_hearts += i < GONGZHU_SEATS ? deals_with(&side, TOOK_HEARTS) : 0;
    }
    return all_hearts <= (int64_t)sample->packs;
}

static bool set_up(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    (void)settings;
    const struct tally_axis side = AXIS("seat", GONGZHU_SEATS + TEAMS, 1, .names = "team_1 team_2");
    struct tally_block *block = study->shape.block;
    block[SCORE_MOMENTS] =
        (struct tally_block){"scores", {side}, .crossed = {AXIS("variable", 1, .names = "score")}};
    block[DEALS_BY_CAPTURES] = (struct tally_block){
        "deals_by_captures", {side, AXIS("captures", CAPTURES)}, .is_interleaved = true};
    block[DEALS_BY_SCORE] = (struct tally_block){
        "deals_by_score", {side, AXIS("from", BINS, LOWEST, BIN)}, .is_interleaved = true};
    return rf_set_up_lineup(study, GONGZHU_SEATS, error);
}

const struct study_kind RF_GONGZHU_SIM = {
    .name = "gongzhu sim",
    LINEUP_STUDY,
    .chunk = SPAN_PACKS,
    .usual_packs = 1000000,
    .set_up = set_up,
    .add = add,
    .report = report,
    .is_possible = is_possible,
};
