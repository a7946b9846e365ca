/* The baseline for casino Black Jack: six decks, the usual rules, and a chart that it is given. */
#include "plain/plain.h"

#include <stdbool.h>

enum { SHOE = 312, CUT = 234 };

struct dealing {
    uint64_t random;
    int next, running, card[SHOE];
};

static inline int draw(struct dealing *shoe)
{
    int pick = shoe->next + plain_die(&shoe->random, SHOE - shoe->next), card = shoe->card[pick];
    shoe->card[pick] = shoe->card[shoe->next];
    shoe->card[shoe->next++] = card;
    shoe->running += (card >= 2 && card <= 6) - (card == 1 || card == 10);
    return card;
}

/* An ace is worth 11 here while it fits. */
struct points {
    int total, soft;
};

static inline struct points add(struct points points, int card)
{
    int total = points.total + card + 10 * (card == 1), soft = points.soft + (card == 1);
    for (; total > 21 && soft; soft--)
        total -= 10;
    return (struct points){total, soft};
}

/* Returns the bet, in halves. */
static inline int play_hand(struct dealing *shoe, const struct plain_chart *chart, int up,
                            struct points *hand)
{
    if (chart->doubles[hand->soft][hand->total][up]) {
        *hand = add(*hand, draw(shoe));
        return 4;
    }
    while (hand->total < 21 && chart->hits[hand->soft][hand->total][up])
        *hand = add(*hand, draw(shoe));
    return 2;
}

static inline int play_round(struct dealing *shoe, const struct plain_chart *chart)
{
    int first = draw(shoe), up = draw(shoe), second = draw(shoe), hands = 1, bet[4], net = 0;
    struct points alone = add((struct points){0}, first), hand[4],
                  dealer = add(add((struct points){0}, up), draw(shoe));
    bool has_natural = add(alone, second).total == 21, is_live = false;
    if (dealer.total == 21)
        return has_natural ? 0 : -2;
    if (has_natural)
        return 3;
    for (int i = 0; i < hands; i++) {
        second = i ? draw(shoe) : second;
        for (; second == first && chart->splits[first][up] && hands < (first == 1 ? 2 : 4); hands++)
            second = draw(shoe);
        hand[i] = add(alone, second);
        bet[i] = first == 1 && hands > 1 ? 2 : play_hand(shoe, chart, up, &hand[i]);
        is_live |= hand[i].total <= 21;
    }
    while (is_live && dealer.total < 17)
        dealer = add(dealer, draw(shoe));
    for (int i = 0, theirs = dealer.total > 21 ? 0 : dealer.total; i < hands; i++)
        net += bet[i] *
               (hand[i].total > 21 ? -1 : (hand[i].total > theirs) - (hand[i].total < theirs));
    return net;
}

void plain_casino(uint64_t *state, const struct plain_chart *chart, int shoes, bool counts,
                  struct plain_winnings by_count[41])
{
    struct dealing shoe = {.random = *state};
    for (int deck = 0; deck < SHOE; deck += 52)
        plain_sorted_values(shoe.card + deck);
    while (shoes--) {
        for (shoe.next = shoe.running = 0; shoe.next < CUT;) {
            int left = SHOE - shoe.next,
                bucket = counts ? (52 * shoe.running + 20 * left) / left : 20;
            struct plain_winnings *its = &by_count[bucket < 0 ? 0 : bucket > 40 ? 40 : bucket];
            long halves = play_round(&shoe, chart);
            its->rounds++;
            its->halves += halves;
            its->squares += halves * halves;
        }
    }
    *state = shoe.random;
}
