/* blackjack play: a row for each seat's game. */
#include "blackjack/game.h"
#include "blackjack/set_up.h"

#include <stdlib.h>

enum { PACK, GAME, SEAT, UP, TOTAL, DEALER, RESULT };

struct play_worker {
    enum kernel kernel;
    struct block values;
    struct pack_counts counts;
    struct game_log log;
};

static struct row_limits limits(const riffle_study *study)
{
    const int players = ((const struct seated_table *)study)->table.players;
    /* A game that is not scored is written and then written over, so the last needs room too. */
    return (struct row_limits){(size_t)((most_games(players) + 1) * players), 1};
}

static size_t play(const riffle_study *study, void *state, struct packs packs, int first,
                   struct played_row rows[])
{
    const struct table *table = &((const struct seated_table *)study)->table;
    const int players = table->players;
    struct play_worker *worker = state;
    worker->counts.log = &worker->log;
    deal_values(worker->kernel, packs.seed, packs.first, (int)packs.count, &worker->values);
    KERNEL_PICK(worker->kernel, rf_play_packs)
    (table, &worker->values, (int)packs.count, &worker->counts, 0);

    struct played_row *next = rows;
    for (int lane = 0; lane < (int)packs.count; lane++) {
        for (int window = 0, games = 0; window < worker->log.windows; window++) {
            const struct logged_games *game = &worker->log.window[window];
            const int is_scored = game->scored[lane] & 1, dealer = game->total[players][lane];
            games += is_scored;
            for (int seat = 0; seat < players; seat++) {
                int16_t *cell = next[seat].of;
                cell[PACK] = (int16_t)(first + lane);
                cell[GAME] = (int16_t)games;
                cell[SEAT] = (int16_t)(seat + 1);
                cell[UP] = game->up_card[lane];
                cell[TOTAL] = game->total[seat][lane];
                cell[DEALER] = (int16_t)dealer;
                cell[RESULT] = (int16_t)outcome_of_totals(game->total[seat][lane], dealer);
            }
            next += (ptrdiff_t)is_scored * players;
        }
    }
    return (size_t)(next - rows);
}

static const char *const RESULTS[] = {
    [WIN] = "win", [LOSS] = "loss", [TIE] = "tie", [BOTH_BUST] = "both_bust", NULL};

static const struct row_form ROWS = {{[PACK] = {"pack", .type = RIFFLE_COLUMN_UINT64},
                                      [GAME] = {"game", .type = RIFFLE_COLUMN_INT16},
                                      [SEAT] = {"seat", .type = RIFFLE_COLUMN_INT16},
                                      [UP] = {"up", .type = RIFFLE_COLUMN_INT16},
                                      [TOTAL] = {"total", .type = RIFFLE_COLUMN_INT16},
                                      [DEALER] = {"dealer", .type = RIFFLE_COLUMN_INT16},
                                      [RESULT] = {"result", RIFFLE_COLUMN_INT16, RESULTS}},
                                     limits,
                                     play};

const struct study_kind RF_BLACKJACK_PLAY = {
    "blackjack play",           .size = sizeof(struct seated_table), .usual_packs = 1,
    .set_up = rf_seat_players,  PLAIN_WORKER(struct play_worker),    .rows = &ROWS,
    .tear_down = rf_clear_table};
