/* The exact values of standing, hitting and doubling, kept until the shoe or the plan changes. */
#include "casino/solve/values.h"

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

static uint64_t packed(const struct cards *left)
{
    uint64_t bits = 0;
    for (int value = TEN; value >= ACE; value--)
        bits = bits << 6 | (uint64_t)left->of[value]; /* only the tens can pass 63 */
    return bits;
}

static void place_holdings(struct valuer *valuer)
{
    for (int i = 0; i < HOLDINGS; i++) {
        for (int pair = 0; pair <= TEN; pair++) {
            valuer->place[pair][i] = (uint16_t)valuer->places[pair];
            valuer->places[pair] += !pair || valuer->holding[i].cards.of[pair];
        }
        valuer->packed[i] = packed(&valuer->holding[i].cards);
    }
}

static struct entry *entry_of(const struct ledger *ledger, int holding)
{
    return &ledger->entries[ledger->place[holding]];
}

struct valuer *rf_new_valuer(const struct casino_rules *rules, const struct holding *holdings,
                             struct cards shoe, int up, riffle_error *error)
{
    struct valuer *valuer = rf_allocate(sizeof *valuer, error);
    if (!valuer)
        return NULL;
    valuer->rules = rules;
    valuer->holding = holdings;
    place_holdings(valuer);
    valuer->whole.place = valuer->place[0];
    valuer->whole.entries = calloc(HOLDINGS, sizeof(struct entry));
    valuer->known = malloc(sizeof *valuer->known);
    if (!valuer->whole.entries || !valuer->known)
        (void)rf_out_of_memory(error);
    else if (rf_restock(valuer, shoe, up, error))
        return valuer;
    rf_free_valuer(valuer);
    return NULL;
}

void rf_free_valuer(struct valuer *valuer)
{
    for (int pair = ACE; pair <= TEN; pair++)
        for (int removed = 0; removed < MOST_REMOVED; removed++)
            free(valuer->without_pair[pair][removed]);
    free(valuer->whole.entries);
    free(valuer->known);
    free(valuer->dealer);
    free(valuer);
}

bool rf_restock(struct valuer *valuer, struct cards shoe, int up, riffle_error *error)
{
    struct cards more;
    if (up != valuer->up || !take_cards(&valuer->fullest, &shoe, &more)) {
        free(valuer->dealer);
        valuer->dealer = rf_dealer_hands(up, valuer->rules->hits_soft_17, &shoe, error);
        valuer->fullest = shoe;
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
    return may_be_natural(up) ? 1 - (double)hole_cards / cards : 1;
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

static inline void enter_stand(const struct valuer *valuer, const struct ledger *ledger,
                               int holding, const struct dealer_odds *odds)
{
    const struct holding *held = &valuer->holding[holding];
    const int total = is_charlie(valuer->rules, held->cards.count) ? BEST_TOTAL + 1 /* above any */
                                                                   : hand_value(held->hand);
    double value = odds->of[DEALER_BUSTS] -
                   (leaves_out_naturals(valuer->rules) ? 0 : odds->of[DEALER_NATURAL]);
    for (int end = 0; end < DEALER_NATURAL; end++)
        value += odds->of[end] * showdown(total, DEALER_STICKS + end);
    entry_of(ledger, holding)->stand = value;
}

/* The holdings whose values are wanted. They are listed first, so that the dealer's batches are
 * full. */
struct agenda {
    const struct valuer *valuer;
    const struct ledger *ledger;
    int stands, laters;
    uint16_t stand[HOLDINGS];
    uint16_t later[HOLDINGS]; /* each after those that it leads to */
};

static void begin_agenda(struct agenda *agenda, const struct valuer *valuer,
                         const struct ledger *ledger)
{
    agenda->valuer = valuer;
    agenda->ledger = ledger;
    agenda->stands = agenda->laters = 0;
}

static void ask_stand(struct agenda *agenda, int holding)
{
    struct entry *entry = entry_of(agenda->ledger, holding);
    if (entry->stock != agenda->valuer->stock)
        agenda->stand[agenda->stands++] = (uint16_t)holding;
    entry->stock = agenda->valuer->stock;
}

static void enter_stands(struct agenda *agenda)
{
    const struct valuer *valuer = agenda->valuer;
    const struct ledger *ledger = agenda->ledger;
    const uint64_t shoe = packed(&ledger->shoe);
    uint16_t *holding = agenda->stand;
    int unknown = 0;
    for (int i = 0; i < agenda->stands; i++) {
        const int known = *place_of(valuer->known, shoe - valuer->packed[holding[i]]);
        if (known)
            enter_stand(valuer, ledger, holding[i], &valuer->known->entry[known - 1].odds);
        else
            holding[unknown++] = holding[i];
    }
    for (; unknown > 0; unknown -= DEALER_BATCH, holding += DEALER_BATCH) {
        const int shoes = unknown < DEALER_BATCH ? unknown : DEALER_BATCH;
        struct cards left[DEALER_BATCH];
        struct dealer_odds odds[DEALER_BATCH];
        for (int i = 0; i < shoes; i++)
            take_cards(&ledger->shoe, &valuer->holding[holding[i]].cards, &left[i]);
        rf_dealer_odds(valuer->dealer, left, shoes, odds);
        for (int i = 0; i < shoes; i++) {
            remember_odds(valuer->known, shoe - valuer->packed[holding[i]], &odds[i]);
            enter_stand(valuer, ledger, holding[i], &odds[i]);
        }
    }
}

void rf_prepare_every_stand(struct valuer *valuer)
{
    struct agenda agenda;
    struct cards left;
    begin_agenda(&agenda, valuer, &valuer->whole);
    for (int i = HOLDINGS - 1; valuer->holding[i].cards.count >= 2; i--)
        if (take_cards(&valuer->whole.shoe, &valuer->holding[i].cards, &left))
            ask_stand(&agenda, i);
    enter_stands(&agenda);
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
            sum += left * (doubles ? entry_of(ledger, next)->stand : entry_of(ledger, next)->later);
    }
    for (int like = 0; like < 2 && leaves_out_naturals(valuer->rules); like++)
        lost[like] = no_natural(valuer->up, shoe[hole] - gone[hole] - like, cards - 1);
    for (int value = most + 1; value <= TEN; value++)
        if (shoe[value] != gone[value])
            sum -= (shoe[value] - gone[value]) * lost[value == hole];
    return (doubles ? 2 : 1) * sum / cards;
}

static void ask_drawing(struct agenda *agenda, int holding, bool doubles);

/* For when only hitting and standing are left. */
static inline void ask_later(struct agenda *agenda, int holding, int hard_total)
{
    const struct valuer *valuer = agenda->valuer;
    uint32_t *generation = &entry_of(agenda->ledger, holding)->generation;
    if (*generation == valuer->generation[hard_total])
        return;
    *generation = valuer->generation[hard_total];
    if (play_draws(valuer->plan[holding]))
        ask_drawing(agenda, holding, false);
    else
        ask_stand(agenda, holding);
    agenda->later[agenda->laters++] = (uint16_t)holding;
}

static void ask_drawing(struct agenda *agenda, int holding, bool doubles)
{
    const struct holding *held = &agenda->valuer->holding[holding];
    const int *shoe = agenda->ledger->shoe.of;
    for (int value = ACE, most = most_to_draw(held); value <= most; value++) {
        if (shoe[value] == held->cards.of[value])
            continue;
        if (doubles)
            ask_stand(agenda, held->with[value]);
        else
            ask_later(agenda, held->with[value], held->hand.hard_total + value);
    }
}

static void ask_action(struct agenda *agenda, int holding, enum action action)
{
    if (action == STANDS)
        ask_stand(agenda, holding);
    else
        ask_drawing(agenda, holding, action == DOUBLES);
}

/* To stand, hit or double, once it has been asked for and the agenda is finished. */
static double value_of(const struct valuer *valuer, const struct ledger *ledger, int holding,
                       enum action action)
{
    return action == STANDS ? entry_of(ledger, holding)->stand
                            : drawing(valuer, ledger, holding, action == DOUBLES);
}

static void finish_agenda(struct agenda *agenda)
{
    const struct valuer *valuer = agenda->valuer;
    const struct ledger *ledger = agenda->ledger;
    if (agenda->stands)
        enter_stands(agenda);
    for (int i = 0; i < agenda->laters; i++) {
        const int holding = agenda->later[i];
        entry_of(ledger, holding)->later =
            value_of(valuer, ledger, holding, play_draws(valuer->plan[holding]) ? HITS : STANDS);
    }
}

void rf_values_in(const struct valuer *valuer, const struct ledger *ledger,
                  struct valued_action asked[], int count)
{
    struct agenda agenda;
    begin_agenda(&agenda, valuer, ledger);
    for (int i = 0; i < count; i++)
        ask_action(&agenda, asked[i].holding, asked[i].action);
    finish_agenda(&agenda);
    for (int i = 0; i < count; i++)
        asked[i].value = value_of(valuer, ledger, asked[i].holding, asked[i].action);
}
