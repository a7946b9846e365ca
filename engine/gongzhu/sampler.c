/* Dealing the hidden cards at random.
 *
 * Dealing card by card to whoever may take one would be biased. So the deals are counted, a suit at
 * a time, and each suit's split is drawn in proportion. The count is at most 39! / 13!^3, below
 * 2^57. */
#include "gongzhu/sampler.h"

#include <string.h>

/* SplitMix64, scaled without bias by Lemire's method. */
static uint64_t below(uint64_t *state, uint64_t limit)
{
    for (;;) {
        uint64_t bits = *state += 0x9E3779B97F4A7C15;
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
        unsigned __int128 product = (unsigned __int128)(bits ^ bits >> 31) * limit;
        if ((uint64_t)product >= limit || (uint64_t)product >= -limit % limit)
            return (uint64_t)(product >> 64);
    }
}

/* Counts the deals by how many cards of the suit the first two seats get, into `split`. It stops at
 * the split that takes the count past `stop`. */
static uint64_t count_splits(const struct sampler *sampler, int suit, const int wanted[2],
                             uint64_t stop, int split[2])
{
    riffle_cards in_suit = RIFFLE_CARDS_IN(suit);
    int cards = count_cards(sampler->unseen & in_suit);
    int most_first = sampler->lacks[0] & in_suit ? 0 : wanted[0],
        most_second = sampler->lacks[1] & in_suit ? 0 : wanted[1];
    uint64_t count = 0;
    for (int first = 0; first <= most_first && first <= cards; first++) {
        int left = cards - first;
        for (int second = sampler->lacks[2] & in_suit ? left : 0;
             second <= most_second && second <= left; second++) {
            count += sampler->choose[cards][first] * sampler->choose[left][second] *
                     sampler->ways[suit + 1][wanted[0] - first][wanted[1] - second];
            split[0] = first;
            split[1] = second;
            if (count > stop)
                return count;
        }
    }
    return count;
}

void rf_start_sampler(struct sampler *sampler, const riffle_gongzhu_view *view)
{
    const riffle_gongzhu_table *table = view->table;
    memset(sampler, 0, sizeof *sampler);
    sampler->unseen = WHOLE_PACK & ~table->played & ~view->hand;
    sampler->random = view->seed;
    for (int i = 0; i < 3; i++) {
        sampler->seat[i] = (view->seat + 1 + i) % GONGZHU_SEATS;
        sampler->lacks[i] = table->lacks[sampler->seat[i]];
        sampler->size[i] = count_cards(view->hand) - (i >= 3 - table->plays % GONGZHU_SEATS);
    }
    for (int n = 0; n <= HAND_SIZE; n++)
        for (int k = 0; k <= n; k++)
            sampler->choose[n][k] =
                k ? sampler->choose[n - 1][k - 1] + sampler->choose[n - 1][k] : 1;

    sampler->ways[SUITS][0][0] = 1;
    for (int suit = SUITS - 1; suit >= 0; suit--)
        for (int first = 0; first <= sampler->size[0]; first++)
            for (int second = 0; second <= sampler->size[1]; second++)
                sampler->ways[suit][first][second] =
                    count_splits(sampler, suit, (int[]){first, second}, UINT64_MAX, (int[2]){0});
}

void rf_sample_hands(struct sampler *sampler, riffle_cards hands[GONGZHU_SEATS])
{
    riffle_cards dealt[2] = {0};
    int wanted[2] = {sampler->size[0], sampler->size[1]};
    for (int suit = 0; suit < SUITS; suit++) {
        int split[2] = {0}, left = 0;
        count_splits(sampler, suit, wanted,
                     below(&sampler->random, sampler->ways[suit][wanted[0]][wanted[1]]), split);
        riffle_cards pool[HAND_SIZE] = {0};
        for (riffle_cards cards = sampler->unseen & RIFFLE_CARDS_IN(suit); cards;
             cards &= cards - 1)
            pool[left++] = lowest(cards);
        for (int i = 0; i < split[0] + split[1]; i++) {
            riffle_cards *drawn = &pool[below(&sampler->random, (uint64_t)left)];
            dealt[i >= split[0]] |= *drawn;
            *drawn = pool[--left];
        }
        wanted[0] -= split[0];
        wanted[1] -= split[1];
    }
    hands[sampler->seat[0]] = dealt[0];
    hands[sampler->seat[1]] = dealt[1];
    hands[sampler->seat[2]] = sampler->unseen ^ dealt[0] ^ dealt[1];
}
