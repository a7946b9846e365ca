/* The exact chances of the dealer's final total.
 *
 * Every order of one set of cards is equally likely, so the sets are listed once, each with the
 * number of orders in which the dealer would draw it. Sorted, they share their first cards, and so
 * form a tree in which each node costs one multiply. */
#include "odds/dealer.h"

#include <assert.h>

enum { MOST_DRAWN = 13, MOST_NODES = 4096 };

struct node {
    uint16_t parent;
    uint8_t value, held; /* the card that it adds, and how many of them came before */
    uint8_t drawn, end;
    double orders; /* 0 if the dealer never finishes with just these cards */
};

struct dealer_hands {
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

struct dealer_hands *rf_dealer_hands(int up, bool hits_soft_17, riffle_error *error)
{
    struct dealer_hands *hands = rf_allocate(sizeof *hands, error);
    if (hands) {
        hands->nodes = 1;
        list_orders(hands, hand_with((struct hand){0}, up), &(struct cards){0}, hits_soft_17);
    }
    return hands;
}

struct dealer_odds rf_dealer_odds(const struct dealer_hands *hands, const struct cards *left)
{
    double ways[MOST_NODES], ends[MOST_DRAWN + 1][DEALER_ENDS] = {0};
    ways[0] = 1;
    for (int i = 1; i < hands->nodes; i++) {
        const struct node *node = &hands->node[i];
        ways[i] = ways[node->parent] * (left->of[node->value] - node->held);
        ends[node->drawn][node->end] += ways[i] * node->orders;
    }

    struct dealer_odds odds = {0};
    double orders = 1;
    for (int drawn = 1; drawn <= MOST_DRAWN && drawn <= left->count; drawn++) {
        orders *= left->count - drawn + 1;
        for (int end = 0; end < DEALER_ENDS; end++)
            odds.of[end] += ends[drawn][end] / orders;
    }
    return odds;
}
