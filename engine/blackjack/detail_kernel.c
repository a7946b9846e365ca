/* Breaks a block's logged games down, in lanes. */
#include "blackjack/detail.h"
#include "lanes/lanes.h"

struct seat_games {
    lanes outcome[MAX_GAMES][OUTCOME_COUNTS]; /* masks, by window */
    lanes position[MAX_GAMES], up_card[MAX_GAMES], ending[MAX_GAMES];
    int windows;
};

KERNEL_INLINE void count_where(const struct seat_games *games, const lanes trait[], int value,
                               int outcomes, struct column counts[], int row)
{
    lanes count[OUTCOME_COUNTS] = {0};
    for (int window = 0; window < games->windows; window++) {
        lanes has_it = lanes_opaque(trait[window] == lanes_of(value));
        UNROLL
        for (int i = 0; i < outcomes; i++)
            count[i] = lanes_count(count[i], has_it & games->outcome[window][i]);
    }
    for (int i = 0; i < outcomes; i++)
        lanes_store(&counts[i].of[row], count[i]);
}

/* 21 less the final total; 21 for a bust. */
KERNEL_INLINE lanes room_in(const struct logged_games *logged, int seat, int lane)
{
    return lanes_min_unsigned(lanes_of(BEST_TOTAL) - lanes_load(&logged->total[seat][lane]),
                              lanes_of(BEST_TOTAL));
}

KERNEL_INLINE void read_log(const struct game_log *log, int players, int seat, int lane,
                            struct seat_games *games)
{
    lanes position = lanes_of(0);
    games->windows = log->windows;
    for (int window = 0; window < log->windows; window++) {
        const struct logged_games *logged = &log->window[window];
        lanes scored = lanes_load(&logged->scored[lane]), mine = room_in(logged, seat, lane);
        lanes dealer = room_in(logged, players, lane), bust = mine == lanes_of(BEST_TOTAL);
        lanes no_turn = lanes_of(seat == players ? -1 : 0);
        for (int player = 0; player < players; player++)
            no_turn &= room_in(logged, player, lane) == lanes_of(BEST_TOTAL);

        games->outcome[window][GAMES_IN] = scored;
        games->outcome[window][WINS_IN] = scored & (mine < dealer);
        games->outcome[window][LOSSES_IN] = scored & (mine > dealer);
        games->outcome[window][TIES_IN] = scored & (mine == dealer) & ~bust;
        games->up_card[window] = lanes_load(&logged->up_card[lane]);
        games->ending[window] = lanes_select(no_turn, lanes_of(ENDS_WITHOUT_TURN),
                                             lanes_min_unsigned(mine, lanes_of(ENDS_BUST)));
        games->position[window] = position;
        position = lanes_count(position, scored);
    }
}

void KERNEL_BUILD(rf_count_detail)(const struct game_log *log, int players,
                                   struct seat_detail detail[], int row)
{
    for (int seat = 0; seat <= players; seat++) {
        struct seat_detail *its = &detail[seat];
        for (int lane = 0; lane < BLOCK_PACKS; lane += LANES) {
            struct seat_games games;
            read_log(log, players, seat, lane, &games);
            for (int ending = 0; ending < ENDINGS; ending++)
                count_where(&games, games.ending, ending, 1, &its->endings[ending], row + lane);
            for (int i = 0; seat < players && i < games.windows; i++)
                count_where(&games, games.position, i, OUTCOME_COUNTS, its->by_position[i],
                            row + lane);
            for (int i = 0; seat < players && i < TEN; i++)
                count_where(&games, games.up_card, ACE + i, OUTCOME_COUNTS, its->by_up_card[i],
                            row + lane);
        }
    }
}
