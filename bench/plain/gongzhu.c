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
