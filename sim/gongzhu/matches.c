/* Plays matches side by side, and tells how each seat fares in them. */
#include "gongzhu/matches.h"

#include "result/report/findings.h"

#include <string.h>

bool rf_play_matches(const struct lineup *lineup, const struct seating *seating,
                     struct arrangement arrangement, struct packs packs,
                     struct match matches[SPAN_PACKS], riffle_error *error)
{
    struct span_scores scores; /* every column is filled by the first deal */
    uint16_t going[SPAN_PACKS];
    int count = (int)packs.count;
    for (int i = 0; i < count; i++) {
        matches[i] = (struct match){0};
        going[i] = (uint16_t)i;
    }
    for (int deals = 0; count; deals++) {
        if (!rf_play_deals(seating->kernel, rules_of_deal(lineup->rules, deals),
                           rf_seat_entrants(seating, arrangement).player,
                           seed_of_deal(packs.seed, deals), packs.first, going[count - 1] + 1,
                           matches, &scores.piles, error))
            return false;
        rf_score_span(lineup, seating->kernel, going[count - 1] + 1U, &scores);
        int left = 0;
        for (const uint16_t *column = going; column < going + count; column++) {
            struct match *match = &matches[going[left] = *column];
            for (int seat = 0; seat < GONGZHU_SEATS; seat++)
                add_pile(match, seat, scores.piles.of[seat][*column], scores.of[seat][*column]);
            match->deals++;
            left += !is_match_over(match, lineup->rules.teams);
        }
        count = left;
    }
    return true;
}

enum { BY_SEAT, BY_LENGTH };
enum { WINS, TOTAL, DEALS, VARIABLES };
enum { LENGTHS = 40 }; /* the last has the longer matches too */

void rf_shape_matches(riffle_study *study)
{
    study->shape.block[BY_SEAT] =
        (struct tally_block){"matches",
                             {AXIS("seat", GONGZHU_SEATS, 1)},
                             {AXIS("variable", VARIABLES, .names = "twelfths_won total deals")},
                             .is_format_2 = true};
    study->shape.block[BY_LENGTH] =
        (struct tally_block){"matches_by_length", {AXIS("deals", LENGTHS, 1)}, .is_format_2 = true};
    study->headline.unit = 1.0 / PARTS_OF_A_WIN;
    study->headline.step = 1;
}

static void add_seat(const struct match *match, bool teams, int seat, int64_t *moments)
{
    const int64_t its[VARIABLES] = {share_of_win(match, teams, seat), match->total[seat],
                                    match->deals};
    int64_t *product = moments + VARIABLES;
    for (int a = 0; a < VARIABLES; a++) {
        moments[a] += its[a];
        for (int b = a; b < VARIABLES; b++)
            *product++ += its[a] * its[b];
    }
}

bool rf_add_matches(const struct point_sums *point, struct packs packs, riffle_error *error)
{
    const struct lineup *lineup = (const struct lineup *)point->study;
    const struct tally_shape *shape = &point->study->shape;
    const bool teams = lineup->rules.teams;
    size_t done = 0;
    for (struct packs span; next_packs(&packs, SPAN_PACKS, &span);) {
        struct match matches[SPAN_PACKS];
        if (!rf_play_matches(lineup, point->worker, EACH_IN_ITS_OWN, span, matches, error))
            return false;
        for (const struct match *match = matches; match < matches + span.count; match++, done++) {
            for (int seat = 0; seat < GONGZHU_SEATS; seat++)
                add_seat(match, teams, seat, &point->tally[cell_at(shape, BY_SEAT, seat, 0)]);
            point->tally[cell_at(shape, BY_LENGTH,
                                 (match->deals < LENGTHS ? match->deals : LENGTHS) - 1, 0)]++;
            if (!point->headline)
                continue;
            struct wide_column *columns = point->headline[done / WIDE_PACKS].of;
            columns[TOP_LOW].of[done % WIDE_PACKS] = (int16_t)share_of_win(match, teams, 0);
            columns[BOTTOM].of[done % WIDE_PACKS] = 1;
        }
    }
    return true;
}

bool rf_are_matches_possible(const struct lineup *lineup, const struct sample *whole)
{
    bool is_sound = rf_is_histogram(whole, cell_at(&lineup->base.shape, BY_LENGTH, 0, 0), LENGTHS);
    __int128 wins = 0;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        const struct sample its = cell_of(whole, &lineup->base.shape, BY_SEAT, seat, 0);
        is_sound &= rf_moments_are_possible(&its, -MOST_IN_MATCH, MOST_IN_MATCH) &&
                    its.tally[WINS] >= 0 && its.tally[DEALS] >= (int64_t)whole->packs;
        wins += its.tally[WINS];
    }
    return is_sound && wins == (__int128)whole->packs * PARTS_OF_A_WIN * (1 + lineup->rules.teams);
}

void rf_add_match_length(riffle_estimate deals, struct report *report)
{
    rf_add_estimate(report, METRIC("deals_per_match", "deals a match", .heading = "deals a match"),
                    deals);
}

static void add_wins(const struct sample *seat, const char *caption, const char *subject,
                     struct report *report)
{
    rf_add_estimate(
        report, METRIC("match_wins", "matches won", PERCENT | HEADLINE, caption, subject, subject),
        rf_estimate_share(seat, rf_scaled(rf_mean(seat, WINS), 1.0 / PARTS_OF_A_WIN),
                          (struct measure){.value = 1}));
}

void rf_report_matches(const struct lineup *lineup, const struct sample *whole,
                       struct report *report)
{
    static const struct table_form SEATS = {"seats", .key_cells = 1}, TOTALS = {0},
                                   TEAMS = {"teams", 1, .title = "Team 1 is seats 1 and 3"},
                                   BY_DEALS = {
                                       "lengths", 1,
                                       .title =
                                           "Matches by their deals, where 40 stands for any more"};
    const struct tally_shape *shape = &lineup->base.shape;
    struct sample seats[GONGZHU_SEATS];
    rf_title_lineup(lineup, report);
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        const struct sample *its = &seats[seat];
        seats[seat] = cell_of(whole, shape, BY_SEAT, seat, 0);
        rf_add_row(report, &SEATS);
        rf_add_count(report, METRIC("seat", "seat"), seat + 1);
        rf_add_text(report, METRIC("strategy", "strategy"), shown_name(&lineup->entrant[seat]));
        add_wins(its, "Matches won, by seat", seat ? NULL : "seat 1's share of matches", report);
        rf_add_estimate(report, METRIC("total", "last total"),
                        rf_estimate(its, rf_mean(its, TOTAL)));
        rf_add_estimate(report, METRIC("score", "a deal"),
                        rf_estimate(its, rf_over(rf_mean(its, TOTAL), rf_mean(its, DEALS))));
    }
    rf_find_range_of_seats(report, "match_wins", "wins", " of its matches");
    for (int team = 0; lineup->rules.teams && team < 2; team++) {
        rf_add_row(report, &TEAMS);
        rf_add_count(report, METRIC("team", "team"), team + 1);
        add_wins(&seats[team], NULL, NULL, report);
    }
    rf_add_row(report, &TOTALS);
    rf_add_match_length(rf_estimate_count(seats, DEALS), report);
    for (int length = 0; length < LENGTHS; length++) {
        const int64_t matches = whole->tally[cell_at(shape, BY_LENGTH, length, 0)];
        rf_add_row(report, &BY_DEALS);
        rf_mark_minor(report, (double)matches < 0.001 * (double)whole->packs);
        rf_add_count(report, METRIC("deals", "deals"), length + 1);
        rf_add_count(report, METRIC("matches"), matches);
        rf_add_estimate(report,
                        METRIC("share", "share", PERCENT | AS_BAR, "Matches by their deals"),
                        rf_share_of_packs(whole, matches));
    }
}
