/* Sums the dealer's hands for several shoes, a lane each, in the very same operations. */
#include "hands/dealer.h"
#include "lanes/lanes.h"

typedef double numbers __attribute__((vector_size(LANES)));
typedef int64_t number_mask __attribute__((vector_size(LANES)));

enum { WIDTH = LANES / sizeof(double), VECTORS = DEALER_BATCH / WIDTH };

/* A number for each shoe. gcc would keep a vector that is wider than the machine's in memory. */
typedef numbers by_shoe[VECTORS];

#define EACH_VECTOR(v) UNROLL for (int(v) = 0; (v) < vectors; (v)++)

/* How many cards of each value there are to draw, once so many of them have been drawn. */
KERNEL_INLINE void count_choices(int vectors, const struct cards left[], int shoes,
                                 by_shoe choices[], by_shoe count)
{
    by_shoe of[TEN + 1] = {0};
    for (int shoe = 0; shoe < shoes; shoe++) {
        count[shoe / WIDTH][shoe % WIDTH] = left[shoe].count;
        for (int value = ACE; value <= TEN; value++)
            of[value][shoe / WIDTH][shoe % WIDTH] = left[shoe].of[value];
    }
    /* The dealer draws another card only while those before it make less than 17. */
    for (int value = ACE; value <= TEN; value++)
        for (int held = 0; held < MOST_DRAWN && held * value < DEALER_STICKS; held++)
            EACH_VECTOR(v)
    choices[value * MOST_DRAWN + held][v] = of[value][v] - (double)held;
}

/* The ways of drawing each part's cards in one order. */
KERNEL_INLINE void count_ways(int vectors, const struct dealer_hands *hands, by_shoe choices[],
                              by_shoe ways[])
{
    EACH_VECTOR(v)
    ways[0][v] = (numbers){0} + 1;
    for (int i = 1; i < hands->parts; i++)
        EACH_VECTOR(v)
    ways[i][v] = ways[hands->part[i].parent][v] * choices[hands->part[i].card][v];
}

KERNEL_INLINE void add_sets(int vectors, const struct dealer_hands *hands, const double lasts[],
                            by_shoe ways[], const by_shoe count, by_shoe odds[DEALER_ENDS])
{
    const double *all = (const double *)ways;
    by_shoe each_order;
    EACH_VECTOR(v)
    each_order[v] = ways[0][v];
    for (int drawn = 1, i = 0; i < hands->run_end[MOST_DRAWN][DEALER_ENDS - 1]; drawn++) {
        EACH_VECTOR(v)
        {
            const numbers cards = count[v] - (double)(drawn - 1);
            each_order[v] = (numbers)((number_mask)(each_order[v] / cards) & (cards > 0));
        }
        by_shoe weight;
        memcpy(weight, each_order, (size_t)vectors * sizeof *weight);
        for (int shoe = 0; lasts && shoe < vectors * WIDTH; shoe++) {
            const int spare = (int)count[shoe / WIDTH][shoe % WIDTH] - drawn;
            weight[shoe / WIDTH][shoe % WIDTH] *= spare < 0 ? 0 : lasts[spare];
        }
        for (int end = 0; end < DEALER_ENDS; end++) {
            if (i == hands->run_end[drawn][end])
                continue;
            by_shoe sum = {0};
            for (; i < hands->run_end[drawn][end]; i++) {
                const numbers *high = (const numbers *)&all[hands->set[i].high],
                              *low = (const numbers *)&all[hands->set[i].low];
                EACH_VECTOR(v)
                sum[v] += high[v] * low[v] * hands->orders[i];
            }
            EACH_VECTOR(v)
            odds[end][v] += sum[v] * weight[v];
        }
    }
}

KERNEL_INLINE void sum_hands(int vectors, const struct dealer_hands *hands, const double lasts[],
                             const struct cards left[], int shoes, struct dealer_odds odds[])
{
    by_shoe choices[(TEN + 1) * MOST_DRAWN], ways[MOST_PARTS];
    by_shoe count = {0}, ends[DEALER_ENDS] = {0};
    count_choices(vectors, left, shoes, choices, count);
    count_ways(vectors, hands, choices, ways);
    add_sets(vectors, hands, lasts, ways, count, ends);
    for (int shoe = 0; shoe < shoes; shoe++)
        for (int end = 0; end < DEALER_ENDS; end++)
            odds[shoe].of[end] = ends[end][shoe / WIDTH][shoe % WIDTH];
}

void KERNEL_BUILD(rf_sum_dealer_hands)(const struct dealer_hands *hands, const double lasts[],
                                       const struct cards left[], int shoes,
                                       struct dealer_odds odds[])
{
    if (shoes <= DEALER_BATCH / 2)
        sum_hands(VECTORS / 2, hands, lasts, left, shoes, odds);
    else
        sum_hands(VECTORS, hands, lasts, left, shoes, odds);
}
