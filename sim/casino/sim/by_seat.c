/* How each seat fares, and how the studied one spends its time. */
#include "casino/sim/by_seat.h"

#include "casino/sim/tally.h"

static void report_each_seat(const struct casino *casino, const struct sample *whole,
                             struct report *report)
{
    static const struct table_form SEATS = {"seats", 1,
                                            .title = "By seat, for a hand with flat bets"};
    static const struct table_form UNTIL_LEFT = {
        "seats", 1,
        .title =
            "By seat, for a hand with flat bets, in just the rounds before the counter leaves"};
    const struct sample seats = part_for(casino, whole, MOMENTS_BY_SEAT, 0);
    /* Version 0.1 kept no sums by seat. */
    for (int seat = 0; seats.variables && seats.tally[ROUNDS] && seat < casino->rules.players;
         seat++) {
        rf_add_row(report, casino->seats.studied.leaves_below ? &UNTIL_LEFT : &SEATS);
        rf_add_count(report, METRIC("seat", "seat"), seat + 1);
        rf_add_text(report, METRIC("strategy", "strategy"), played_at(casino, 0, seat)->name);
        rf_add_estimate(
            report, METRIC("ev", "expectation", PERCENT | AS_INTERVAL),
            rf_estimate(&seats, rf_expectation(casino, &seats, seat * variables_of(casino))));
    }
}

void rf_report_back_counting(const struct casino *casino, const struct sample *whole,
                             struct report *report)
{
    static const struct table_form TIME = {"back_counting", .title = "Back-counting",
                                           .is_list = true};
    const struct studied_seat *studied = &casino->seats.studied;
    if (!back_counts(studied))
        return;
    const int64_t left = studied->leaves_below ? *part_for(casino, whole, DEPARTURES, 0).tally : 0;
    const double all = (double)rf_round_stats(casino, whole, 0, NULL).rounds,
                 unstaked = (double)rounds_at(casino, whole, counts_of(casino)),
                 moving = (double)left * studied->table_change;
    rf_add_row(report, &TIME);
    rf_add_number(report, METRIC("seated_share", "time in the seat", PERCENT | COARSE),
                  1 - unstaked / all);
    rf_add_number(report, METRIC("watched_share", "time watching", PERCENT | COARSE),
                  (unstaked - moving) / all);
    rf_add_number(report, METRIC("moving_share", "time changing tables", PERCENT | COARSE),
                  moving / all);
    rf_add_number(report, METRIC("left_share", "shoes left before the cut", PERCENT | COARSE),
                  (double)left / (double)whole->packs);
}

/* A round's square is its hands' squares, and their products in pairs. */
static void report_covariance(const struct casino *casino, const struct sample *whole,
                              struct report *report)
{
    static const struct table_form HANDS = {"hands", .title = "Several hands", .is_list = true};
    const double bet = units_a_bet(&casino->rules);
    double hands = 0, net = 0, squares = 0, pairs = 0, products = 0;
    for (int outcome = 0; outcome < outcomes_of(&casino->rules); outcome++) {
        const double times = (double)part_for(casino, whole, ROUNDS_BY_OUTCOME, 0).tally[outcome],
                     bets = units_of_outcome(&casino->rules, outcome) / bet;
        hands += times;
        net += times * bets;
        squares += times * bets * bets;
    }
    for (int bucket = 0; bucket < counts_of(casino); bucket++) {
        const int more = casino->seats.studied.more_hands[bucket];
        const double rounds = (double)rounds_at(casino, whole, bucket),
                     units = (double)part_for(casino, whole, SHOE_MOMENTS, 0)
                                 .tally[variables_at(casino, 0, bucket) + UNITS];
        pairs += rounds * more * (1 + more);
        products += (double)part_for(casino, whole, SQUARES_BY_COUNT, 0).tally[bucket] / bet / bet;
        if (rounds > 0)
            products -= units * units / bet / bet / rounds * more / (1 + more);
    }
    rf_add_row(report, &HANDS);
    rf_add_number(report, METRIC("variance", "the variance of a hand", FINER),
                  squares / hands - net * net / hands / hands);
    rf_add_number(report, METRIC("covariance", "the covariance of two in a round", FINER),
                  (products - squares) / pairs);
}

void rf_report_casino_seats(const struct casino *casino, const struct sample *whole,
                            struct report *report)
{
    rf_report_back_counting(casino, whole, report);
    if (most_more_hands(&casino->seats.studied))
        report_covariance(casino, whole, report);
    report_each_seat(casino, whole, report);
}
