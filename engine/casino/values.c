/* The exact value of each action.
 *
 * Under a fixed plan, the cards that one split hand draws do not change another's expectation. Only
 * what is known of their second cards does: whether each was the pair's card or not. A card known
 * not to be is any card, less the case in which it is; so every case reduces to one hand played
 * from a shoe with some of the pair's cards taken out. */
#include "casino/values.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void find_coefficients(struct valuer *valuer);

struct valuer *rf_new_valuer(const struct casino_rules *rules, const struct holding *holdings,
                             struct cards shoe, int up, riffle_error *error)
{
    struct valuer *valuer = rf_allocate(sizeof *valuer, error);
    if (!valuer)
        return NULL;
    valuer->rules = rules;
    valuer->holding = holdings;
    valuer->up = up;
    valuer->generation = 1;
    find_coefficients(valuer);
    valuer->whole.shoe = without(shoe, up);
    valuer->dealer = rf_dealer_hands(up, rules->hits_soft_17, error);
    valuer->known = calloc(KNOWN_ODDS, sizeof *valuer->known);
    if (valuer->dealer && (valuer->known || rf_out_of_memory(error)))
        return valuer;
    rf_free_valuer(valuer);
    return NULL;
}

static void drop_ledgers(struct valuer *valuer)
{
    for (int pair = ACE; pair <= TEN; pair++) {
        for (int removed = 0; removed < MOST_REMOVED; removed++) {
            free(valuer->without_pair[pair][removed]);
            valuer->without_pair[pair][removed] = NULL;
        }
    }
}

void rf_free_valuer(struct valuer *valuer)
{
    drop_ledgers(valuer);
    free(valuer->known);
    free(valuer->dealer);
    free(valuer);
}

void rf_restock(struct valuer *valuer, struct cards shoe)
{
    drop_ledgers(valuer);
    memset(&valuer->whole, 0, sizeof valuer->whole);
    valuer->whole.shoe = without(shoe, valuer->up);
}

static struct cards left_after(const struct valuer *valuer, const struct ledger *ledger,
                               int holding)
{
    struct cards left;
    take_cards(&ledger->shoe, &valuer->holding[holding].cards, &left);
    return left;
}

static double no_natural(int up, const struct cards *left)
{
    return up == ACE || up == TEN ? 1 - (double)left->of[ACE + TEN - up] / left->count : 1;
}

double rf_no_natural(const struct valuer *valuer, int holding)
{
    struct cards left = left_after(valuer, &valuer->whole, holding);
    return no_natural(valuer->up, &left);
}

static uint64_t packed(const struct cards *left)
{
    uint64_t bits = 0;
    for (int value = TEN; value >= ACE; value--)
        bits = bits << 6 | (uint64_t)left->of[value]; /* only the tens can pass 63 */
    return bits;
}

static struct known_odds *place_of(const struct valuer *valuer, uint64_t left)
{
    return &valuer->known[(left * 0x9E3779B97F4A7C15 >> 40) % KNOWN_ODDS];
}

static void enter_stand(const struct valuer *valuer, struct ledger *ledger, int holding,
                        const struct dealer_odds *odds)
{
    const int total = hand_value(valuer->holding[holding].hand);
    double value = odds->of[DEALER_BUSTS] - (valuer->rules->peeks ? 0 : odds->of[DEALER_NATURAL]);
    for (int end = 0; end < DEALER_NATURAL; end++)
        value += odds->of[end] * showdown(total, DEALER_STICKS + end);
    ledger->at[holding].stand = value;
}

/* Holdings that wait for the dealer's odds. */
struct batch {
    const struct valuer *valuer;
    struct ledger *ledger;
    int count, holding[DEALER_BATCH];
    struct cards left[DEALER_BATCH];
};

static void finish_batch(struct batch *batch)
{
    struct dealer_odds odds[DEALER_BATCH];
    if (batch->count)
        rf_dealer_odds(batch->valuer->dealer, batch->left, batch->count, odds);
    for (int i = 0; i < batch->count; i++) {
        const uint64_t left = packed(&batch->left[i]);
        *place_of(batch->valuer, left) = (struct known_odds){left, odds[i]};
        enter_stand(batch->valuer, batch->ledger, batch->holding[i], &odds[i]);
    }
    batch->count = 0;
}

/* Its value is in the ledger once the batch is finished. */
static void ask_stand(struct batch *batch, int holding)
{
    struct ledger *ledger = batch->ledger;
    struct cards *left = &batch->left[batch->count];
    if (ledger->at[holding].has_stand ||
        !take_cards(&ledger->shoe, &batch->valuer->holding[holding].cards, left))
        return;
    ledger->at[holding].has_stand = true;
    const uint64_t key = packed(left);
    const struct known_odds *known = place_of(batch->valuer, key);
    if (known->left == key)
        enter_stand(batch->valuer, ledger, holding, &known->odds);
    else
        batch->holding[batch->count++] = holding;
    if (batch->count == DEALER_BATCH)
        finish_batch(batch);
}

static void ask_planned_stands(struct batch *batch, int holding, bool is_seen[HOLDINGS])
{
    const struct holding *held = &batch->valuer->holding[holding];
    const enum play play = batch->valuer->plan[holding];
    const bool is_dealt = held->cards.count >= 2, draws = !is_dealt || play_draws(play),
               doubles = held->cards.count == 2 && action_of(play, true, false) == DOUBLES;
    is_seen[holding] = true;
    if (!draws)
        ask_stand(batch, holding);
    for (int value = ACE; (draws || doubles) && value <= TEN; value++) {
        const int next = held->with[value];
        if (next && doubles)
            ask_stand(batch, next);
        if (next && draws && !is_seen[next])
            ask_planned_stands(batch, next, is_seen);
    }
}

static void prepare_stands_from(const struct valuer *valuer, struct ledger *ledger, int holding)
{
    struct batch batch = {valuer, .ledger = ledger};
    ask_planned_stands(&batch, holding, (bool[HOLDINGS]){0});
    finish_batch(&batch);
}

void rf_prepare_planned_stands(struct valuer *valuer)
{
    prepare_stands_from(valuer, &valuer->whole, 0);
}

void rf_prepare_every_stand(struct valuer *valuer)
{
    struct batch batch = {valuer, .ledger = &valuer->whole};
    for (int i = HOLDINGS - 1; valuer->holding[i].cards.count >= 2; i--)
        ask_stand(&batch, i);
    finish_batch(&batch);
}

static double standing(const struct valuer *valuer, struct ledger *ledger, int holding)
{
    if (!ledger->at[holding].has_stand) {
        struct batch batch = {valuer, .ledger = ledger};
        ask_stand(&batch, holding);
        finish_batch(&batch);
    }
    return ledger->at[holding].stand;
}

static double later(const struct valuer *valuer, struct ledger *ledger, int holding);

static double drawing(const struct valuer *valuer, struct ledger *ledger, int holding, bool doubles)
{
    struct cards left = left_after(valuer, ledger, holding);
    double sum = 0;
    for (int value = ACE; value <= TEN; value++) {
        int next = valuer->holding[holding].with[value];
        if (!left.of[value])
            continue;
        if (next) {
            sum += left.of[value] *
                   (doubles ? standing(valuer, ledger, next) : later(valuer, ledger, next));
        } else {
            struct cards after = without(left, value);
            sum -= left.of[value] * (valuer->rules->peeks ? no_natural(valuer->up, &after) : 1);
        }
    }
    return (doubles ? 2 : 1) * sum / left.count;
}

/* When only hitting and standing are left. */
static double later(const struct valuer *valuer, struct ledger *ledger, int holding)
{
    if (ledger->at[holding].generation != valuer->generation) {
        ledger->at[holding].later = play_draws(valuer->plan[holding])
                                        ? drawing(valuer, ledger, holding, false)
                                        : standing(valuer, ledger, holding);
        ledger->at[holding].generation = valuer->generation;
    }
    return ledger->at[holding].later;
}

/* One split hand's value, in two parts by its second card. */
struct split_hand {
    double other_card, same_card;
};

/* Besides the two that were split, `removed` of the pair's cards are out of the shoe. */
static struct split_hand split_hand(struct valuer *valuer, int pair, int removed)
{
    const struct casino_rules *rules = valuer->rules;
    struct ledger **ledger = &valuer->without_pair[pair][removed];
    struct split_hand hand = {0};
    if (!*ledger && (*ledger = calloc(1, sizeof **ledger))) {
        (*ledger)->shoe = valuer->whole.shoe;
        (*ledger)->shoe.of[pair] -= 1 + removed;
        (*ledger)->shoe.count -= 1 + removed;
        if (pair != ACE || rules->hits_split_aces)
            prepare_stands_from(valuer, *ledger, valuer->holding->with[pair]);
    }
    valuer->out_of_memory |= !*ledger;
    if (!*ledger)
        return hand;

    int first = valuer->holding->with[pair];
    struct cards left = left_after(valuer, *ledger, first);
    for (int second = ACE; second <= TEN; second++) {
        int holding = valuer->holding[first].with[second];
        bool can_double =
            rules->doubles_after_split && may_double(rules, valuer->holding[holding].hand);
        if (!left.of[second])
            continue;
        double value = pair == ACE && !rules->hits_split_aces ? standing(valuer, *ledger, holding)
                       : action_of(valuer->plan[holding], can_double, false) == DOUBLES
                           ? drawing(valuer, *ledger, holding, true)
                           : later(valuer, *ledger, holding);
        *(second == pair ? &hand.same_card : &hand.other_card) +=
            value * left.of[second] / left.count;
    }
    return hand;
}

/* A weighted hand, where `other` more cards are not the pair's. */
static double given(const double weighted[], int same, int other)
{
    return other ? given(weighted, same, other - 1) - given(weighted, same + 1, other - 1)
                 : weighted[same];
}

/* So far `same` second cards have been split again, and `other` have not. */
static double from_here(const struct weighted_hands *hands, int most, int same, int other)
{
    int waiting = 2 + same - other;
    if (waiting > 0 && 2 + same < most)
        return from_here(hands, most, same + 1, other) + from_here(hands, most, same, other + 1);
    return (other ? other * given(hands->other_card, same, other - 1) : 0) +
           (waiting ? waiting * given(hands->any_card, same, other) : 0);
}

/* from_here is linear in the hands' values, so each has a coefficient. */
static void find_coefficients(struct valuer *valuer)
{
    const int most = valuer->rules->max_hands;
    for (int same = 0; same <= 2 * (most - 2); same++) {
        struct weighted_hands any = {0}, other = {0};
        any.any_card[same] = other.other_card[same] = 1;
        valuer->coefficient.any_card[same] = from_here(&any, most, 0, 0);
        valuer->coefficient.other_card[same] = from_here(&other, most, 0, 0);
    }
}

/* A sure upper bound on a split with resplits, from its terms up to `known`. No hand wins or loses
 * more than a doubled bet. */
static double split_bound(const struct valuer *valuer, const struct weighted_hands *hands,
                          const double chance[], int known, int last)
{
    enum { DOUBLED_BET = 2 };
    double bound = 0;
    for (int same = 0; same <= last; same++) {
        const double any = valuer->coefficient.any_card[same],
                     other = valuer->coefficient.other_card[same];
        bound += same <= known ? any * hands->any_card[same] + other * hands->other_card[same]
                               : (fabs(any) + fabs(other)) * chance[same] * DOUBLED_BET;
    }
    return bound;
}

/* Far more than the bound and the value can differ by being summed in another order. */
static const double ROUNDING = 1e-9;

/* The value of a split, or -INFINITY as soon as it is sure to be below `rival`. Each further term
 * costs as much to work out, and matters less. */
static double splitting(struct valuer *valuer, int pair, double rival)
{
    const int most = most_hands(valuer->rules, pair), last = 2 * (most - 2);
    struct cards left = without(without(valuer->whole.shoe, pair), pair);
    double chance[MOST_REMOVED + 1] = {1};
    for (int same = 0; same < last && chance[same] > 0; same++) {
        chance[same + 1] = chance[same] * ((double)left.of[pair] / left.count);
        left = without(left, pair);
    }

    struct weighted_hands hands = {0};
    for (int same = 0; same <= last && chance[same] > 0; same++) {
        struct split_hand hand = split_hand(valuer, pair, same);
        hands.other_card[same] = chance[same] * hand.other_card;
        hands.any_card[same] = chance[same] * (hand.other_card + hand.same_card);
        if (same < last && split_bound(valuer, &hands, chance, same, last) < rival - ROUNDING)
            return -INFINITY;
    }
    return from_here(&hands, most, 0, 0);
}

bool rf_split_beats(struct valuer *valuer, int pair, double rival)
{
    return splitting(valuer, pair, rival) > rival;
}

double rf_action_value(struct valuer *valuer, int holding, enum action action)
{
    const struct casino_rules *rules = valuer->rules;
    int pair = valuer->holding[holding].hand.hard_total / 2;
    double peeked = rules->peeks ? 1 - rf_no_natural(valuer, holding) : 0;
    switch (action) {
    case STANDS:
        return standing(valuer, &valuer->whole, holding);
    case SPLITS:
        return splitting(valuer, pair, -INFINITY);
    case SURRENDERS:
        /* An early one also saves the whole bet that a natural would have taken. */
        return rules->surrender == EARLY_SURRENDER ? peeked - 0.5 : -0.5 * (1 - peeked);
    default:
        return drawing(valuer, &valuer->whole, holding, action == DOUBLES);
    }
}
