/* Finds the expectations of several shoes, a lane each, an up card at a time. Values are weighted
 * by the chance that the dealer has no natural, as in solve/values.h. */
#include "casino/perfect/extension.h"
#include "lanes/lanes.h"

typedef float numbers __attribute__((vector_size(LANES)));
typedef int32_t number_mask __attribute__((vector_size(LANES)));

enum { WIDTH = LANES / sizeof(float), MOST_GONE = BEST_TOTAL + MOST_REMOVED + 2 };

struct hand_values {
    numbers later, doubled;
    number_mask hits, doubles;
};
_Static_assert(sizeof(struct hand_values) == VALUES_A_HAND * sizeof(numbers), "it has that room");

/* The shoes, less an up card. */
struct facing_shoes {
    numbers left[TEN + 1][MOST_GONE]; /* of a value, by how many are gone */
    numbers cards[MOST_GONE];
    numbers a_card[MOST_GONE]; /* the chance of each one of those cards */
    const struct expectation_plan *plan;
    const struct facing *facing;
    int up;
    numbers *standing; /* by the row of payouts, and then the anchor */
    struct hand_values *value;
};

KERNEL_INLINE numbers either(number_mask where, numbers a, numbers b)
{
    return (numbers)((where & (number_mask)a) | (~where & (number_mask)b));
}

KERNEL_INLINE numbers greater(numbers a, numbers b)
{
    return either(a > b, a, b);
}

#define EACH_ANCHOR(a) UNROLL for (int(a) = 0; (a) < ANCHORS_AT_ONCE; (a)++)

typedef numbers dealers_odds[DEALER_ENDS];

KERNEL_INLINE void count_ways(const struct facing_shoes *its, const struct anchor anchor[],
                              const uint16_t parts[], numbers ways[][ANCHORS_AT_ONCE])
{
    const struct dealer_part *all = its->facing->dealer->part;
    const numbers *left[TEN + 1][ANCHORS_AT_ONCE];
    EACH_ANCHOR (a) {
        ways[0][a] = (numbers){0} + 1;
        for (int value = ACE; value <= TEN; value++)
            left[value][a] = &its->left[value][anchor[a].gone[value]];
    }
    for (; *parts; parts++) {
        const struct dealer_part part = all[*parts];
        EACH_ANCHOR (a)
            ways[*parts][a] =
                ways[part.parent][a] * left[part.card / MOST_DRAWN][a][part.card % MOST_DRAWN];
    }
}

/* As in hands/dealer_kernel.c, but of the short hands and of the long apart. The latter may be
 * NULL.
 */
KERNEL_INLINE void add_dealers_odds(const struct facing_shoes *its, const struct anchor anchor[],
                                    dealers_odds of_short[], dealers_odds of_long[])
{
    const struct dealer_hands *hands = its->facing->dealer;
    const int short_hand = its->plan->extension.most_drawn,
              sets = hands->run_end[of_long ? MOST_DRAWN : short_hand][DEALER_ENDS - 1];
    numbers ways[MOST_PARTS][ANCHORS_AT_ONCE], each_order[ANCHORS_AT_ONCE];
    count_ways(its, anchor, its->facing->parts[of_long != NULL], ways);
    memcpy(each_order, *ways, sizeof each_order);
    for (int drawn = 1, i = 0; i < sets; drawn++) {
        EACH_ANCHOR (a)
            each_order[a] *= its->a_card[anchor[a].cards + drawn - 1];
        for (int end = 0; end < DEALER_ENDS; end++) {
            numbers sum[ANCHORS_AT_ONCE] = {0};
            for (; i < hands->run_end[drawn][end]; i++)
                EACH_ANCHOR (a)
                    sum[a] += ways[hands->set[i].high / DEALER_BATCH][a] *
                              ways[hands->set[i].low / DEALER_BATCH][a] * its->facing->orders[i];
            EACH_ANCHOR (a)
                (drawn <= short_hand ? of_short : of_long)[a][end] += sum[a] * each_order[a];
        }
    }
}

/* The dealer's long hands are many and rare, so their odds are extended from one card gone. */
static void value_anchors(const struct facing_shoes *its)
{
    const struct expectation_plan *plan = its->plan;
    dealers_odds of_long[TEN + ANCHORS_AT_ONCE] = {0};
    for (int at = 0; at < plan->anchors; at += ANCHORS_AT_ONCE) {
        dealers_odds odds[ANCHORS_AT_ONCE] = {0};
        add_dealers_odds(its, &plan->anchor[at], odds, at <= TEN ? &of_long[at] : NULL);
        for (int a = 0; a < ANCHORS_AT_ONCE && at + a < plan->anchors; a++) {
            const struct anchor *anchor = &plan->anchor[at + a];
            for (int end = 0; end < DEALER_ENDS; end++) {
                odds[a][end] += of_long[0][end] * (float)(1 - anchor->cards);
                for (int i = 0; i < anchor->cards; i++)
                    odds[a][end] += of_long[anchor->card[i]][end];
            }
            for (int row = 0; row < plan->payouts; row++) {
                numbers sum = {0};
                for (int end = 0; end < DEALER_ENDS; end++)
                    sum += odds[a][end] * plan->payout[row][end];
                its->standing[row * plan->anchors + at + a] = sum;
            }
        }
    }
}

/* Leaves the forward differences of each row of payouts' value. */
static void find_differences(const struct facing_shoes *its)
{
    const struct expectation_plan *plan = its->plan;
    const size_t anchors = (size_t)plan->anchors;
    for (int value = ACE; value <= TEN; value++)
        for (int pass = 1; pass <= plan->extension.order; pass++)
            for (size_t at = anchors - 1; plan->anchor[at].cards >= pass; at--)
                for (size_t row = 0;
                     plan->anchor[at].gone[value] >= pass && row < (size_t)plan->payouts; row++)
                    its->standing[row * anchors + at] -=
                        its->standing[row * anchors + plan->anchor[at].less[value]];
}

KERNEL_INLINE numbers extended(const struct facing_shoes *its, const struct difference *first,
                               const struct difference *end, size_t row)
{
    const numbers *differences = its->standing + row * (size_t)its->plan->anchors;
    numbers sum = {0};
    while (end-- > first)
        sum += differences[end->anchor] * end->times;
    return sum;
}

/* With an ace or a ten up, the card that makes a natural that is left out; or else 0. */
KERNEL_INLINE int natural_card(const struct facing_shoes *its)
{
    return may_be_natural(its->up) && leaves_out_naturals(its->plan->rules) ? ACE + TEN - its->up
                                                                            : 0;
}

KERNEL_INLINE numbers chance_of_natural(const struct facing_shoes *its,
                                        const struct valued_hand *hand)
{
    return its->left[natural_card(its)][hand->gone[natural_card(its)]] * its->a_card[hand->cards] *
           (float)(natural_card(its) != 0);
}

/* The cards that bust a hand, each times the chance of no natural after it. */
KERNEL_INLINE numbers busting(const struct facing_shoes *its, const struct valued_hand *hand,
                              numbers safe)
{
    const int hole = natural_card(its);
    const numbers busts = its->cards[hand->cards] - safe;
    if (!hole)
        return busts;
    return busts - its->left[hole][hand->gone[hole]] * (busts - (float)(hole > hand->most)) *
                       its->a_card[hand->cards + 1];
}

KERNEL_INLINE numbers surrendering(const struct facing_shoes *its, const struct valued_hand *hand)
{
    const struct casino_rules *rules = its->plan->rules;
    const struct hand_state state = its->plan->table.terms[hand->terms].state;
    const float without = (float)rf_surrender_value(rules, state, its->up, 0),
                with = (float)rf_surrender_value(rules, state, its->up, 1);
    return without + (with - without) * chance_of_natural(its, hand);
}

static void value_hands(const struct facing_shoes *its)
{
    const struct expectation_plan *plan = its->plan;
    const struct difference *first = plan->difference;
    struct hand_values *restrict values = its->value;
    for (int i = 0; i < plan->hands; i++) {
        const struct valued_hand *hand = &plan->hand[i];
        const struct difference *end = plan->difference + hand->differences_end;
        const unsigned legal = its->facing->legal_actions[hand->terms];
        struct hand_values *value = &values[i];
        numbers best = extended(its, first, end, hand->pays[false]), safe = {0}, hit = {0},
                doubled = {0};
        if (hand->may_have_doubled)
            value->doubled = extended(its, first, end, hand->pays[true]);
        first = end;
        if (!allows(legal, HITS)) {
            value->later = best;
            continue;
        }
        for (int card = ACE; card <= hand->most; card++) {
            const numbers left = its->left[card][hand->gone[card]];
            safe += left;
            hit += left * values[hand->with[card]].later;
            if (allows(legal, DOUBLES))
                doubled += left * values[hand->with[card]].doubled;
        }
        const numbers busts = busting(its, hand, safe), a_card = its->a_card[hand->cards];
        const double *bust_pays = plan->table.terms[hand->terms].bust_pays;
        hit = (hit + busts * (float)bust_pays[false]) * a_card;
        if (i < plan->unsplit_hands)
            value->hits = hit > best;
        best = either(values[hand->unsplit].hits, hit, best);
        if (allows(legal, DOUBLES)) {
            doubled = (doubled + busts * (float)bust_pays[true]) * a_card;
            if (i < plan->unsplit_hands)
                value->doubles =
                    doubled >
                    (allows(legal, SURRENDERS) ? greater(best, surrendering(its, hand)) : best);
            best = either(values[hand->unsplit].doubles, doubled, best);
        }
        value->later = best;
    }
}

/* As in solve/action_values.c. */
static numbers splitting(const struct facing_shoes *its, int pair)
{
    const struct weighted_hands *coefficient = &its->facing->coefficient[pair];
    numbers sum = {0}, chance = sum + 1;
    for (int removed = 0; removed <= its->facing->most_removed[pair]; removed++) {
        const uint16_t *hands = its->plan->split[pair][removed];
        const numbers same = its->left[pair][2 + removed];
        numbers other = {0};
        for (int second = ACE; second <= TEN; second++)
            if (second != pair)
                other += *its->left[second] * its->value[hands[second]].later;
        chance *= its->a_card[2 + removed];
        sum += chance * ((other + same * its->value[hands[pair]].later) *
                             (float)coefficient->any_card[removed] +
                         other * (float)coefficient->other_card[removed]);
        chance *= same;
    }
    return sum;
}

static numbers value_deals(const struct facing_shoes *its)
{
    const struct expectation_plan *plan = its->plan;
    numbers sum = {0};
    for (int first = ACE; first <= TEN; first++) {
        for (int second = first; second <= TEN; second++) {
            const struct valued_hand *hand = &plan->hand[plan->dealt[first][second]];
            const unsigned legal = its->facing->legal_actions[hand->terms];
            numbers best = its->value[plan->dealt[first][second]].later;
            if (allows(legal, SURRENDERS))
                best = greater(best, surrendering(its, hand));
            if (allows(legal, SPLITS))
                best = greater(best, splitting(its, first));
            best += chance_of_natural(its, hand) *
                    (float)payout_in_bets(plan->rules, plan->table.terms[hand->terms].state,
                                          DEALER_NATURAL);
            sum += best * *its->left[first] *
                   (first == second ? its->left[first][1] : 2 * *its->left[second]);
        }
    }
    return sum * its->a_card[0] * its->a_card[1];
}

static numbers find_expectations(const struct expectation_plan *plan, void *room,
                                 const numbers shoes[TEN + 1])
{
    struct facing_shoes its = {.plan = plan, .standing = room};
    numbers sum = {0};
    its.value =
        (struct hand_values *)(its.standing + (size_t)plan->anchors * (size_t)plan->payouts);
    for (int gone = 0; gone < MOST_GONE; gone++) {
        its.cards[gone] = *shoes - (float)(1 + gone);
        its.a_card[gone] = 1 / greater(its.cards[gone], (numbers){0} + 1);
    }
    for (its.up = ACE; its.up <= TEN; its.up++) {
        its.facing = &plan->facing[its.up];
        for (int value = ACE; value <= TEN; value++)
            for (int gone = 0; gone < MOST_GONE; gone++)
                its.left[value][gone] = shoes[value] - (float)(gone + (value == its.up));
        value_anchors(&its);
        find_differences(&its);
        value_hands(&its);
        sum += value_deals(&its) * shoes[its.up];
    }
    return sum / *shoes;
}

void KERNEL_BUILD(rf_extend_expectations)(const struct expectation_plan *plan, void *room,
                                          const struct cards shoes[], int count,
                                          double expectations[])
{
    for (int done = 0; done < count; done += WIDTH) {
        numbers of[TEN + 1]; /* the first is all the cards */
        for (int lane = 0; lane < WIDTH; lane++) {
            const struct cards *shoe = &shoes[done + lane < count ? done + lane : done];
            for (int value = 0; value <= TEN; value++)
                of[value][lane] = (float)(value ? shoe->of[value] : shoe->count);
        }
        const numbers found = find_expectations(plan, room, of);
        for (int lane = 0; lane < WIDTH && done + lane < count; lane++)
            expectations[done + lane] = found[lane];
    }
}
