/* Lists the hands whose values make up a round's expectation, and how each is extended. */
#include "casino/perfect/extension.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* The anchors are the ways of choosing up to MOST_ORDER of ten values. */
enum { MOST_ANCHORS = 1001, MOST_HANDS = UINT16_MAX };

struct planner {
    struct expectation_plan *plan;
    const struct holding *holding;
    uint16_t more[MOST_ANCHORS][TEN + 1]; /* the anchor with one card more */
    uint16_t unsplit[HOLDINGS];
    uint16_t latest[HOLDINGS]; /* a holding's hand with the most of the pair's cards gone so far */
    bool is_listed[HOLDINGS];
    size_t differences, room;
    bool out_of_memory;
};

static void list_anchors(struct planner *planner)
{
    struct expectation_plan *plan = planner->plan;
    uint8_t highest[MOST_ANCHORS] = {ACE};
    plan->anchors = 1;
    for (int at = 0; plan->anchor[at].cards < plan->extension.order; at++) {
        for (int value = ACE; value <= TEN; value++) {
            /* Each is made once, by adding its highest card last. */
            const uint16_t *fewer = planner->more[plan->anchor[at].less[highest[at]]];
            const int next =
                value < highest[at] ? planner->more[fewer[value]][highest[at]] : plan->anchors++;
            planner->more[at][value] = (uint16_t)next;
            plan->anchor[next].less[value] = (uint16_t)at;
            if (value < highest[at])
                continue;
            memcpy(plan->anchor[next].gone, plan->anchor[at].gone, sizeof plan->anchor->gone);
            memcpy(plan->anchor[next].card, plan->anchor[at].card, sizeof plan->anchor->card);
            plan->anchor[next].gone[value]++;
            plan->anchor[next].card[plan->anchor[at].cards] = (uint8_t)value;
            plan->anchor[next].cards = (uint8_t)(plan->anchor[at].cards + 1);
            highest[next] = (uint8_t)value;
        }
    }
}

/* For each way of choosing up to `room` more of the cards gone, from that value up. */
static void add_differences(struct planner *planner, const uint8_t gone[], int from, int room,
                            struct difference its)
{
    struct expectation_plan *plan = planner->plan;
    if (planner->differences == planner->room) {
        void *grown =
            reallocarray(plan->difference, planner->room = 2 * planner->room + 4096, sizeof its);
        if ((planner->out_of_memory |= !grown))
            planner->differences = planner->room = 0;
        plan->difference = grown ? grown : plan->difference;
    }
    if (planner->out_of_memory)
        return;
    plan->difference[planner->differences++] = its;
    for (int value = from; value <= TEN; value++) {
        struct difference next = its;
        for (int k = 1; k <= gone[value] && k <= room; k++) {
            next = (struct difference){planner->more[next.anchor][value],
                                       next.times * (float)(gone[value] - k + 1) / (float)k};
            add_differences(planner, gone, value + 1, room - k, next);
        }
    }
}

static uint8_t payout_numbered(struct expectation_plan *plan, const double pays[DEALER_ENDS])
{
    for (int number = 0;; number++) {
        bool is_same = true;
        assert(number < MOST_PAYOUTS);
        for (int end = 0; end < DEALER_ENDS; end++) {
            if (number == plan->payouts)
                plan->payout[number][end] = (float)pays[end];
            is_same &= plan->payout[number][end] == (float)pays[end];
        }
        plan->payouts += number == plan->payouts;
        if (is_same)
            return (uint8_t)number;
    }
}

static unsigned legal_somewhere(const struct expectation_plan *plan, int terms)
{
    unsigned legal = 0;
    for (int up = ACE; up <= TEN; up++)
        legal |= plan->facing[up].legal_actions[terms];
    return legal;
}

/* The hands that it leads to are the latest. */
static uint16_t add_hand(struct planner *planner, int holding, int pair, int removed)
{
    struct expectation_plan *plan = planner->plan;
    const struct holding *held = &planner->holding[holding];
    const uint16_t number = plan->table.of[pair][holding];
    const struct terms *terms = &plan->table.terms[number];
    struct valued_hand *hand = &plan->hand[plan->hands];
    assert(plan->hands < MOST_HANDS);
    *hand = (struct valued_hand){.cards = (uint8_t)(held->cards.count + removed),
                                 .may_have_doubled =
                                     held->cards.count <= plan->table.most_cards_doubled,
                                 number,
                                 pair ? planner->unsplit[holding] : (uint16_t)plan->hands};
    for (int value = ACE; value <= TEN; value++) {
        hand->gone[value] = (uint8_t)(held->cards.of[value] + (value == pair) * removed);
        hand->with[value] = planner->latest[held->with[value]];
        hand->most = held->with[value] ? (uint8_t)value : hand->most;
    }
    for (int doubled = 0; doubled <= hand->may_have_doubled; doubled++)
        hand->pays[doubled] = payout_numbered(plan, terms->pays[doubled]);
    add_differences(planner, hand->gone, ACE,
                    held->cards.count > plan->extension.most_held ? 1 : plan->extension.order,
                    (struct difference){0, 1});
    hand->differences_end = (uint32_t)planner->differences;
    return (uint16_t)plan->hands++;
}

static void add_split_hand(struct planner *planner, int holding, int pair, int removed, int longest)
{
    const struct expectation_plan *plan = planner->plan;
    const struct holding *held = &planner->holding[holding];
    const unsigned legal = legal_somewhere(plan, plan->table.of[pair][holding]);
    const bool plays_alike =
        removed > 1 || legal == legal_somewhere(plan, plan->table.of[UNSPLIT][holding]);
    if (planner->is_listed[holding] || (held->cards.count > longest && plays_alike))
        return;
    planner->is_listed[holding] = true;
    for (int value = ACE; value <= TEN && held->with[value] && legal != 1U << STANDS; value++)
        add_split_hand(planner, held->with[value], pair, removed, longest);
    planner->latest[holding] = add_hand(planner, holding, pair, removed);
}

static void add_splits(struct planner *planner, int pair)
{
    struct expectation_plan *plan = planner->plan;
    const uint16_t *with = planner->holding[planner->holding->with[pair]].with;
    int most_removed = -1;
    for (int up = ACE; up <= TEN; up++) {
        struct facing *facing = &plan->facing[up];
        const int most = rf_most_hands_from(plan->rules, pair, up);
        facing->most_removed[pair] = most > 1 ? 2 * (most - 2) : -1;
        facing->coefficient[pair] = rf_split_coefficients(most);
        most_removed =
            facing->most_removed[pair] > most_removed ? facing->most_removed[pair] : most_removed;
    }
    memcpy(planner->latest, planner->unsplit, sizeof planner->latest);
    for (int removed = 0; removed <= most_removed; removed++) {
        /* Only tens come again and again often enough to matter. */
        const int longest = plan->extension.most_split - (pair == TEN ? 0 : removed);
        memset(planner->is_listed, 0, sizeof planner->is_listed);
        for (int second = ACE; second <= TEN; second++) {
            add_split_hand(planner, with[second], pair, 1 + removed, longest > 2 ? longest : 2);
            plan->split[pair][removed][second] = planner->latest[with[second]];
        }
    }
}

static void list_parts(const struct dealer_hands *hands, int most_drawn, uint16_t parts[])
{
    bool is_needed[MOST_PARTS] = {false};
    for (int i = 0; i < hands->run_end[most_drawn][DEALER_ENDS - 1]; i++)
        is_needed[hands->set[i].high / DEALER_BATCH] = is_needed[hands->set[i].low / DEALER_BATCH] =
            true;
    for (int i = hands->parts - 1; i; i--)
        is_needed[hands->part[i].parent] |= is_needed[i];
    for (int i = 1; i < hands->parts; i++)
        if (is_needed[i])
            *parts++ = (uint16_t)i;
}

static bool face_up_cards(struct expectation_plan *plan, riffle_error *error)
{
    const struct cards most = full_shoe(MAX_DECKS);
    for (int up = ACE; up <= TEN; up++) {
        rf_face_up_card(plan->rules, up, &plan->table);
        for (int i = 0; i < plan->table.count; i++)
            plan->facing[up].legal_actions[i] = plan->table.terms[i].legal_actions;
        if (!(plan->facing[up].dealer = rf_dealer_hands(up, dealer_of(plan->rules), &most, error)))
            return false;
        for (int i = 0; i < MOST_SETS; i++)
            plan->facing[up].orders[i] = (float)plan->facing[up].dealer->orders[i];
        list_parts(plan->facing[up].dealer, plan->extension.most_drawn,
                   plan->facing[up].parts[false]);
        list_parts(plan->facing[up].dealer, MOST_DRAWN, plan->facing[up].parts[true]);
    }
    return true;
}

static bool fill_plan(struct planner *planner, riffle_error *error)
{
    struct expectation_plan *plan = planner->plan;
    rf_tabulate_terms(plan->rules, planner->holding, &plan->table);
    plan->anchor = calloc(MOST_ANCHORS + ANCHORS_AT_ONCE, sizeof *plan->anchor);
    plan->hand = malloc(MOST_HANDS * sizeof *plan->hand);
    if (!plan->anchor || !plan->hand)
        return rf_out_of_memory(error);
    if (!face_up_cards(plan, error))
        return false;
    list_anchors(planner);
    for (int i = HOLDINGS - 1; i >= FIRST_OF_TWO_CARDS; i--)
        planner->unsplit[i] = planner->latest[i] = add_hand(planner, i, UNSPLIT, 0);
    plan->unsplit_hands = plan->hands;
    for (int first = ACE; first <= TEN; first++) {
        for (int second = ACE; second <= TEN; second++)
            plan->dealt[first][second] =
                planner->unsplit[planner->holding[planner->holding->with[first]].with[second]];
        add_splits(planner, first);
    }
    return !planner->out_of_memory || rf_out_of_memory(error);
}

struct expectation_plan *rf_plan_expectations(const struct casino_rules *rules,
                                              struct extension extension, riffle_error *error)
{
    struct holding *holdings = rf_list_holdings(error);
    struct planner *planner = holdings ? rf_allocate(sizeof *planner, error) : NULL;
    struct expectation_plan *plan = planner ? rf_allocate(sizeof *plan, error) : NULL;
    if (plan) {
        plan->rules = rules;
        plan->extension = extension;
        planner->plan = plan;
        planner->holding = holdings;
    }
    if (plan && !fill_plan(planner, error)) {
        rf_free_expectation_plan(plan);
        plan = NULL;
    }
    free(planner);
    free(holdings);
    return plan;
}

void rf_free_expectation_plan(struct expectation_plan *plan)
{
    if (!plan)
        return;
    for (int up = ACE; up <= TEN; up++)
        free(plan->facing[up].dealer);
    free(plan->anchor);
    free(plan->hand);
    free(plan->difference);
    free(plan);
}
