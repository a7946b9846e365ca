/* The study of how each seat and the dealer fare at one table. */
#include "blackjack/detail_tables.h"
#include "blackjack/set_up.h"
#include "result/report/findings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The variables of a seat. The dealer has only the first two. */
enum { GAMES, WINS, DEALER_VARIABLES, LOSSES = DEALER_VARIABLES, TIES, BUSTS, SEAT_VARIABLES };

static bool has_detail(const riffle_study *study)
{
    return riffle_get_whole(study->settings, "detail");
}

struct sim_worker {
    enum kernel kernel;
    struct block values[SPAN_PACKS / BLOCK_PACKS];
    struct pack_counts counts;
    struct game_log log;
    struct seat_detail detail[];
};

static void *open_worker(const riffle_study *study, struct execution execution, riffle_error *error)
{
    struct sim_worker *worker = rf_allocate(
        sizeof *worker + (has_detail(study) ? MAX_SEATS * sizeof *worker->detail : 0), error);
    if (worker) {
        worker->kernel = execution.kernel;
        worker->counts.log = has_detail(study) ? &worker->log : NULL;
    }
    return worker;
}

static void add_span(const struct seated_table *sim, struct sim_worker *worker, struct packs span,
                     int64_t *tally)
{
    const struct table *table = &sim->table;
    const struct tally_shape *shape = &sim->base.shape;
    enum kernel kernel = worker->kernel;
    struct pack_counts *counts = &worker->counts;
    int rows = (int)span.count;
    /* A lone player's kernel needs much of the first-level cache for itself. */
    const int at_once = counts->log           ? BLOCK_PACKS
                        : sticks_alone(table) ? SPAN_PACKS / 2
                                              : SPAN_PACKS;
    for (int row = 0; row < rows; row += at_once) {
        int packs = rows - row < at_once ? rows - row : at_once;
        deal_values(kernel, span.seed, span.first + (uint64_t)row, packs, worker->values);
        KERNEL_PICK(kernel, rf_play_packs)(table, worker->values, packs, counts, row);
        if (counts->log)
            KERNEL_PICK(kernel, rf_count_detail)(counts->log, table->players, worker->detail, row);
    }
    if (counts->log)
        rf_add_detail(kernel, shape, counts, worker->detail, rows, tally);

    add_moments_fn *add_moments = KERNEL_PICK(kernel, rf_add_moments);
    for (int seat = 0; seat < table->players; seat++) {
        struct seat_counts *its = &counts->seat[seat];
        struct column *columns[] = {&counts->games, &its->wins, &its->losses, &its->ties,
                                    &its->busts};
        add_moments(columns, SEAT_VARIABLES, rows, tally + cell_at(shape, SEAT_MOMENTS, seat, 0));
    }
    struct column *dealers[] = {&counts->games, &counts->dealer_wins};
    add_moments(dealers, DEALER_VARIABLES, rows, tally + cell_at(shape, DEALER_MOMENTS, 0, 0));
}

static bool add(const struct point_sums *point, int one, struct packs packs, riffle_error *error)
{
    (void)one, (void)error;
    const struct pack_counts *counts = &((struct sim_worker *)point->worker)->counts;
    struct ratio_columns *headline = point->headline;
    for (struct packs span; next_packs(&packs, SPAN_PACKS, &span);) {
        add_span((const struct seated_table *)point->study, point->worker, span, point->tally);
        for (uint64_t done = 0; headline && done < span.count; done += WIDE_PACKS, headline++) {
            for (uint64_t row = 0; row < WIDE_PACKS; row++) {
                headline->of[TOP_LOW].of[row] = counts->seat[0].wins.of[done + row];
                headline->of[BOTTOM].of[row] = counts->games.of[done + row];
            }
        }
    }
    return true;
}

static void report_seat(const struct seated_table *sim, int seat, const struct sample *whole,
                        struct report *report)
{
    static const struct table_form SEATS = {"seats", .key_cells = 1};
    const struct table *table = &sim->table;
    struct sample sample = cell_of(whole, &sim->base.shape, SEAT_MOMENTS, seat, 0);
    static const int BOTH_BUST[SEAT_VARIABLES] = {
        [GAMES] = 1, [WINS] = -1, [LOSSES] = -1, [TIES] = -1};
    int64_t room[5];
    struct sample rest = rf_combine(&sample, GAMES, BOTH_BUST, room);
    const int64_t *sum = sample.tally;

    rf_add_row(report, &SEATS);
    rf_add_count(report, METRIC("seat", "seat"), seat + 1);
    rf_add_text(report, METRIC("strategy", "strategy"), sim->strategies.of[seat].name);
    rf_add_count(report, METRIC("wins"), sum[WINS]);
    rf_add_count(report, METRIC("losses"), sum[LOSSES]);
    rf_add_count(report, METRIC("ties"), sum[TIES]);
    rf_add_count(report, METRIC("both_bust"), rest.tally[1]);
    rf_add_count(report, METRIC("busts"), sum[BUSTS]);

    struct measure games = rf_mean(&sample, GAMES), wins = rf_mean(&sample, WINS);
    struct measure losses = rf_mean(&sample, LOSSES), ties = rf_mean(&sample, TIES);
    rf_add_estimate(report,
                    METRIC("win_rate", "win rate", PERCENT | HEADLINE, "Games won, by seat",
                           seat ? NULL : "seat 1's win rate", seat ? NULL : "seat 1's win rate"),
                    rf_estimate_share(&sample, wins, games));
    rf_add_estimate(report,
                    METRIC("margin", "margin", PERCENT, "Wins less losses a game, by seat",
                           seat ? NULL : "its margin"),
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

static void report_table(const struct seated_table *sim, const struct sample *whole,
                         struct report *report)
{
    static const struct table_form DEALER = {.name = "dealer"}, TOTALS = {0};
    struct sample sample = cell_of(whole, &sim->base.shape, DEALER_MOMENTS, 0, 0);
    struct measure games = rf_mean(&sample, GAMES), wins = rf_mean(&sample, WINS);

    rf_add_row(report, &DEALER);
    rf_add_count(report, METRIC("wins", "dealer's wins"), sample.tally[WINS]);
    rf_add_estimate(report, METRIC("wins_per_game", "a game"),
                    rf_estimate(&sample, rf_over(wins, games)));
    rf_add_estimate(report, METRIC("wins_per_pack", "a pack"), rf_estimate_count(&sample, WINS));

    rf_add_row(report, &TOTALS);
    rf_add_count(report, METRIC("games", "games"), sample.tally[GAMES]);
    rf_add_estimate(report, METRIC("games_per_pack", "a pack"),
                    sim->table.max_games == 1 ? rf_certain(&sample, 1)
                                              : rf_estimate_count(&sample, GAMES));
}

static void report(const riffle_study *study, const struct sample *sample, struct report *report)
{
    const struct seated_table *sim = (const struct seated_table *)study;
    const struct table *table = &sim->table;
    int used = snprintf(report->title, TITLE_SIZE, "Black Jack, %d player%s", table->players,
                        table->players == 1 ? "" : "s");
    if (table->max_games < MAX_GAMES)
        snprintf(report->title + used, (size_t)(TITLE_SIZE - used), ", at most %d game%s a pack",
                 table->max_games, table->max_games == 1 ? "" : "s");
    for (int seat = 0; seat < table->players; seat++)
        report_seat(sim, seat, sample, report);
    rf_find_range_of_seats(report, "win_rate", "wins", " of its games");
    report_table(sim, sample, report);
    if (has_detail(study))
        rf_report_detail(&study->shape, sample, report);
}

static bool is_possible(const riffle_study *study, const struct sample *whole)
{
    const struct seated_table *sim = (const struct seated_table *)study;
    const int players = sim->table.players;
    struct sample dealer = cell_of(whole, &sim->base.shape, DEALER_MOMENTS, 0, 0);

    int64_t games = dealer.tally[GAMES], losses = 0;
    for (int seat = 0; seat < players; seat++) {
        struct sample its = cell_of(whole, &sim->base.shape, SEAT_MOMENTS, seat, 0);
        const int64_t *sum = its.tally;
        if (!rf_moments_are_possible(&its, 0, sim->table.max_games) || sum[GAMES] != games ||
            sum[WINS] + sum[LOSSES] + sum[TIES] > games ||
            sum[BUSTS] > games - sum[WINS] - sum[TIES])
            return false;
        losses += sum[LOSSES];
    }
    return rf_moments_are_possible(&dealer, 0, MAX_PACK_COUNT) && dealer.tally[WINS] == losses &&
           games >= (int64_t)whole->packs &&
           (!has_detail(study) || rf_detail_is_possible(&study->shape, whole));
}

static bool set_up(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    struct seated_table *sim = (struct seated_table *)study;
    if (!rf_seat_players(study, settings, error))
        return false;
    const int players = sim->table.players;
    study->headline.unit = study->headline.step = 1;
    struct tally_block *block = study->shape.block;
    block[SEAT_MOMENTS] = (struct tally_block){
        "seats",
        {AXIS("seat", players, .first = 1)},
        .crossed = {AXIS("variable", SEAT_VARIABLES, .names = "games wins losses ties busts")}};
    block[DEALER_MOMENTS] = (struct tally_block){
        "dealer", .crossed = {AXIS("variable", DEALER_VARIABLES, .names = "games wins")}};
    if (has_detail(study))
        rf_add_detail_blocks(block);
    return true;
}

const struct study_kind RF_BLACKJACK_SIM = {
    .name = "blackjack sim",
    .size = sizeof(struct seated_table),
    .chunk = UINT64_C(16) * SPAN_PACKS,
    .usual_packs = 10000000,
    .set_up = set_up,
    .tear_down = rf_clear_table,
    .open_worker = open_worker,
    .close_worker = free,
    .add = rf_add_alone,
    .add_points = add,
    .most_in_headline = MAX_GAMES,
    .report = report,
    .is_possible = is_possible,
};
