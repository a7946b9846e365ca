/* The part of a simulation's tally and report that --detail adds. */
#include "blackjack/detail_tables.h"

#include "core/moments.h"

#include <stdio.h>

enum {
    OUTCOME_MOMENTS = OUTCOME_COUNTS * (OUTCOME_COUNTS + 3) / 2,
    ENDING_MOMENTS = 5, /* of games, and games that end so */
};

/* Where things are in a seat's part. The dealer's comes last, and stops after the endings. */
enum {
    AT_ENDINGS = 0,
    AT_POSITIONS = AT_ENDINGS + ENDINGS * ENDING_MOMENTS,
    AT_UP_CARDS = AT_POSITIONS + MAX_GAMES * OUTCOME_MOMENTS,
    AT_WINS = AT_UP_CARDS + TEN * OUTCOME_MOMENTS, /* how many packs gave 0 to 13 wins */
    SEAT_LENGTH = AT_WINS + MAX_GAMES + 1,
};

int rf_detail_length(int players)
{
    return players * SEAT_LENGTH + AT_POSITIONS;
}

static void add_outcomes(add_moments_fn *add_moments, struct column counts[][OUTCOME_COUNTS],
                         int rows, int packs, int64_t *tally)
{
    for (int row = 0; row < rows; row++, tally += OUTCOME_MOMENTS)
        add_moments(
            (struct column *[]){&counts[row][0], &counts[row][1], &counts[row][2], &counts[row][3]},
            OUTCOME_COUNTS, packs, tally);
}

void rf_add_detail(enum kernel kernel, int players, struct pack_counts *counts,
                   struct seat_detail detail[], int packs, int64_t *tally)
{
    add_moments_fn *add_moments = KERNEL_PICK(kernel, rf_add_moments);
    for (int seat = 0; seat <= players; seat++, tally += SEAT_LENGTH) {
        for (int ending = 0; ending < ENDINGS; ending++)
            add_moments((struct column *[]){&counts->games, &detail[seat].endings[ending]}, 2,
                        packs, &tally[AT_ENDINGS + ending * ENDING_MOMENTS]);
        if (seat == players)
            break;
        add_outcomes(add_moments, detail[seat].by_position, most_games(players), packs,
                     tally + AT_POSITIONS);
        add_outcomes(add_moments, detail[seat].by_up_card, TEN, packs, tally + AT_UP_CARDS);
        for (int pack = 0; pack < packs; pack++)
            tally[AT_WINS + counts->seat[seat].wins.of[pack]]++;
    }
}

/* In each block of moments, the first variable counts the games that the others are among. */
static bool are_possible(const struct sample *whole, int offset, int blocks, int variables)
{
    for (int block = 0; block < blocks; block++) {
        struct sample part =
            rf_moments_at(whole, offset + block * moments_length(variables), variables);
        if (!rf_moments_are_possible(&part, 0, MAX_GAMES))
            return false;
        for (int i = 1; i < variables; i++)
            if (part.tally[i] > part.tally[0])
                return false;
    }
    return true;
}

bool rf_detail_is_possible(int players, const struct sample *sample)
{
    for (int at = 0; at < players * SEAT_LENGTH; at += SEAT_LENGTH)
        if (!are_possible(sample, at + AT_ENDINGS, ENDINGS, 2) ||
            !are_possible(sample, at + AT_POSITIONS, MAX_GAMES + TEN, OUTCOME_COUNTS) ||
            !rf_is_histogram(sample, at + AT_WINS, MAX_GAMES + 1))
            return false;
    return are_possible(sample, players * SEAT_LENGTH, ENDINGS, 2);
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

static void report_positions(int seat, const struct sample *part, struct report *report)
{
    static const struct table_form TABLE = {"by_position", 2, "By the game's place in the pack",
                                            .is_uneven = true, .is_curve = true};
    for (int position = 0; position < MAX_GAMES; position++) {
        struct sample sample =
            rf_moments_at(part, AT_POSITIONS + position * OUTCOME_MOMENTS, OUTCOME_COUNTS);
        if (!sample.tally[GAMES_IN])
            break;
        rf_add_row(report, &TABLE);
        rf_add_count(report, METRIC("seat", "seat"), seat + 1);
        rf_add_count(report, METRIC("game", "game"), position + 1);
        report_outcomes(&sample, "Games won, by their place in the pack", report);
    }
}

static void report_up_cards(int seat, const struct sample *part, struct report *report)
{
    static const struct table_form TABLE = {"by_up_card", 2, "By the dealer's up card",
                                            .is_curve = true};
    for (int column = 0; column < TEN; column++) {
        int up = up_card_of_column(column);
        struct sample sample =
            rf_moments_at(part, AT_UP_CARDS + (up - ACE) * OUTCOME_MOMENTS, OUTCOME_COUNTS);
        rf_add_row(report, &TABLE);
        rf_add_count(report, METRIC("seat", "seat"), seat + 1);
        rf_add_text(report, METRIC("up", "up"), UP_CARD_NAMES[up]);
        report_outcomes(&sample, "Games won, by the dealer's up card", report);
    }
}

/* With `seat` -1, the dealer's. */
static void report_endings(int seat, const struct sample *part, struct report *report)
{
    static const struct table_form SEATS = {"final_totals", 2, .title = "Final totals"};
    static const struct table_form DEALER = {"dealer_totals", 1,
                                             .title = "The dealer's final totals"};
    for (int i = 0; i < ENDINGS; i++) {
        int ending = i < ENDS_BUST ? ENDS_BUST - 1 - i : i;
        struct sample sample = rf_moments_at(part, AT_ENDINGS + ending * ENDING_MOMENTS, 2);
        if (!sample.tally[1])
            continue;
        char total[16];
        snprintf(total, sizeof total, "%d", BEST_TOTAL - ending);
        rf_add_row(report, seat < 0 ? &DEALER : &SEATS);
        if (seat >= 0)
            rf_add_count(report, METRIC("seat", "seat"), seat + 1);
        rf_add_text(report, METRIC("total", "total"),
                    ending < ENDS_BUST    ? total
                    : ending == ENDS_BUST ? "bust"
                                          : "no turn");
        rf_add_count(report, METRIC("games"), sample.tally[1]);
        rf_add_estimate(
            report,
            METRIC("share", "of games", PERCENT | AS_BAR, seat < 0 ? DEALER.title : SEATS.title),
            rf_estimate_share(&sample, rf_mean(&sample, 1), rf_mean(&sample, 0)));
    }
}

static void report_wins(int seat, const struct sample *part, struct report *report)
{
    static const struct table_form TABLE = {"by_wins", 2, .title = "Wins a pack"};
    for (int wins = 0; wins <= MAX_GAMES; wins++) {
        int64_t packs = part->tally[AT_WINS + wins];
        if (!packs)
            continue;
        rf_add_row(report, &TABLE);
        rf_add_count(report, METRIC("seat", "seat"), seat + 1);
        rf_add_count(report, METRIC("wins", "wins"), wins);
        rf_add_count(report, METRIC("packs"), packs);
        rf_add_estimate(
            report, METRIC("share", "of packs", PERCENT | AS_BAR, "Packs by the games won in them"),
            rf_share_of_packs(part, packs));
    }
}

void rf_report_detail(int players, const struct sample *sample, struct report *report)
{
    static void (*const TABLES[])(int, const struct sample *, struct report *) = {
        report_positions, report_up_cards, report_wins, report_endings};
    for (int table = 0; table < COUNT_OF(TABLES); table++) {
        for (int seat = 0; seat < players; seat++) {
            struct sample part = rf_moments_at(sample, seat * SEAT_LENGTH, 0);
            TABLES[table](seat, &part, report);
        }
    }
    struct sample dealers = rf_moments_at(sample, players * SEAT_LENGTH, 0);
    report_endings(-1, &dealers, report);
}
