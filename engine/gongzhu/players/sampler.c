/* Dealing the hidden cards at random.
 *
 * Dealing card by card to whoever may take one would be biased. So the deals are counted, a suit at
 * a time, and each suit's split is drawn in proportion. The count is at most 39! / 13!^3, below
 * 2^57. */
#include "gongzhu/players/sampler.h"

#include <stddef.h>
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

static bool lacks(const struct sampler *sampler, int seat, int suit)
{
    return sampler->lacks[seat] & RIFFLE_CARDS_IN(suit);
}

static void count_ways(struct sampler *sampler, int suit, int first_wants, int second_wants)
{
    const int cards = sampler->length[suit];
    const int most_first = lacks(sampler, 0, suit) ? 0 : first_wants,
              most_second = lacks(sampler, 1, suit) ? 0 : second_wants;
    uint64_t count = 0;
    for (int first = 0, left = cards; first <= cards; first++, left--) {
        if (suit < SUITS - 1)
            sampler->with_fewer[suit][first_wants][second_wants][first] = count;
        for (int second = lacks(sampler, 2, suit) ? left : 0;
             first <= most_first && second <= most_second && second <= left; second++)
            count += sampler->choose[cards][first] * sampler->choose[left][second] *
                     sampler->ways[suit + 1][first_wants - first][second_wants - second];
    }
    sampler->ways[suit][first_wants][second_wants] = count;
}

riffle_cards rf_known_voids(const riffle_gongzhu_table *table, int seat)
{
    riffle_cards voids = table->lacks[seat], led_before = 0;
    /* An exposed card in its suit's first trick was its holder's only one. */
    for (int play = 0; table->exposed[seat] && play < table->plays; play++) {
        const int turn = play % GONGZHU_SEATS;
        const riffle_cards led = suit_of(card_at(table->bit_of_play[play - turn]));
        voids |=
            when(card_at(table->bit_of_play[play]) & table->exposed[seat] & led & ~led_before, led);
        led_before |= when(turn == GONGZHU_SEATS - 1, led);
    }
    return voids;
}

void rf_start_sampler(struct sampler *sampler, const riffle_gongzhu_view *view)
{
    const riffle_gongzhu_table *table = view->table;
    memset(sampler, 0, offsetof(struct sampler, with_fewer));
    sampler->unseen = WHOLE_PACK & ~table->played & ~view->hand & ~all_exposed(table);
    sampler->random = view->seed;
    for (int i = 0; i < 3; i++) {
        sampler->seat[i] = (view->seat + 1 + i) % GONGZHU_SEATS;
        sampler->lacks[i] = rf_known_voids(table, sampler->seat[i]);
        sampler->shown[i] = table->exposed[sampler->seat[i]] & ~table->played;
        sampler->size[i] = count_cards(view->hand) - (i >= 3 - table->plays % GONGZHU_SEATS) -
                           count_cards(sampler->shown[i]);
    }
    for (riffle_cards left = sampler->unseen; left; left &= left - 1) {
        const int suit = bit_of(left) / SUIT_BITS;
        sampler->bits[suit][sampler->length[suit]++] = (uint8_t)bit_of(left);
    }
    for (int n = 0; n <= HAND_SIZE; n++)
        for (int k = 0; k <= n; k++)
            sampler->choose[n][k] =
                k ? sampler->choose[n - 1][k - 1] + sampler->choose[n - 1][k] : 1;

    sampler->ways[SUITS][0][0] = 1;
    int before = count_cards(sampler->unseen),
        after = 0; /* the cards of earlier suits, and the rest */
    for (int suit = SUITS - 1; suit >= 0; suit--) {
        before -= sampler->length[suit];
        after += sampler->length[suit];
        for (int first = 0; first <= sampler->size[0]; first++)
            for (int second = 0; second <= sampler->size[1]; second++)
                if (first + second <= after &&
                    sampler->size[0] - first + sampler->size[1] - second <= before)
                    count_ways(sampler, suit, first, second);
    }
}

/* Deals are in order of how many cards of the suit the first seat gets, and then the second. This
 * finds those numbers for one deal. Every loop's length is fixed, so that none is mispredicted. */
static void find_split(const struct sampler *sampler, int suit, const int wanted[2], uint64_t deal,
                       int split[2])
{
    const int cards = sampler->length[suit];
    const uint64_t *with_fewer = sampler->with_fewer[suit][wanted[0]][wanted[1]];
    int first = 0, second = 0;
    for (int more = 1; more <= cards; more++)
        first += with_fewer[more] <= deal;
    const int left = cards - first;
    if (lacks(sampler, 1, suit) || lacks(sampler, 2, suit)) {
        second = lacks(sampler, 1, suit) ? 0 : left;
    } else {
        /* The count passes the deal before `fewer` passes what is wanted, and only grows after. */
        const uint64_t *ways_on = sampler->ways[suit + 1][wanted[0] - first];
        uint64_t count = with_fewer[first];
        for (int fewer = 0; fewer < cards; fewer++) {
            count += sampler->choose[cards][first] * sampler->choose[left][fewer] *
                     ways_on[fewer < wanted[1] ? wanted[1] - fewer : 0];
            second += count <= deal;
        }
    }
    split[0] = first;
    split[1] = second;
}

void rf_sample_hands(struct sampler *sampler, riffle_cards hands[GONGZHU_SEATS])
{
    uint64_t random = sampler->random;
    riffle_cards to_first = 0, to_either = 0;
    int wanted[2] = {sampler->size[0], sampler->size[1]};
    for (int suit = 0; suit < SUITS; suit++) {
        const uint64_t deal = below(&random, sampler->ways[suit][wanted[0]][wanted[1]]);
        int split[2] = {wanted[0], wanted[1]}, left = sampler->length[suit];
        if (suit < SUITS - 1)
            find_split(sampler, suit, wanted, deal, split);
        uint8_t pool[SUIT_BITS];
        memcpy(pool, sampler->bits[suit], sizeof pool);
        for (int i = 0; i < split[0] + split[1]; i++) {
            uint8_t *drawn = &pool[below(&random, (uint64_t)left)];
            to_either |= UINT64_C(1) << *drawn;
            to_first |= (uint64_t)(i < split[0]) << *drawn;
            *drawn = pool[--left];
        }
        wanted[0] -= split[0];
        wanted[1] -= split[1];
    }
    sampler->random = random;
    hands[sampler->seat[0]] = to_first | sampler->shown[0];
    hands[sampler->seat[1]] = (to_either ^ to_first) | sampler->shown[1];
    hands[sampler->seat[2]] = (sampler->unseen ^ to_either) | sampler->shown[2];
}

double rf_sample_fraction(struct sampler *sampler)
{
    return (double)below(&sampler->random, UINT64_C(1) << 53) * 0x1p-53;
}
