/* The baseline for Gongzhu. */
#include "plain/plain.h"

#include <riffle/gongzhu.h>

int plain_pile(unsigned pile)
{
    static const int LOST[] = {2, 3, 4, 5, 6, 7, 8, 9, 10, 20, 30, 40, 50, 100, -100};
    if (pile == RIFFLE_PILE_DOUBLER)
        return 50;
    int points = 0;
    for (unsigned left = pile & 0x7FFF; left; left &= left - 1)
        points -= LOST[__builtin_ctz(left)];
    if ((pile & RIFFLE_PILE_HEARTS) == RIFFLE_PILE_HEARTS)
        points = (pile & 0x7FFF) == 0x7FFF ? 500 : points + 194 + 200;
    return pile & RIFFLE_PILE_DOUBLER ? 2 * points : points;
}

unsigned plain_read_pile(FILE *text)
{
    unsigned pile = 0;
    int left, number;
    char suit;
    if (fscanf(text, "%d", &left) != 1)
        return 0;
    for (; left > 0 && fscanf(text, " %c%d", &suit, &number) == 2; left--)
        pile |= 1U << (suit == 'H' ? (number + 11) % 13 : 25 - number);
    return pile;
}

void plain_score_gongzhu(FILE *text, FILE *results)
{
    for (;;) {
        unsigned piles[4];
        for (int seat = 0; seat < 4; seat++)
            piles[seat] = plain_read_pile(text);
        if (!(piles[0] | piles[1] | piles[2] | piles[3]))
            return;
        for (int seat = 0; seat < 4; seat++) {
            int score = plain_pile(piles[seat]);
            fprintf(results, score ? "%+d%c" : "%d%c", score, " \n"[seat == 3]);
        }
    }
}

/* A card is 13 times its suit, plus 0 for the two up to 12 for the ace. */
static int take_random_card(uint64_t *state, int hand[13], int held, int led_suit)
{
    int following[13], count = 0;
    for (int i = 0; i < held; i++) {
        following[count] = i;
        count += hand[i] / 13 == led_suit;
    }
    int place = count ? following[plain_die(state, count)] : plain_die(state, held),
        card = hand[place];
    hand[place] = hand[held - 1];
    hand[held - 1] = card;
    return card;
}

static unsigned pile_bit(int card)
{
    if (card / 13 == 1)
        return 1U << card % 13;
    return card == 10       ? RIFFLE_PILE_PIG
           : card == 26 + 9 ? RIFFLE_PILE_SHEEP
           : card == 39 + 8 ? RIFFLE_PILE_DOUBLER
                            : 0;
}

long plain_random_deals(uint64_t *state, int deals)
{
    int cards[52];
    long total = 0;
    for (int card = 0; card < 52; card++)
        cards[card] = card;
    for (int deal = 0; deal < deals; deal++) {
        unsigned piles[4] = {0};
        plain_shuffle(state, cards);
        for (int held = 13, winner = deal % 4; held > 0; held--) {
            int leader = winner, top = -13;
            unsigned trick = 0;
            for (int turn = 0; turn < 4; turn++) {
                int seat = (leader + turn) % 4,
                    card = take_random_card(state, &cards[13 * (size_t)seat], held, top / 13);
                if (turn == 0 || (card / 13 == top / 13 && card > top)) {
                    top = card;
                    winner = seat;
                }
                trick |= pile_bit(card);
            }
            piles[winner] |= trick;
        }
        for (int seat = 0; seat < 4; seat++)
            total += plain_pile(piles[seat]);
    }
    return total;
}
