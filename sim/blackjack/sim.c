/* The study of how each seat and the dealer fare at one table. */
#include "blackjack/table.h"
#include "core/dice.h"
#include "core/moments.h"
#include "core/study.h"

#include <riffle/blackjack_studies.h>
#include <stdio.h>
#include <stdlib.h>

/* The tally holds the moments of these for each seat in turn, and then those of the dealer, who has
 * only the first two. */
enum { GAMES, WINS, DEALER_VARIABLES, LOSSES = DEALER_VARIABLES, TIES, BUSTS, SEAT_VARIABLES };

struct sim {
    riffle_study base;
    struct table table;
};

struct sim_worker {
    enum kernel kernel;
    struct pack_counts counts;
};

static int tally_offset(int seat)
{
    return seat * moments_length(SEAT_VARIABLES);
}

static void *open_worker(const riffle_study *study, enum kernel kernel, riffle_error *error)
{
    (void)study;
    struct sim_worker *worker = rf_allocate(sizeof *worker, error);
    if (worker)
        worker->kernel = kernel;
    return worker;
}

static void add_span(const struct table *table, struct sim_worker *worker, struct packs span,
                     int64_t *tally)
{
    enum kernel kernel = worker->kernel;
    struct pack_counts *counts = &worker->counts;
    int rows = (int)span.count;
    for (int row = 0; row < rows; row += BLOCK_PACKS) {
        struct block dice, values;
        KERNEL_PICK(kernel, rf_roll_dice)(span.seed, span.first + (uint64_t)row, &dice);
        KERNEL_PICK(kernel, rf_draw_values)(&dice, &values);
        KERNEL_PICK(kernel, rf_play_block)(table, &values, counts, row);
    }

    add_moments_fn *add_moments = KERNEL_PICK(kernel, rf_add_moments);
    for (int seat = 0; seat < table->players; seat++) {
        struct seat_counts *its = &counts->seat[seat];
        struct column *columns[] = {&counts->games, &its->wins, &its->losses, &its->ties,
                                    &its->busts};
        add_moments(columns, SEAT_VARIABLES, rows, tally + tally_offset(seat));
    }
    struct column *dealers[] = {&counts->games, &counts->dealer_wins};
    add_moments(dealers, DEALER_VARIABLES, rows, tally + tally_offset(table->players));
}

static bool add(const riffle_study *study, void *worker, struct packs packs, int64_t *tally,
                riffle_error *error)
{
    (void)error;
    struct packs span;
    while (take_packs(&packs, SPAN_PACKS, &span))
        add_span(&((const struct sim *)study)->table, worker, span, tally);
    return true;
}

static void report_seat(const struct table *table, int seat, const struct sample *whole,
                        struct report *report)
{
    static const struct table_form SEATS = {"seats", 1};
    struct sample sample = rf_moments_at(whole, tally_offset(seat), SEAT_VARIABLES);
    static const int BOTH_BUST[SEAT_VARIABLES] = {
        [GAMES] = 1, [WINS] = -1, [LOSSES] = -1, [TIES] = -1};
    int64_t room[5];
    struct sample rest = rf_combine(&sample, GAMES, BOTH_BUST, room);
    const int64_t *sum = sample.tally;
    char strategy[STRATEGY_NAME_SIZE];
    rf_name_stick(&table->strategy[seat], strategy);

    rf_add_row(report, &SEATS);
    rf_add_count(report, METRIC("seat", "seat"), seat + 1);
    rf_add_text(report, METRIC("strategy", "strategy"), strategy);
    rf_add_count(report, METRIC("wins"), sum[WINS]);
    rf_add_count(report, METRIC("losses"), sum[LOSSES]);
    rf_add_count(report, METRIC("ties"), sum[TIES]);
    rf_add_count(report, METRIC("both_bust"), rest.tally[1]);
    rf_add_count(report, METRIC("busts"), sum[BUSTS]);

    struct measure games = rf_mean(&sample, GAMES), wins = rf_mean(&sample, WINS);
    struct measure losses = rf_mean(&sample, LOSSES), ties = rf_mean(&sample, TIES);
    rf_add_estimate(report, METRIC("win_rate", "win rate", PERCENT),
                    rf_estimate_share(&sample, wins, games));
    rf_add_estimate(report, METRIC("margin", "margin", PERCENT),
                    rf_estimate(&sample, rf_over(rf_minus(wins, losses), games)));
    rf_add_estimate(report, METRIC("wins_per_pack", "wins a pack"),
                    rf_estimate_count(&sample, WINS));
    rf_add_estimate(report, METRIC("loss_rate", "loss rate", PERCENT | NEW_BLOCK),
                    rf_estimate_share(&sample, losses, games));
    rf_add_estimate(report, METRIC("tie_rate", "tie rate", PERCENT),
                    rf_estimate_share(&sample, ties, games));
    /* The dealer never draws against a lone player who has bust. */
    bool can_bust = rf_can_bust(&table->strategy[seat]);
    rf_add_estimate(report, METRIC("both_bust_rate", "both bust", PERCENT),
                    can_bust && table->players > 1
                        ? rf_estimate_share(&rest, rf_mean(&rest, 1), rf_mean(&rest, 0))
                        : rf_certain(&sample, 0));
    rf_add_estimate(report, METRIC("bust_rate", "bust rate", PERCENT),
                    can_bust ? rf_estimate_share(&sample, rf_mean(&sample, BUSTS), games)
                             : rf_certain(&sample, 0));
}

static void report_table(const struct table *table, const struct sample *whole,
                         struct report *report)
{
    static const struct table_form DEALER = {"dealer", 0}, TOTALS = {NULL, 0};
    struct sample sample = rf_moments_at(whole, tally_offset(table->players), DEALER_VARIABLES);
    struct measure games = rf_mean(&sample, GAMES), wins = rf_mean(&sample, WINS);

    rf_add_row(report, &DEALER);
    rf_add_count(report, METRIC("wins", "dealer's wins"), sample.tally[WINS]);
    rf_add_estimate(report, METRIC("wins_per_game", "a game"),
                    rf_estimate(&sample, rf_over(wins, games)));
    rf_add_estimate(report, METRIC("wins_per_pack", "a pack"), rf_estimate_count(&sample, WINS));

    rf_add_row(report, &TOTALS);
    rf_add_count(report, METRIC("games", "games"), sample.tally[GAMES]);
    rf_add_estimate(report, METRIC("games_per_pack", "a pack"),
                    table->max_games == 1 ? rf_certain(&sample, 1)
                                          : rf_estimate_count(&sample, GAMES));
}

static void report(const riffle_study *study, const struct sample *sample, struct report *report)
{
    const struct table *table = &((const struct sim *)study)->table;
    int used = snprintf(report->title, TITLE_SIZE, "Black Jack, %d player%s", table->players,
                        table->players == 1 ? "" : "s");
    if (table->max_games < MAX_GAMES)
        snprintf(report->title + used, (size_t)(TITLE_SIZE - used), ", at most %d game%s a pack",
                 table->max_games, table->max_games == 1 ? "" : "s");
    for (int seat = 0; seat < table->players; seat++)
        report_seat(table, seat, sample, report);
    report_table(table, sample, report);
}

static const struct study_kind SIM = {
    .game = "blackjack",
    .command = "sim",
    .size = sizeof(struct sim),
    .chunk = UINT64_C(16) * SPAN_PACKS,
    .open_worker = open_worker,
    .close_worker = free,
    .add = add,
    .report = report,
};

static bool set_table(struct table *table, const riffle_blackjack_sim_options *options,
                      riffle_error *error)
{
    int players = options->players ? options->players : 1, named = options->strategy_count;
    if (!rf_check_players(players, error))
        return false;
    if (named != 0 && named != 1 && named != players)
        return rf_fail(
            error, RIFFLE_BAD_SETTING,
            "%d strategies for %d player%s: give just one, which all will play, or one for each",
            named, players, players == 1 ? "" : "s");
    if (options->max_games < 0)
        return rf_fail(error, RIFFLE_BAD_SETTING, "the most games a pack cannot be negative");

    *table = rf_contest_table(players);
    if (options->max_games && options->max_games < MAX_GAMES)
        table->max_games = options->max_games;
    for (int seat = 0; named && seat < players; seat++)
        if (!rf_parse_stick(options->strategies[seat % named], &table->strategy[seat], error))
            return false;
    return true;
}

static json_t *describe(const struct table *table)
{
    json_t *strategies = json_array();
    for (int seat = 0; seat < table->players; seat++) {
        char name[STRATEGY_NAME_SIZE];
        rf_name_stick(&table->strategy[seat], name);
        if (json_array_append_new(strategies, json_string(name)) != 0) {
            json_decref(strategies);
            return NULL;
        }
    }
    return json_pack("{si so si}", "players", table->players, "strategies", strategies, "max_games",
                     table->max_games);
}

riffle_study *riffle_blackjack_sim_new(const riffle_blackjack_sim_options *options,
                                       riffle_error *error)
{
    riffle_blackjack_sim_options given;
    struct table table;
    if (!rf_copy_options(&given, sizeof given, options, error) || !set_table(&table, &given, error))
        return NULL;
    riffle_study *study = rf_new_study(&SIM, error);
    if (!study)
        return NULL;
    ((struct sim *)study)->table = table;
    return rf_finish_study(study, describe(&table),
                           tally_offset(table.players) + moments_length(DEALER_VARIABLES), error);
}
