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

/* Splits, and shoes that differ by a card, leave the same cards over and over. */
enum { MOST_KNOWN = 1 << 14, PLACE_BITS = 16 };

struct known_odds {
    int count;
    uint16_t place[1 << PLACE_BITS]; /* by a hash of the cards: an entry, from 1, or 0 */
    struct known {
        uint64_t left; /* the cards, packed */
        struct dealer_odds odds;
    } entry[MOST_KNOWN];
};

static void forget_odds(struct known_odds *known)
{
    known->count = 0;
    memset(known->place, 0, sizeof known->place);
}

static void find_coefficients(struct valuer *valuer);

struct valuer *rf_new_valuer(const struct casino_rules *rules, const struct holding *holdings,
                             struct cards shoe, int up, riffle_error *error)
{
    struct valuer *valuer = rf_allocate(sizeof *valuer, error);
    if (!valuer)
        return NULL;
    valuer->rules = rules;
    valuer->holding = holdings;
    find_coefficients(valuer);
    valuer->known = malloc(sizeof *valuer->known);
    if ((valuer->known || rf_out_of_memory(error)) && rf_restock(valuer, shoe, up, error))
        return valuer;
    rf_free_valuer(valuer);
    return NULL;
}

void rf_free_valuer(struct valuer *valuer)
{
    for (int pair = ACE; pair <= TEN; pair++)
        for (int removed = 0; removed < MOST_REMOVED; removed++)
            free(valuer->without_pair[pair][removed]);
    free(valuer->known);
    free(valuer->dealer);
    free(valuer);
}

bool rf_restock(struct valuer *valuer, struct cards shoe, int up, riffle_error *error)
{
    if (up != valuer->up) {
        free(valuer->dealer);
        valuer->dealer = rf_dealer_hands(up, valuer->rules->hits_soft_17, error);
        valuer->up = up;
        forget_odds(valuer->known);
    }
    valuer->whole.shoe = without(shoe, up);
    valuer->stock++;
    rf_replan(valuer, BEST_TOTAL);
    return valuer->dealer != NULL;
}

/* A holding leads only to higher hard totals. */
void rf_replan(struct valuer *valuer, int hard_total)
{
    for (int total = 0; total <= hard_total; total++)
        valuer->generation[total]++;
}

static double no_natural(int up, int hole_cards, int cards)
{
    return up == ACE || up == TEN ? 1 - (double)hole_cards / cards : 1;
}

/* With an ace or a ten up, the card that makes a natural. */
static int hole_card(const struct valuer *valuer)
{
    return ACE + TEN - valuer->up;
}

double rf_no_natural(const struct valuer *valuer, int holding)
{
    const struct cards *shoe = &valuer->whole.shoe, *held = &valuer->holding[holding].cards;
    const int hole = hole_card(valuer);
    return no_natural(valuer->up, shoe->of[hole] - held->of[hole], shoe->count - held->count);
}

static uint64_t packed(const struct cards *left)
{
    uint64_t bits = 0;
    for (int value = TEN; value >= ACE; value--)
        bits = bits << 6 | (uint64_t)left->of[value]; /* only the tens can pass 63 */
    return bits;
}

/* Where these cards are, or would go. */
static uint16_t *place_of(struct known_odds *known, uint64_t left)
{
    uint64_t at = left * 0x9E3779B97F4A7C15 >> (64 - PLACE_BITS);
    while (known->place[at] && known->entry[known->place[at] - 1].left != left)
        at = (at + 1) % (1 << PLACE_BITS);
    return &known->place[at];
}

static void remember_odds(struct known_odds *known, uint64_t left, const struct dealer_odds *odds)
{
    if (known->count == MOST_KNOWN)
        forget_odds(known);
    uint16_t *place = place_of(known, left);
    known->entry[known->count++] = (struct known){left, *odds};
    *place = (uint16_t)known->count;
}

static void enter_stand(const struct valuer *valuer, struct ledger *ledger, int holding,
                        const struct dealer_odds *odds)
{
    const int total = hand_value(valuer->holding[holding].hand);
    double value = odds->of[DEALER_BUSTS] - (valuer->rules->peeks ? 0 : odds->of[DEALER_NATURAL]);
    for (int end = 0; end < DEALER_NATURAL; end++)
        value += odds->of[end] * showdown(total, DEALER_STICKS + end);
    ledger->stand[holding] = value;
}

/* Holdings that wait for the dealer's odds. */
struct batch {
    const struct valuer *valuer;
    struct ledger *ledger;
    int count, holding[DEALER_BATCH];
    struct cards left[DEALER_BATCH];
    uint64_t packed[DEALER_BATCH];
};

static void finish_batch(struct batch *batch)
{
    struct dealer_odds odds[DEALER_BATCH];
    if (batch->count)
        rf_dealer_odds(batch->valuer->dealer, batch->left, batch->count, odds);
    for (int i = 0; i < batch->count; i++) {
        remember_odds(batch->valuer->known, batch->packed[i], &odds[i]);
        enter_stand(batch->valuer, batch->ledger, batch->holding[i], &odds[i]);
    }
    batch->count = 0;
}

/* Its value is in the ledger once the batch is finished. */
static void ask_stand(struct batch *batch, int holding)
{
    const struct valuer *valuer = batch->valuer;
    struct ledger *ledger = batch->ledger;
    struct cards *left = &batch->left[batch->count];
    if (ledger->stock[holding] == valuer->stock ||
        !take_cards(&ledger->shoe, &valuer->holding[holding].cards, left))
        return;
    ledger->stock[holding] = valuer->stock;
    batch->packed[batch->count] = packed(left);
    const int known = *place_of(valuer->known, batch->packed[batch->count]);
    if (known)
        enter_stand(valuer, ledger, holding, &valuer->known->entry[known - 1].odds);
    else
        batch->holding[batch->count++] = holding;
    if (batch->count == DEALER_BATCH)
        finish_batch(batch);
}

void rf_prepare_every_stand(struct valuer *valuer)
{
    struct batch batch = {valuer, .ledger = &valuer->whole};
    for (int i = HOLDINGS - 1; valuer->holding[i].cards.count >= 2; i--)
        ask_stand(&batch, i);
    finish_batch(&batch);
}

/* The highest card that does not bust the holding. */
static int most_to_draw(const struct holding *held)
{
    const int room = BEST_TOTAL - held->hand.hard_total;
    return room < TEN ? room : TEN;
}

/* The values that a holding leads to must be in the ledger. */
static double drawing(const struct valuer *valuer, const struct ledger *ledger, int holding,
                      bool doubles)
{
    const struct holding *held = &valuer->holding[holding];
    const int *shoe = ledger->shoe.of, *gone = held->cards.of, hole = hole_card(valuer);
    const int cards = ledger->shoe.count - held->cards.count, most = most_to_draw(held);
    double sum = 0, lost[2] = {1, 1}; /* by whether the hand busts with a card like the hole card */
    for (int value = ACE; value <= most; value++) {
        const int next = held->with[value], left = shoe[value] - gone[value];
        if (left)
            sum += left * (doubles ? ledger->stand[next] : ledger->later[next]);
    }
    for (int like = 0; like < 2 && valuer->rules->peeks; like++)
        lost[like] = no_natural(valuer->up, shoe[hole] - gone[hole] - like, cards - 1);
    for (int value = most + 1; value <= TEN; value++)
        if (shoe[value] != gone[value])
            sum -= (shoe[value] - gone[value]) * lost[value == hole];
    return (doubles ? 2 : 1) * sum / cards;
}

/* The holdings whose values are wanted, each after those that it leads to. Their stands are asked
 * for as they are listed, so that batches are full. */
struct agenda {
    struct batch batch;
    int count;
    uint16_t holding[HOLDINGS];
};

static void begin_agenda(struct agenda *agenda, const struct valuer *valuer, struct ledger *ledger)
{
    agenda->batch.valuer = valuer;
    agenda->batch.ledger = ledger;
    agenda->batch.count = agenda->count = 0;
}

static void ask_drawing(struct agenda *agenda, int holding, bool doubles);

/* For when only hitting and standing are left. */
static inline void ask_later(struct agenda *agenda, int holding, int hard_total)
{
    const struct valuer *valuer = agenda->batch.valuer;
    uint32_t *generation = &agenda->batch.ledger->generation[holding];
    if (*generation == valuer->generation[hard_total])
        return;
    *generation = valuer->generation[hard_total];
    if (play_draws(valuer->plan[holding]))
        ask_drawing(agenda, holding, false);
    else
        ask_stand(&agenda->batch, holding);
    agenda->holding[agenda->count++] = (uint16_t)holding;
}

static void ask_drawing(struct agenda *agenda, int holding, bool doubles)
{
    const struct holding *held = &agenda->batch.valuer->holding[holding];
    const int *shoe = agenda->batch.ledger->shoe.of;
    for (int value = ACE, most = most_to_draw(held); value <= most; value++) {
        if (shoe[value] == held->cards.of[value])
            continue;
        if (doubles)
            ask_stand(&agenda->batch, held->with[value]);
        else
            ask_later(agenda, held->with[value], held->hand.hard_total + value);
    }
}

static void ask_action(struct agenda *agenda, int holding, enum action action)
{
    if (action == STANDS)
        ask_stand(&agenda->batch, holding);
    else
        ask_drawing(agenda, holding, action == DOUBLES);
}

/* To stand, hit or double, once it has been asked for and the agenda is finished. */
static double value_of(const struct valuer *valuer, const struct ledger *ledger, int holding,
                       enum action action)
{
    return action == STANDS ? ledger->stand[holding]
                            : drawing(valuer, ledger, holding, action == DOUBLES);
}

static void finish_agenda(struct agenda *agenda)
{
    const struct valuer *valuer = agenda->batch.valuer;
    struct ledger *ledger = agenda->batch.ledger;
    finish_batch(&agenda->batch);
    for (int i = 0; i < agenda->count; i++) {
        const int holding = agenda->holding[i];
        ledger->later[holding] =
            value_of(valuer, ledger, holding, play_draws(valuer->plan[holding]) ? HITS : STANDS);
    }
}

/* One split hand's value, in two parts by its second card. */
struct split_hand {
    double other_card, same_card;
};

static enum action action_after_split(const struct valuer *valuer, int pair, int holding)
{
    const struct casino_rules *rules = valuer->rules;
    const bool can_double =
        rules->doubles_after_split && may_double(rules, valuer->holding[holding].hand);
    return pair == ACE && !rules->hits_split_aces
               ? STANDS
               : action_of(valuer->plan[holding], can_double, false);
}

/* Besides the two that were split, `removed` of the pair's cards are out of the shoe. */
static struct split_hand split_hand(struct valuer *valuer, int pair, int removed)
{
    struct ledger **kept = &valuer->without_pair[pair][removed];
    struct ledger *ledger = *kept ? *kept : (*kept = calloc(1, sizeof **kept));
    struct split_hand hand = {0};
    valuer->out_of_memory |= !ledger;
    if (!ledger)
        return hand;
    ledger->shoe = valuer->whole.shoe;
    ledger->shoe.of[pair] -= 1 + removed;
    ledger->shoe.count -= 1 + removed;

    const uint16_t *with = valuer->holding[valuer->holding->with[pair]].with;
    const struct cards left = without(ledger->shoe, pair);
    struct agenda agenda;
    begin_agenda(&agenda, valuer, ledger);
    for (int second = ACE; second <= TEN; second++)
        if (left.of[second])
            ask_action(&agenda, with[second], action_after_split(valuer, pair, with[second]));
    finish_agenda(&agenda);
    for (int second = ACE; second <= TEN; second++)
        if (left.of[second])
            *(second == pair ? &hand.same_card : &hand.other_card) +=
                value_of(valuer, ledger, with[second],
                         action_after_split(valuer, pair, with[second])) *
                left.of[second] / left.count;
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

/* A hand has at most a card for each point, and the dealer draws at most 12. */
enum { DOUBLED_BET = 2, MOST_DEALT = BEST_TOTAL + 12 };

/* The most that a term can be, if the hand's value is within `drift` of `known`. No hand wins or
 * loses more than a doubled bet. */
static double most_of_term(double coefficient, double known, double drift)
{
    const double gain = coefficient < 0 ? drift - known : drift + known;
    return fabs(coefficient) * (gain < DOUBLED_BET ? gain : DOUBLED_BET);
}

/* A sure upper bound on a split with resplits, from its terms up to `known`. Taking a card out of a
 * shuffled shoe changes a hand only if that card would have been dealt. */
static double split_bound(const struct valuer *valuer, const struct weighted_hands *hands,
                          const double chance[], int known, int last)
{
    const double any_card = hands->any_card[known] / chance[known],
                 other_card = hands->other_card[known] / chance[known];
    double bound = 0, drift = 0;
    for (int same = 0; same <= last && chance[same] > 0; same++) {
        const double any = valuer->coefficient.any_card[same],
                     other = valuer->coefficient.other_card[same];
        if (same <= known) {
            bound += any * hands->any_card[same] + other * hands->other_card[same];
            continue;
        }
        drift += 2.0 * DOUBLED_BET * MOST_DEALT / (valuer->whole.shoe.count - 1 - same);
        bound += chance[same] *
                 (most_of_term(any, any_card, drift) + most_of_term(other, other_card, drift));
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
    if (action == SPLITS)
        return splitting(valuer, valuer->holding[holding].hand.hard_total / 2, -INFINITY);
    if (action == SURRENDERS) {
        /* An early one also saves the whole bet that a natural would have taken. */
        const double peeked = rules->peeks ? 1 - rf_no_natural(valuer, holding) : 0;
        return rules->surrender == EARLY_SURRENDER ? peeked - 0.5 : -0.5 * (1 - peeked);
    }
    struct agenda agenda;
    begin_agenda(&agenda, valuer, &valuer->whole);
    ask_action(&agenda, holding, action);
    finish_agenda(&agenda);
    return value_of(valuer, &valuer->whole, holding, action);
}
