/* The baseline for Gongzhu. */
#include "plain/plain.h"

#include <riffle/gongzhu.h>
#include <stdlib.h>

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

static inline unsigned read_number(const char **at)
{
    const unsigned first = (unsigned)(*at)[0] - '0', second = (unsigned)(*at)[1] - '0';
    *at += 1 + (second < 10);
    return second < 10 ? 10 * first + second : first;
}

unsigned plain_pile_of(const char *line)
{
    unsigned pile = 0;
    for (unsigned left = read_number(&line); left > 0; left--) {
        const bool is_heart = (line[1] | ' ') == 'h';
        line += 2;
        const unsigned number = read_number(&line);
        pile |= 1U << (is_heart ? (number + 11) % 13 : 25 - number);
    }
    return pile;
}

void plain_score_gongzhu(struct plain_reader *text, struct plain_writer *results)
{
    for (;;) {
        unsigned piles[4];
        for (int seat = 0; seat < 4; seat++)
            piles[seat] = plain_pile_of(plain_line(text));
        if (!(piles[0] | piles[1] | piles[2] | piles[3]))
            break;
        char *end = plain_start_line(results);
        for (int seat = 0; seat < 4; seat++) {
            const int score = plain_pile(piles[seat]);
            *end = score < 0 ? '-' : '+';
            end = plain_put_number(end + (score != 0), (unsigned)abs(score));
        }
        plain_end_line(results, end);
    }
    plain_flush(results);
}

/* A card is 13 times its suit, plus 0 for the two up to 12 for the ace. */
static int play_random_card(uint64_t *state, int hand[13], int held, int led_suit)
{
    int following[13], count = 0;
    for (int i = 0; i < held; i++) {
        following[count] = i;
        count += hand[i] / 13 == led_suit;
    }
    int position = count ? following[plain_die(state, count)] : plain_die(state, held),
        card = hand[position];
    hand[position] = hand[held - 1];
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
                    card = play_random_card(state, &cards[13 * (size_t)seat], held, top / 13);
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
