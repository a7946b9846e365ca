/* The part of a simulation's tally and report that --detail adds. */
#include "blackjack/detail_tables.h"

#include "core/moments.h"

#include <stdio.h>

void rf_add_detail_blocks(struct tally_block *block)
{
    const struct tally_axis seat = *block[SEAT_MOMENTS].by,
                            total = AXIS("total", ENDINGS, BEST_TOTAL, -1, "bust no_turn"),
                            ending = AXIS("variable", 2, .names = "games games_at_total"),
                            outcome =
                                AXIS("variable", OUTCOME_COUNTS, .names = "games wins losses ties");
    block[BY_ENDING] = (struct tally_block){"final_totals", {seat, total}, .crossed = {ending}};
    block[BY_POSITION] = (struct tally_block){"by_position",
                                              {seat, AXIS("game", MAX_GAMES, .first = 1)},
                                              {outcome},
                                              .is_interleaved = true};
    block[BY_UP_CARD] = (struct tally_block){
        "by_up_card", {seat, AXIS("up", TEN, .first = ACE)}, {outcome}, .is_interleaved = true};
    block[BY_WINS] = (struct tally_block){
        "packs_by_wins", {seat, AXIS("wins", MAX_GAMES + 1)}, .is_interleaved = true};
    block[DEALER_BY_ENDING] = (struct tally_block){"dealer_totals", {total}, .crossed = {ending}};
}

static int seats_of(const struct tally_shape *shape)
{
    return shape->block[SEAT_MOMENTS].by->size;
}

/* The dealer's seat is the last. */
static int ending_at(const struct tally_shape *shape, int seat, int ending)
{
    return seat < seats_of(shape) ? cell_at(shape, BY_ENDING, seat, ending)
                                  : cell_at(shape, DEALER_BY_ENDING, ending, 0);
}

static void add_outcomes(add_moments_fn *add_moments, struct column counts[OUTCOME_COUNTS],
                         int packs, int64_t *moments)
{
    add_moments((struct column *[]){&counts[0], &counts[1], &counts[2], &counts[3]}, OUTCOME_COUNTS,
                packs, moments);
}

void rf_add_detail(enum kernel kernel, const struct tally_shape *shape, struct pack_counts *counts,
                   struct seat_detail detail[], int packs, int64_t *tally)
{
    add_moments_fn *add_moments = KERNEL_PICK(kernel, rf_add_moments);
    const int players = seats_of(shape);
    for (int seat = 0; seat <= players; seat++)
        for (int ending = 0; ending < ENDINGS; ending++)
            add_moments((struct column *[]){&counts->games, &detail[seat].endings[ending]}, 2,
                        packs, &tally[ending_at(shape, seat, ending)]);
    for (int seat = 0; seat < players; seat++) {
        for (int game = 0; game < most_games(players); game++)
            add_outcomes(add_moments, detail[seat].by_position[game], packs,
                         &tally[cell_at(shape, BY_POSITION, seat, game)]);
        for (int up = 0; up < TEN; up++)
            add_outcomes(add_moments, detail[seat].by_up_card[up], packs,
                         &tally[cell_at(shape, BY_UP_CARD, seat, up)]);
        int64_t *by_wins = &tally[cell_at(shape, BY_WINS, seat, 0)];
        for (int pack = 0; pack < packs; pack++)
            by_wins[counts->seat[seat].wins.of[pack]]++;
    }
}

/* The first variable counts the games that the others are among. */
static bool is_possible(struct sample cell)
{
    for (int i = 1; i < cell.variables; i++)
        if (cell.tally[i] > cell.tally[0])
            return false;
    return rf_moments_are_possible(&cell, 0, MAX_GAMES);
}

bool rf_detail_is_possible(const struct tally_shape *shape, const struct sample *whole)
{
    bool is_sound = true;
    for (int ending = 0; ending < ENDINGS; ending++)
        is_sound &= is_possible(cell_of(whole, shape, DEALER_BY_ENDING, ending, 0));
    for (int seat = 0; seat < seats_of(shape); seat++) {
        for (int block = BY_ENDING; block < BY_WINS; block++)
            for (int i = 0; i < shape->block[block].by[1].size; i++)
                is_sound &= is_possible(cell_of(whole, shape, block, seat, i));
        is_sound &= rf_is_histogram(whole, cell_at(shape, BY_WINS, seat, 0), MAX_GAMES + 1);
    }
    return is_sound;
}

static void report_outcomes(const struct sample *sample, const char *caption, struct report *report)
{
    struct measure games = rf_mean(sample, GAMES_IN);
    rf_add_count(report, METRIC("games", "games"), sample->tally[GAMES_IN]);
    rf_add_estimate(report, METRIC("win_rate", "win rate", PERCENT, caption),
                    rf_estimate_share(sample, rf_mean(sample, WINS_IN), games));
    rf_add_estimate(report, METRIC("loss_rate", "loss rate", PERCENT),
                    rf_estimate_share(sample, rf_mean(sample, LOSSES_IN), games));
    rf_add_estimate(report, METRIC("tie_rate", "tie rate", PERCENT),
                    rf_estimate_share(sample, rf_mean(sample, TIES_IN), games));
}

static void report_positions(const struct tally_shape *shape, int seat, const struct sample *whole,
                             struct report *report)
{
    static const struct table_form TABLE = {"by_position", 2, "By the game's place in the pack",
                                            .is_uneven = true, .is_curve = true};
    for (int position = 0; position < MAX_GAMES; position++) {
        struct sample sample = cell_of(whole, shape, BY_POSITION, seat, position);
        if (!sample.tally[GAMES_IN])
            break;
        rf_add_row(report, &TABLE);
        rf_add_count(report, METRIC("seat", "seat"), seat + 1);
        rf_add_count(report, METRIC("game", "game"), position + 1);
        report_outcomes(&sample, "Games won, by their place in the pack", report);
    }
}

static void report_up_cards(const struct tally_shape *shape, int seat, const struct sample *whole,
                            struct report *report)
{
    static const struct table_form TABLE = {"by_up_card", 2, "By the dealer's up card",
                                            .is_curve = true};
    for (int column = 0; column < TEN; column++) {
        int up = up_card_of_column(column);
        struct sample sample = cell_of(whole, shape, BY_UP_CARD, seat, up - ACE);
        rf_add_row(report, &TABLE);
        rf_add_count(report, METRIC("seat", "seat"), seat + 1);
        rf_add_text(report, METRIC("up", "up"), UP_CARD_NAMES[up]);
        report_outcomes(&sample, "Games won, by the dealer's up card", report);
    }
}

static void report_endings(const struct tally_shape *shape, int seat, const struct sample *whole,
                           struct report *report)
{
    static const struct table_form SEATS = {"final_totals", 2, .title = "Final totals"};
    static const struct table_form DEALER = {"dealer_totals", 1,
                                             .title = "The dealer's final totals"};
    const bool is_dealer = seat == seats_of(shape);
    for (int i = 0; i < ENDINGS; i++) {
        int ending = i < ENDS_BUST ? ENDS_BUST - 1 - i : i;
        struct sample sample = rf_moments_at(whole, ending_at(shape, seat, ending), 2);
        if (!sample.tally[1])
            continue;
        char total[16];
        snprintf(total, sizeof total, "%d", BEST_TOTAL - ending);
        rf_add_row(report, is_dealer ? &DEALER : &SEATS);
        if (!is_dealer)
            rf_add_count(report, METRIC("seat", "seat"), seat + 1);
        rf_add_text(report, METRIC("total", "total"),
                    ending < ENDS_BUST    ? total
                    : ending == ENDS_BUST ? "bust"
                                          : "no turn");
        rf_add_count(report, METRIC("games"), sample.tally[1]);
        rf_add_estimate(
            report,
            METRIC("share", "of games", PERCENT | AS_BAR, is_dealer ? DEALER.title : SEATS.title),
            rf_estimate_share(&sample, rf_mean(&sample, 1), rf_mean(&sample, 0)));
    }
}

static void report_wins(const struct tally_shape *shape, int seat, const struct sample *whole,
                        struct report *report)
{
    static const struct table_form TABLE = {"by_wins", 2, .title = "Wins a pack"};
    for (int wins = 0; wins <= MAX_GAMES; wins++) {
        int64_t packs = whole->tally[cell_at(shape, BY_WINS, seat, wins)];
        if (!packs)
            continue;
        rf_add_row(report, &TABLE);
        rf_add_count(report, METRIC("seat", "seat"), seat + 1);
        rf_add_count(report, METRIC("wins", "wins"), wins);
        rf_add_count(report, METRIC("packs"), packs);
        rf_add_estimate(
            report, METRIC("share", "of packs", PERCENT | AS_BAR, "Packs by the games won in them"),
            rf_share_of_packs(whole, packs));
    }
}

void rf_report_detail(const struct tally_shape *shape, const struct sample *whole,
                      struct report *report)
{
    static void (*const TABLES[])(const struct tally_shape *, int, const struct sample *,
                                  struct report *) = {report_positions, report_up_cards,
                                                      report_wins, report_endings};
    for (int table = 0; table < COUNT_OF(TABLES); table++)
        for (int seat = 0; seat < seats_of(shape); seat++)
            TABLES[table](shape, seat, whole, report);
    report_endings(shape, seats_of(shape), whole, report);
}
