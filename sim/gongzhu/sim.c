/* The study of how each Gongzhu seat and team fares. */
#include "gongzhu/matches.h"
#include "gongzhu/probe.h"
#include "result/report/findings.h"

#include <math.h>
#include <string.h>

/* With exposed cards, the bins are EXPOSED_SCALE times as wide. */
enum { BIN = 50, LOWEST = -650, BINS = (MOST_POINTS - LOWEST) / BIN + 1 };
enum { TOOK_PIG = 1, TOOK_SHEEP = 2, TOOK_DOUBLER = 4, TOOK_HEARTS = 8, CAPTURES = 16 };

/* The tally's blocks, each by side: the four seats, and then the two teams. */
enum { SCORE_MOMENTS, DEALS_BY_CAPTURES, DEALS_BY_SCORE };
enum { TEAMS = 2 };

/* Deals by score and captures together, so that each costs one increment. */
typedef uint32_t joint_counts[BINS * CAPTURES];

/* A run of packs shares its counts, which must not overflow. */
enum { RUN_PACKS = 16 * SPAN_PACKS };

static int scale_of(const riffle_study *study)
{
    return most_points((const struct lineup *)study) / MOST_POINTS;
}

static uint16_t captures_of(riffle_pile pile)
{
    return (uint16_t)(pile >> HEART_COUNT |
                      ((pile & RIFFLE_PILE_HEARTS) == RIFFLE_PILE_HEARTS ? TOOK_HEARTS : 0));
}

/* A seat by itself has no partner. The types are narrow so that the first loop is vectorised. */
static inline void add_side(const struct span_scores *scores, int seat, int partner, int scale,
                            int packs, int64_t moments[2], uint16_t cells[restrict SPAN_PACKS])
{
    _Static_assert(SPAN_PACKS <= INT32_MAX / MOST_POINTS / MOST_POINTS, "the squares must fit");
    int32_t sum = 0, squares = 0;
    int64_t wide_squares = 0;
    for (int i = 0; i < packs; i++) {
        int16_t score = (int16_t)(scores->of[seat][i] + (partner ? scores->of[partner][i] : 0));
        sum += score;
        squares += scale == 1 ? score * score : 0;
        wide_squares += scale == 1 ? 0 : score * score;
        cells[i] = (uint16_t)((uint16_t)(score - scale * LOWEST) / (scale * BIN) * CAPTURES |
                              captures_of(scores->piles.of[seat][i]) |
                              (partner ? captures_of(scores->piles.of[partner][i]) : 0));
    }
    moments[0] += sum;
    moments[1] += squares + wide_squares;
}

/* The sides take turns, because an increment waits for the last one of the same count. */
static inline void count_cells(uint16_t cells[][SPAN_PACKS], int sides, int packs,
                               joint_counts counts[])
{
    for (int i = 0; i < packs; i++)
        for (int side = 0; side < sides; side++)
            counts[side][cells[side][i]]++;
}

static void add_counts(const joint_counts counts, int64_t *by_score, int64_t *by_captures)
{
    for (int bin = 0; bin < BINS; bin++) {
        for (int captures = 0; captures < CAPTURES; captures++) {
            by_score[bin] += counts[bin * CAPTURES + captures];
            by_captures[captures] += counts[bin * CAPTURES + captures];
        }
    }
}

/* Returns the columns for the next span. */
static struct ratio_columns *put_scores(const int16_t *scores, uint64_t packs,
                                        struct ratio_columns *headline)
{
    for (uint64_t done = 0; done < packs; done += WIDE_PACKS, headline++) {
        const uint64_t rows = packs - done < WIDE_PACKS ? packs - done : WIDE_PACKS;
        memcpy(headline->of[TOP_LOW].of, scores + done, rows * sizeof *scores);
        for (int row = 0; row < WIDE_PACKS; row++)
            headline->of[BOTTOM].of[row] = 1;
    }
    return headline;
}

static bool add(const struct point_sums *point, int one, struct packs packs, riffle_error *error)
{
    (void)one;
    const struct lineup *lineup = (const struct lineup *)point->study;
    if (lineup->is_match)
        return rf_add_matches(point, packs, error);
    const struct tally_shape *shape = &point->study->shape;
    struct ratio_columns *headline = point->headline;
    int64_t *tally = point->tally;
    const int sides = GONGZHU_SEATS + (lineup->rules.teams ? TEAMS : 0);
    for (struct packs run; next_packs(&packs, RUN_PACKS, &run);) {
        joint_counts counts[GONGZHU_SEATS + TEAMS] = {0};
        for (struct packs span; next_packs(&run, SPAN_PACKS, &span);) {
            struct span_scores scores;
            if (!rf_play_seated(lineup, point->worker, EACH_IN_ITS_OWN, span, &scores, error))
                return false;
            if (headline)
                headline = put_scores(scores.of[0], span.count, headline);
            uint16_t cells[GONGZHU_SEATS + TEAMS][SPAN_PACKS];
            for (int side = 0; side < sides; side++) {
                int64_t *moments = &tally[cell_at(shape, SCORE_MOMENTS, side, 0)];
                const int team = side - GONGZHU_SEATS;
                if (lineup->rules.expose)
                    add_side(&scores, team < 0 ? side : team, team < 0 ? 0 : team + TEAMS,
                             EXPOSED_SCALE, (int)span.count, moments, cells[side]);
                else if (team < 0)
                    add_side(&scores, side, 0, 1, (int)span.count, moments, cells[side]);
                else
                    add_side(&scores, team, team + TEAMS, 1, (int)span.count, moments, cells[side]);
            }
            count_cells(cells, GONGZHU_SEATS, (int)span.count, counts);
            if (lineup->rules.teams)
                count_cells(cells + GONGZHU_SEATS, TEAMS, (int)span.count, counts + GONGZHU_SEATS);
        }
        for (int side = 0; side < sides; side++)
            add_counts(counts[side], &tally[cell_at(shape, DEALS_BY_SCORE, side, 0)],
                       &tally[cell_at(shape, DEALS_BY_CAPTURES, side, 0)]);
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

static void report_side(const struct side *side, const char *caption, const char *subject,
                        bool in_chinese, struct report *report)
{
    const struct sample *sample = &side->score;
    riffle_estimate score = rf_estimate(sample, rf_mean(sample, 0));
    rf_add_estimate(report, METRIC("score", "score", HEADLINE, caption, subject, subject), score);
    rf_add_number(report, METRIC("sd", "spread (sd)", COARSE),
                  score.se * sqrt((double)sample->packs));
    rf_add_estimate(report, METRIC("pig", in_chinese ? "猪" : "pig", PERCENT | NEW_BLOCK),
                    rf_share_of_packs(sample, deals_with(side, TOOK_PIG)));
    rf_add_estimate(report, METRIC("sheep", in_chinese ? "羊" : "sheep", PERCENT),
                    rf_share_of_packs(sample, deals_with(side, TOOK_SHEEP)));
    rf_add_estimate(report, METRIC("doubler", in_chinese ? "变压器" : "C10", PERCENT),
                    rf_share_of_packs(sample, deals_with(side, TOOK_DOUBLER)));
    rf_add_estimate(report, METRIC("all_hearts", "all hearts", PERCENT),
                    rf_share_of_packs(sample, deals_with(side, TOOK_HEARTS)));
}

static void report_histogram(const riffle_study *study, const struct sample *whole, int first,
                             int count, struct report *report)
{
    static const struct table_form TABLES[2][2] = {
        {{"seat_scores", 2, "Each seat's scores, in steps of 50", .is_sparkline = true},
         {"team_scores", 2, "Each team's scores, in steps of 50", .is_sparkline = true}},
        {{"seat_scores", 2, "Each seat's scores, in steps of 200", .is_sparkline = true},
         {"team_scores", 2, "Each team's scores, in steps of 200", .is_sparkline = true}}};
    const int scale = scale_of(study);
    for (int i = 0; i < count; i++) {
        const int64_t *deals = side_of(study, whole, first + i).by_score.tally;
        for (int bin = 0; bin < BINS; bin++) {
            rf_add_row(report, &TABLES[scale > 1][first > 0]);
            rf_add_count(report, first ? METRIC("team", "team") : METRIC("seat", "seat"), i + 1);
            rf_add_count(report, METRIC("from", "from"), (int64_t)scale * (LOWEST + bin * BIN));
            rf_add_count(report, METRIC("deals"), deals[bin]);
            rf_add_estimate(report,
                            METRIC("share", "share", PERCENT | AS_BAR,
                                   scale > 1 ? "Deals by score, in steps of 200"
                                             : "Deals by score, in steps of 50"),
                            rf_share_of_packs(whole, deals[bin]));
        }
    }
}

static void report(const riffle_study *study, const struct sample *sample, struct report *report)
{
    static const struct table_form SEATS = {"seats", .key_cells = 1}, TOTALS = {0};
    static const struct table_form BY_TEAM = {"teams", 1, .title = "Team 1 is seats 1 and 3"};
    const struct lineup *lineup = (const struct lineup *)study;
    if (lineup->is_match) {
        rf_report_matches(lineup, sample, report);
        return;
    }
    int64_t all_hearts = 0;
    rf_title_lineup(lineup, report);
    for (int i = 0; i < GONGZHU_SEATS + (lineup->rules.teams ? TEAMS : 0); i++) {
        const struct side side = side_of(study, sample, i);
        bool is_seat = i < GONGZHU_SEATS;
        rf_add_row(report, is_seat ? &SEATS : &BY_TEAM);
        rf_add_count(report, is_seat ? METRIC("seat", "seat") : METRIC("team", "team"),
                     i % GONGZHU_SEATS + 1);
        if (is_seat) {
            rf_add_text(report, METRIC("strategy", "strategy"), shown_name(&lineup->entrant[i]));
            all_hearts += deals_with(&side, TOOK_HEARTS);
        }
        report_side(&side, is_seat ? "Points a deal, by seat" : "Points a deal, by team",
                    i ? NULL : "seat 1's score", lineup->names == IN_CHINESE, report);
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
    const struct lineup *lineup = (const struct lineup *)study;
    if (lineup->is_match)
        return rf_are_matches_possible(lineup, sample);
    int used = GONGZHU_SEATS + (lineup->rules.teams ? TEAMS : 0);
    int64_t all_hearts = 0;
    for (int i = 0; i < GONGZHU_SEATS + TEAMS; i++) {
        const struct side side = side_of(
            study, &(struct sample){sample->tally, .packs = i < used ? sample->packs : 0}, i);
        if (!rf_is_histogram(&side.by_captures, 0, CAPTURES) ||
            !rf_is_histogram(&side.by_score, 0, BINS) ||
            !rf_moments_are_possible(&side.score, (int64_t)scale_of(study) * LOWEST,
                                     (int64_t)scale_of(study) * MOST_POINTS) ||
            side.score.tally[1] < 0)
            return false;
        all_hearts += i < GONGZHU_SEATS ? deals_with(&side, TOOK_HEARTS) : 0;
    }
    return all_hearts <= (int64_t)sample->packs;
}

static bool set_up(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    (void)settings;
    if (!rf_set_up_lineup(study, GONGZHU_SEATS, error) ||
        !rf_probe_players((struct lineup *)study, error))
        return false;
    if (((struct lineup *)study)->is_match) {
        rf_shape_matches(study);
        return true;
    }
    const struct tally_axis side = AXIS("seat", GONGZHU_SEATS + TEAMS, 1, .names = "team_1 team_2");
    struct tally_block *block = study->shape.block;
    block[SCORE_MOMENTS] =
        (struct tally_block){"scores", {side}, .crossed = {AXIS("variable", 1, .names = "score")}};
    block[DEALS_BY_CAPTURES] = (struct tally_block){
        "deals_by_captures", {side, AXIS("captures", CAPTURES)}, .is_interleaved = true};
    block[DEALS_BY_SCORE] = (struct tally_block){
        "deals_by_score",
        {side, AXIS("from", BINS, scale_of(study) * LOWEST, scale_of(study) * BIN)},
        .is_interleaved = true};
    study->headline.unit = 1;
    study->headline.step = 10; /* the least that a card scores */
    return true;
}

const struct study_kind RF_GONGZHU_SIM = {
    .name = "gongzhu sim",
    LINEUP_STUDY,
    .chunk = RUN_PACKS,
    .usual_packs = 1000000,
    .set_up = set_up,
    .add = rf_add_alone,
    .add_points = add,
    .most_in_headline = MOST_POINTS,
    .report = report,
    .is_possible = is_possible,
};
