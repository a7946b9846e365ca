/* The exact chances of the dealer's final total.
 *
 * Every order of one set of cards is equally likely, so the sets are listed once, each with the
 * number of orders in which the dealer would draw it. Sorted, they share their first cards, and so
 * form a tree in which each node costs one multiply. Sets of one size and one total are summed in
 * runs. Several shoes go through the tree together, a lane each, in the very same operations. */
#include "hands/dealer.h"

#include <assert.h>
#include <string.h>

enum { MOST_DRAWN = 13, MOST_NODES = 4096 };

/* A number for each shoe. gcc would keep a vector that is wider than the machine's in memory. */
typedef double two_shoes __attribute__((vector_size(2 * sizeof(double))));
struct by_shoe {
    two_shoes a, b, c, d;
};
_Static_assert(sizeof(struct by_shoe) == DEALER_BATCH * sizeof(double), "a lane for each shoe");

struct node {
    uint16_t parent;
    uint8_t value, held; /* the card that it adds, and how many of them came before */
    uint8_t drawn, end;
    double orders; /* 0 if the dealer never finishes with just these cards */
};

struct edge {
    uint16_t parent, card; /* the card is its value times MOST_DRAWN, plus how many came before */
    float orders;
};

struct dealer_hands {
    int branches, run_end[MOST_DRAWN + 1][DEALER_ENDS];
    struct edge branch[MOST_NODES], leaf[MOST_NODES];
    struct by_shoe ways[MOST_NODES]; /* of drawing each branch's cards in one order */

    /* Only for building those. */
    int nodes;
    struct node node[MOST_NODES];
    uint16_t child[MOST_NODES][TEN + 1];
};

/* High cards go first, since fewer sets differ in them. */
static struct node *node_of(struct dealer_hands *hands, const struct cards *drawn)
{
    int at = 0;
    for (int value = TEN; value >= ACE; value--) {
        for (int held = 0; held < drawn->of[value]; held++) {
            if (!hands->child[at][value]) {
                assert(hands->nodes < MOST_NODES);
                hands->node[hands->nodes] =
                    (struct node){(uint16_t)at, (uint8_t)value, (uint8_t)held,
                                  .drawn = (uint8_t)(hands->node[at].drawn + 1)};
                hands->child[at][value] = (uint16_t)hands->nodes++;
            }
            at = hands->child[at][value];
        }
    }
    return &hands->node[at];
}

static void list_orders(struct dealer_hands *hands, struct hand hand, struct cards *drawn,
                        bool hits_soft_17)
{
    int total = hand_value(hand);
    if (total >= DEALER_STICKS + (hits_soft_17 && hand_is_soft(hand))) {
        struct node *node = node_of(hands, drawn);
        bool is_natural = total == BEST_TOTAL && drawn->count == 1;
        node->end = (uint8_t)(is_natural           ? DEALER_NATURAL
                              : total > BEST_TOTAL ? DEALER_BUSTS
                                                   : total - DEALER_STICKS);
        node->orders++;
        return;
    }
    drawn->count++;
    for (int value = ACE; value <= TEN; value++) {
        drawn->of[value]++;
        list_orders(hands, hand_with(hand, value), drawn, hits_soft_17);
        drawn->of[value]--;
    }
    drawn->count--;
}

static struct edge edge_of(const struct node *node, const uint16_t *branch_of)
{
    return (struct edge){branch_of[node->parent], (uint16_t)(node->value * MOST_DRAWN + node->held),
                         (float)node->orders};
}

static void list_edges(struct dealer_hands *hands)
{
    uint16_t branch_of[MOST_NODES] = {0};
    int leaves = 0;
    for (int i = 1; i < hands->nodes; i++) {
        branch_of[hands->node[i].parent] = hands->node[i].parent > 0;
        hands->run_end[hands->node[i].drawn][hands->node[i].end] += hands->node[i].orders > 0;
    }
    for (int drawn = 0; drawn <= MOST_DRAWN; drawn++) {
        int *run_end = hands->run_end[drawn];
        for (int end = 0; end < DEALER_ENDS; end++) {
            int start = leaves;
            leaves += run_end[end];
            run_end[end] = start;
        }
    }
    hands->branches = 1;
    for (int i = 1; i < hands->nodes; i++) {
        const struct node *node = &hands->node[i];
        if (node->orders > 0)
            hands->leaf[hands->run_end[node->drawn][node->end]++] = edge_of(node, branch_of);
        if (branch_of[i]) {
            hands->branch[hands->branches] = edge_of(node, branch_of);
            branch_of[i] = (uint16_t)hands->branches++;
        }
    }
}

struct dealer_hands *rf_dealer_hands(int up, bool hits_soft_17, riffle_error *error)
{
    struct dealer_hands *hands = rf_allocate(sizeof *hands, error);
    if (hands) {
        hands->nodes = 1;
        list_orders(hands, hand_with((struct hand){0}, up), &(struct cards){0}, hits_soft_17);
        list_edges(hands);
    }
    return hands;
}

static struct by_shoe sum_of_leaves(const struct by_shoe ways[], const struct by_shoe choices[],
                                    const struct edge *leaf, const struct edge *end)
{
    two_shoes a = {0}, b = {0}, c = {0}, d = {0};
    for (; leaf < end; leaf++) {
        const struct edge edge = *leaf;
        const struct by_shoe before = ways[edge.parent], last = choices[edge.card];
        const double orders = edge.orders;
        a += before.a * last.a * orders;
        b += before.b * last.b * orders;
        c += before.c * last.c * orders;
        d += before.d * last.d * orders;
    }
    return (struct by_shoe){a, b, c, d};
}

static void add_leaves(const struct dealer_hands *hands, const struct by_shoe choices[],
                       const struct cards left[], int shoes, struct dealer_odds odds[])
{
    const struct edge *leaf = hands->leaf;
    double each_order[DEALER_BATCH], sums[DEALER_BATCH];
    for (int shoe = 0; shoe < shoes; shoe++) {
        each_order[shoe] = 1;
        odds[shoe] = (struct dealer_odds){0};
    }
    for (int drawn = 1; drawn <= MOST_DRAWN; drawn++) {
        for (int shoe = 0; shoe < shoes; shoe++)
            each_order[shoe] =
                drawn <= left[shoe].count ? each_order[shoe] / (left[shoe].count - drawn + 1) : 0;
        for (int end = 0; end < DEALER_ENDS; end++) {
            const struct edge *run_end = hands->leaf + hands->run_end[drawn][end];
            if (leaf == run_end)
                continue;
            const struct by_shoe sum = sum_of_leaves(hands->ways, choices, leaf, run_end);
            memcpy(sums, &sum, sizeof sums);
            for (int shoe = 0; shoe < shoes; shoe++)
                odds[shoe].of[end] += sums[shoe] * each_order[shoe];
            leaf = run_end;
        }
    }
}

void rf_dealer_odds(struct dealer_hands *hands, const struct cards left[], int shoes,
                    struct dealer_odds odds[])
{
    struct by_shoe choices[(TEN + 1) * MOST_DRAWN], *ways = hands->ways;
    for (int value = ACE; value <= TEN; value++) {
        double cards[DEALER_BATCH] = {0};
        for (int shoe = 0; shoe < shoes; shoe++)
            cards[shoe] = left[shoe].of[value];
        struct by_shoe all;
        memcpy(&all, cards, sizeof all);
        for (int held = 0; held < MOST_DRAWN; held++) {
            const double gone = held;
            choices[value * MOST_DRAWN + held] =
                (struct by_shoe){all.a - gone, all.b - gone, all.c - gone, all.d - gone};
        }
    }
    ways[0] = (struct by_shoe){{1, 1}, {1, 1}, {1, 1}, {1, 1}};
    for (int i = 1, branches = hands->branches; i < branches; i++) {
        const struct edge edge = hands->branch[i];
        const struct by_shoe before = ways[edge.parent], last = choices[edge.card];
        ways[i] = (struct by_shoe){before.a * last.a, before.b * last.b, before.c * last.c,
                                   before.d * last.d};
    }
    add_leaves(hands, choices, left, shoes, odds);
}
