/* Plays packs for a lone player who sticks at one total, in windows as play_kernel.c does.
 *
 * Its windows are short, so a lane needs no count of steps. It picks up the hands of every step
 * until it reaches its own, and whatever it drew meanwhile is lost. Truths are held in signs. */
#include "blackjack/hand_lanes.h"
#include "blackjack/table.h"

/* Each card waits on the one before, so a few vectors take turns at every step. */
enum { SEATS = 2, WINDOW = 2 * SEATS, WINDOWS = PACK_SIZE / WINDOW, TOGETHER = 4 };

#define EACH_VECTOR(i) UNROLL for (int(i) = 0; (i) < TOGETHER; (i)++)

/* A vector of packs, which is the same for any strategy. */
struct pack_lanes {
    lanes card[PACK_SIZE + 1]; /* a game that wants no 53rd card is complete, so any will do */
    lanes opening[PACK_SIZE];  /* the hand whose first card this is */
};

struct hands {
    lanes player, dealer;
};

/* What a vector's games have done. */
struct history {
    lanes picks_up[WINDOW]; /* at each step of this window */
    lanes draws[WINDOW];    /* somebody took that step's card */
    struct {
        struct hands hands;
        lanes has_ended;
    } after[WINDOWS];
};

KERNEL_INLINE void deal(const uint8_t *values, struct pack_lanes *pack)
{
    UNROLL
    for (int t = 0; t <= PACK_SIZE; t++) {
        pack->card[t] = card_of(lanes_load(&values[t < PACK_SIZE ? t * BLOCK_PACKS : 0]));
        if (t >= SEATS)
            pack->opening[t - SEATS] = opening_hand(pack->card[t - SEATS] + pack->card[t]);
    }
}

/* Returns whether anybody wants the card. */
KERNEL_INLINE lanes play_step(const struct pack_lanes *pack, int t, lanes limit, lanes picks_up,
                              struct hands *hands)
{
    const lanes player = select_by_sign(picks_up, pack->opening[t - WINDOW], hands->player),
                dealer = select_by_sign(picks_up, pack->opening[t - WINDOW + 1], hands->dealer);
    const lanes player_draws = player - limit, dealer_draws = dealer_wants(dealer, player),
                drawn = drop_ace(select_by_sign(player_draws, player, dealer) + pack->card[t]);
    hands->player = select_by_sign(player_draws, drawn, player);
    hands->dealer = select_by_sign(dealer_draws & ~player_draws, drawn, dealer);
    return player_draws | dealer_draws;
}

/* A game that has ended picks up until the first step at which it neither waited nor drew. */
KERNEL_INLINE void end_window(int window, lanes has_ended, struct hands hands, struct history *its)
{
    its->after[window].hands.player = hands.player;
    its->after[window].hands.dealer = hands.dealer;
    its->after[window].has_ended = its->picks_up[0] = has_ended;
    UNROLL
    for (int step = 1; step < WINDOW; step++)
        its->picks_up[step] = has_ended & (its->picks_up[step] | its->draws[step - 1]);
}

KERNEL_INLINE void settle(const struct history *history, struct pack_counts *counts, int row)
{
    lanes games = {0}, wins = {0}, losses = {0}, busts = {0};
    KEEP_LOOP
    for (int window = 0; window < WINDOWS; window++) {
        const struct hands *hands = &history->after[window].hands;
        const struct outcome outcome = outcome_of(hands->player, hands->dealer);
        const flags scored = flags_under(history->after[window].has_ended, 0);
        games = flags_increment(scored, games);
        wins = flags_increment(scored & outcome.wins, wins);
        losses = flags_increment(scored & outcome.loses, losses);
        busts = flags_increment(scored & outcome.busts, busts);
    }
    lanes_store(&counts->games.of[row], games);
    lanes_store(&counts->dealer_wins.of[row], losses);
    lanes_store(&counts->seat->wins.of[row], wins);
    lanes_store(&counts->seat->losses.of[row], losses);
    lanes_store(&counts->seat->ties.of[row], games - wins - losses);
    lanes_store(&counts->seat->busts.of[row], busts);
}

/* The games are settled afterwards, so that the hands can stay in registers. */
static __attribute__((noinline)) void play_vectors(const struct pack_lanes pack[TOGETHER],
                                                   int stick, struct history history[TOGETHER])
{
    const lanes limit = lanes_of(hand_worth(stick));
    struct hands hands[TOGETHER] = {0};
    EACH_VECTOR(i)
    {
        UNROLL
        for (int step = 0; step < WINDOW; step++)
            history[i].picks_up[step] = lanes_of(step ? 0 : -1);
    }
    KEEP_LOOP
    for (int window = 0; window < WINDOWS - 1; window++) {
        UNROLL
        for (int step = 0; step < WINDOW; step++)
            EACH_VECTOR(i)
        history[i].draws[step] = play_step(&pack[i], (window + 1) * WINDOW + step, limit,
                                           history[i].picks_up[step], &hands[i]);
        EACH_VECTOR(i)
        end_window(window, ~history[i].draws[WINDOW - 1], hands[i], &history[i]);
    }
    /* The last window has one step, which is too soon for a lane that waits for a later one. */
    EACH_VECTOR(i)
    {
        const lanes draws =
            play_step(&pack[i], PACK_SIZE, limit, history[i].picks_up[0], &hands[i]);
        end_window(WINDOWS - 1, ~(draws | history[i].picks_up[1]), hands[i], &history[i]);
    }
}

void KERNEL_BUILD(rf_play_alone)(const struct table tables[], int count, const struct block *values,
                                 int packs, struct pack_counts counts[], int row)
{
    for (int first = 0; first < packs; first += TOGETHER * LANES) {
        struct pack_lanes pack[TOGETHER];
        int rows[TOGETHER];
        KEEP_LOOP
        for (int i = 0; i < TOGETHER; i++) {
            /* Past the last pack, the first vector is played again. */
            const int at = first + i * LANES < packs ? first + i * LANES : first;
            deal((const uint8_t *)&values[at / BLOCK_PACKS] + at % BLOCK_PACKS, &pack[i]);
            rows[i] = row + at;
        }
        for (int i = 0; i < count; i++) {
            struct history history[TOGETHER];
            play_vectors(pack, tables[i].strategy->stick_hard, history);
            KEEP_LOOP
            for (int vector = 0; vector < TOGETHER; vector++)
                settle(&history[vector], &counts[i], rows[vector]);
        }
    }
}
