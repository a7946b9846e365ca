/* The casino solver's chart and edge, as a result. */
#include "casino/perfect/efficiency.h"
#include "casino/setup/casino.h"
#include "casino/setup/set_up.h"
#include "casino/side/side_report.h"
#include "casino/solve/shoe.h"
#include "casino/solve/solve_hand.h"
#include "casino/solve/solver.h"
#include "format/chart_table.h"

#include <stdio.h>

struct solved_casino {
    struct casino casino;
    struct cards shoe;
    struct casino_solution solution;
    double playing_efficiency;
    struct solved_hand hand; /* in its place, if one was asked for */
};

static bool is_depleted(const riffle_settings *settings)
{
    return riffle_is_set(settings, "removed") || riffle_is_set(settings, "shoe");
}

static void report_solution(const struct solved_casino *solved, const char *name,
                            struct report *report)
{
    static const struct table_form BY_CHART = {.title = "By this chart"};
    static const struct table_form BY_CARDS = {
        "composition", .title = "By the very cards held, with the same play after a split"};
    static const struct table_form DEALER = {"dealer", .key_cells = 1};
    static const char *const ENDS[DEALER_ENDS] = {"17", "18",      "19",   "20",
                                                  "21", "natural", "bust", "22"};
    const struct casino_rules *rules = &solved->casino.rules;
    const struct casino_solution *solution = &solved->solution;
    if (is_depleted(solved->casino.base.settings)) {
        rf_add_to_title(report, " The shoe has %d cards", solved->shoe.count);
        rf_title_shoe(rules, &solved->shoe, report);
        rf_add_to_title(report, ".");
        snprintf(report->finding, FINDING_SIZE,
                 "%s expects %+.4f%% of a bet, and play by the very cards held %+.4f%%. Both are "
                 "exact for one player's round from this shoe, without insurance.",
                 name, 100 * solution->by_chart, 100 * solution->by_cards);
    } else {
        snprintf(report->finding, FINDING_SIZE,
                 "%s expects %+.4f%% of a bet a round. This is exact for a fresh shoe and one "
                 "player; sim measures a cut card.",
                 name, 100 * solution->by_chart);
    }
    rf_report_chart(&solution->chart, PAIR, report);
    for (int i = 0; i < 2; i++) {
        double ev = i ? solution->by_cards : solution->by_chart;
        const bool leads = !i && !solved->casino.side.count;
        rf_add_row(report, i ? &BY_CARDS : &BY_CHART);
        rf_add_number(report,
                      METRIC("ev", "expectation", PERCENT, .heading = leads ? "expectation" : NULL,
                             leads ? "the expectation" : NULL),
                      ev);
        rf_add_number(report, METRIC("house_edge", "house edge", PERCENT), -ev);
    }
    for (int column = 0; column < TEN; column++) {
        if (!solved->shoe.of[up_card_of_column(column)])
            continue;
        rf_add_row(report, &DEALER);
        rf_add_text(report, METRIC("up", rules->pushes_22 ? "up card" : "dealer's up card"),
                    UP_CARD_NAMES[up_card_of_column(column)]);
        for (int end = 0; end < (rules->pushes_22 ? DEALER_ENDS : DEALER_22); end++)
            rf_add_number(report, METRIC(ENDS[end], ENDS[end], PERCENT | COARSE),
                          solution->dealer[up_card_of_column(column)].of[end]);
    }
}

static void report(const riffle_study *study, const struct sample *none, struct report *report)
{
    (void)none;
    const struct solved_casino *solved = (const struct solved_casino *)study;
    const struct casino *casino = &solved->casino;
    rf_title_rules(study->settings, &casino->rules, report);
    if (solved->hand.up_card)
        rf_report_hand(&casino->rules, &solved->hand, report);
    else
        report_solution(solved,
                        casino->strategies.count ? casino->strategies.of->name : "The best chart",
                        report);
    if (!solved->hand.up_card && casino->strategies.count)
        rf_report_costs(&solved->solution.chart, solved->solution.by_chart, &solved->solution.costs,
                        report);
    rf_title_side_bets(&casino->side, report);
    rf_report_side_solution(&casino->rules, &casino->side, report);
    if (!casino->counting.is_on)
        return;
    rf_report_correlation(&casino->counting, report);
    rf_add_number(report, METRIC("playing_efficiency", "playing efficiency", FINER),
                  solved->playing_efficiency);
    rf_add_number(report, METRIC("insurance_correlation", "insurance correlation", FINER),
                  rf_insurance_correlation(&casino->rules, &casino->counting.system));
    rf_report_tags(&casino->counting, report);
}

static const char *unwanted_in(const riffle_settings *settings, bool is_of_hand)
{
    if (riffle_get_whole(settings, "players") > 1)
        return "the solver is for one player and a fresh shoe; sim measures more players";
    if (riffle_get_whole(settings, "indices"))
        return "the solver takes no indices";
    if ((is_of_hand || is_depleted(settings)) &&
        (riffle_is_set(settings, "count") || riffle_is_set(settings, "side-bet")))
        return "a count and a side bet are solved for a fresh shoe, so they go with no --hand, "
               "--removed or --shoe";
    if (riffle_get_whole(settings, "strategy") > !is_of_hand)
        return is_of_hand ? "a hand is valued by the best play, and takes no strategy"
                          : "the solver takes one strategy";
    return NULL;
}

static bool solve(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    struct solved_casino *solved = (struct solved_casino *)study;
    struct casino *casino = &solved->casino;
    const bool is_of_hand = riffle_is_set(settings, "hand") || riffle_is_set(settings, "up"),
               has_cut = riffle_is_set(settings, "cut") || riffle_is_set(settings, "penetration");
    if (unwanted_in(settings, is_of_hand))
        return rf_fail(error, RIFFLE_BAD_SETTING, "%s", unwanted_in(settings, is_of_hand));
    if (!rf_set_up_table(study, error))
        return false;
    if (rf_plays_perfectly(casino) || counts_perfectly(casino))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "perfect is for sim, play and compare; here, leave it out: a fresh shoe's "
                       "perfect play is the one by the very cards held");
    if (has_cut && casino->rules.cut > 1)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "the solver is for one player and a fresh shoe; sim measures a cut card");
    if (casino->rules.burn)
        rf_add_note(study->note,
                    "nobody sees the burnt cards, so they change no figure of a fresh shoe");
    if (casino->side.staked_from != casino->side.pays_from)
        rf_add_note(study->note,
                    "--side-from changes no figure of a fresh shoe; sim measures what it wins");
    rf_unset(settings, "players");
    rf_unset(settings, "cut");
    if (is_of_hand) {
        rf_unset(settings, "strategy");
        return rf_solve_named_hand(settings, &casino->rules, &solved->hand, error);
    }
    const struct chart *chart = &solved->solution.chart;
    return rf_read_shoe(settings, &casino->rules, &solved->shoe, error) &&
           rf_check_cards_last(&solved->shoe, 0, casino->rules.max_hands, "", error) &&
           rf_solve_shoe(&casino->rules, solved->shoe,
                         casino->strategies.count ? &casino->strategies.of->chart : NULL,
                         &solved->solution, error) &&
           rf_finish_count(casino, chart, error) &&
           (!casino->counting.is_on ||
            rf_playing_efficiency(&casino->rules, chart, &casino->counting.system,
                                  &solved->playing_efficiency, error));
}

const struct study_kind RF_CASINO_SOLVE = {"casino solve", .size = sizeof(struct solved_casino),
                                           .set_up = solve, .report = report};
