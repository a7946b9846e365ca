/* The exact chances of the dealer's final total.
 *
 * Every order of one set of cards is equally likely, so the sets are listed once, each with the
 * number of orders in which the dealer would draw it. The ways of drawing a set are those of its
 * high cards times those of its low cards, and the sets share a few hundred such parts. With up to
 * eight decks no product has more than 52 significant bits, so it is exact however it is grouped.
 */
#include "hands/dealer.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { HIGHEST_LOW = 3 }; /* it makes the fewest parts */
enum { MOST_NODES = 2816, COUNT_BITS = 4, RECENT_BITS = 13 };
_Static_assert(MOST_DRAWN < 1 << COUNT_BITS, "a set has a count for each value");

struct node {
    uint64_t set; /* COUNT_BITS for each value */
    int orders;   /* 0 if the dealer never finishes with just these cards */
    uint16_t parent, child[TEN + 1], part;
    uint8_t value, held; /* the card that it adds, and how many of them came before */
    uint8_t drawn, end;
    bool is_impossible;
};

/* Sorted, the sets share their first cards. The order of the nodes is the order of the sums. */
struct tree {
    struct dealer_rules rules;
    int nodes;
    struct node node[MOST_NODES];
    uint16_t recent[1 << RECENT_BITS]; /* by a hash of the set, since each is met in many orders */
};

static uint64_t set_with(uint64_t set, int value)
{
    return set + (UINT64_C(1) << COUNT_BITS * value);
}

static struct node *node_of(struct tree *tree, uint64_t set)
{
    uint16_t *recent = &tree->recent[set * 0x9E3779B97F4A7C15 >> (64 - RECENT_BITS)], at = 0;
    if (tree->node[*recent].set == set)
        return &tree->node[*recent];
    for (uint64_t rest = set; rest;) {
        const int value = (63 - __builtin_clzll(rest)) / COUNT_BITS;
        struct node *node = &tree->node[at];
        if (!node->child[value]) {
            assert(tree->nodes < MOST_NODES);
            tree->node[tree->nodes] =
                (struct node){set_with(node->set, value), .parent = at, .value = (uint8_t)value,
                              .held = (uint8_t)(node->value == value ? node->held + 1 : 0),
                              .drawn = (uint8_t)(node->drawn + 1)};
            node->child[value] = (uint16_t)tree->nodes++;
        }
        at = node->child[value];
        rest -= set_with(0, value);
    }
    *recent = at;
    return &tree->node[at];
}

static void count_order(struct tree *tree, uint64_t set, struct hand hand)
{
    struct node *node = node_of(tree, set);
    node->end = (uint8_t)dealer_end_of(tree->rules, hand, 1 + node->drawn);
    node->orders++;
}

static void list_orders(struct tree *tree, struct hand hand, uint64_t drawn)
{
    for (int value = ACE; value <= TEN; value++) {
        const struct hand next = hand_with(hand, value);
        if (dealer_hits(tree->rules, next))
            list_orders(tree, next, set_with(drawn, value));
        else
            count_order(tree, set_with(drawn, value), next);
    }
}

/* Only once the tree is whole, so that the other sets keep their order. */
static void drop_impossible(struct tree *tree, const struct cards *most)
{
    for (struct node *node = &tree->node[1]; node < &tree->node[tree->nodes]; node++) {
        node->is_impossible =
            tree->node[node->parent].is_impossible || node->held >= most->of[node->value];
        node->orders = node->is_impossible ? 0 : node->orders;
    }
}

static uint16_t part_of(struct tree *tree, struct node *node, struct dealer_hands *hands)
{
    if (node->set && !node->part) {
        const uint16_t parent = part_of(tree, &tree->node[node->parent], hands);
        assert(hands->parts < MOST_PARTS);
        hands->part[hands->parts] =
            (struct dealer_part){parent, (uint16_t)(node->value * MOST_DRAWN + node->held)};
        node->part = (uint16_t)hands->parts++;
    }
    return node->part;
}

static void list_sets(struct tree *tree, struct dealer_hands *hands)
{
    int sets = 0;
    for (int i = 1; i < tree->nodes; i++)
        hands->run_end[tree->node[i].drawn][tree->node[i].end] += tree->node[i].orders > 0;
    for (int drawn = 0; drawn <= MOST_DRAWN; drawn++) {
        int *run_end = hands->run_end[drawn];
        for (int end = 0; end < DEALER_ENDS; end++) {
            int start = sets;
            sets += run_end[end];
            run_end[end] = start;
        }
    }
    assert(sets <= MOST_SETS);
    hands->parts = 1;
    for (int i = 1; i < tree->nodes; i++) {
        const struct node *node = &tree->node[i];
        if (!node->orders)
            continue;
        const uint64_t low = node->set % set_with(0, HIGHEST_LOW + 1);
        const int at = hands->run_end[node->drawn][node->end]++;
        hands->set[at].high = part_of(tree, node_of(tree, node->set - low), hands) * DEALER_BATCH;
        hands->set[at].low = part_of(tree, node_of(tree, low), hands) * DEALER_BATCH;
        hands->orders[at] = node->orders;
    }
}

struct dealer_hands *rf_dealer_hands(int up, struct dealer_rules rules, const struct cards *most,
                                     riffle_error *error)
{
    /* Most up cards need few of the nodes, so these are not cleared. */
    struct tree *tree = malloc(sizeof *tree);
    struct dealer_hands *hands = tree ? rf_allocate(sizeof *hands, error) : NULL;
    if (!tree)
        (void)rf_out_of_memory(error);
    if (hands) {
        tree->rules = rules;
        tree->nodes = 1;
        tree->node[0] = (struct node){0};
        memset(tree->recent, 0, sizeof tree->recent);
        list_orders(tree, hand_with((struct hand){0}, up), 0);
        drop_impossible(tree, most);
        list_sets(tree, hands);
        rf_choose_kernel(NULL, &hands->kernel, NULL);
    }
    free(tree);
    return hands;
}

void rf_dealer_odds_after(const struct dealer_hands *hands, const double lasts[],
                          const struct cards left[], int shoes, struct dealer_odds odds[])
{
    KERNEL_PICK(hands->kernel, rf_sum_dealer_hands)(hands, lasts, left, shoes, odds);
}
