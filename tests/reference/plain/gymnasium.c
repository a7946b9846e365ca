/* Blackjack-v1 written plainly from docs/environments.md and docs/shuffle.md. */
#include "reference/plain/reference.h"

#include <Random123/philox.h>

struct endless_shoe {
    uint64_t seed, move;
    uint32_t nibbles;
};

static int draw(struct endless_shoe *shoe)
{
    for (;;) {
        const uint32_t at = shoe->nibbles++;
        const philox4x32_key_t key = {{(uint32_t)shoe->seed, (uint32_t)(shoe->seed >> 32)}};
        const philox4x32_ctr_t counter = {
            {(uint32_t)shoe->move, (uint32_t)(shoe->move >> 32), at / 32, 11}};
        const int rank = 1 + (int)(philox4x32(counter, key).v[at / 8 % 4] >> 4 * (at % 8) & 15);
        if (rank <= 13)
            return rank < 10 ? rank : 10;
    }
}

static int total_of(const int card[], int cards, bool *is_soft)
{
    int sum = 0;
    bool has_ace = false;
    for (int i = 0; i < cards; i++) {
        sum += card[i];
        has_ace |= card[i] == 1;
    }
    *is_soft = has_ace && sum <= 11;
    return *is_soft ? sum + 10 : sum;
}

static double stick(const struct reference_gymnasium *game, struct endless_shoe *shoe)
{
    int dealer[22] = {game->up}, cards = 1, total;
    while ((total = total_of(dealer, cards, &(bool){false})) < 17)
        dealer[cards++] = draw(shoe);
    const bool has_natural = game->cards == 2 && game->total == 21;
    const double reward = total > 21 || game->total > total ? 1 : game->total == total ? 0 : -1;
    if (game->sab)
        return has_natural && !(cards == 2 && total == 21) ? 1 : reward;
    return game->natural && has_natural && reward > 0 ? 1.5 : reward;
}

double reference_gymnasium_step(struct reference_gymnasium *game, bool hits)
{
    struct endless_shoe shoe = {game->seed, game->moves++, 0};
    const bool deals = !game->is_playing;
    if (deals) {
        game->up = draw(&shoe);
        game->card[0] = draw(&shoe);
        game->cards = 1;
    }
    if (deals || hits)
        game->card[game->cards++] = draw(&shoe);
    game->total = total_of(game->card, game->cards, &game->is_soft);
    game->is_playing = deals || (hits && game->total <= 21);
    return game->is_playing ? 0 : hits ? -1 : stick(game, &shoe);
}
