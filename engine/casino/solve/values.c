/* The exact values of standing, hitting and doubling, kept until the shoe or the plan changes. */
#include "casino/solve/values.h"

#include <stdlib.h>
#include <string.h>

/* Splits, and shoes that differ by a card, leave the same cards over and over. */
enum { MOST_KNOWN = 1 << 14, SLOT_BITS = 16 };

struct known_odds {
    int count;
    uint16_t slot[1 << SLOT_BITS]; /* by a hash of the cards: an entry, from 1, or 0 */
    struct known {
        uint64_t left; /* the cards, packed */
        struct dealer_odds odds;
    } entry[MOST_KNOWN];
};

static void forget_odds(struct known_odds *known)
{
    known->count = 0;
    memset(known->slot, 0, sizeof known->slot);
}

static uint64_t packed(const struct cards *left)
{
    uint64_t bits = 0;
    for (int value = TEN; value >= ACE; value--)
        bits = bits << 6 | (uint64_t)left->of[value]; /* only the tens can pass 63 */
    return bits;
}

static void number_entries(struct valuer *valuer)
{
    for (int i = 0; i < HOLDINGS; i++) {
        for (int pair = 0; pair <= TEN; pair++) {
            valuer->entry_number[pair][i] = (uint16_t)valuer->entry_count[pair];
            valuer->entry_count[pair] += pair == UNSPLIT || valuer->holding[i].cards.of[pair];
        }
        valuer->packed[i] = packed(&valuer->holding[i].cards);
    }
}

static struct entry *entry_of(const struct ledger *ledger, int holding)
{
    return &ledger->entries[ledger->entry_number[holding]];
}

bool rf_open_ledger(struct valuer *valuer, int pair, bool is_free, struct ledger *ledger)
{
    const size_t count = (size_t)valuer->entry_count[pair];
    ledger->entry_number = valuer->entry_number[pair];
    set_origin(valuer, ledger, is_free ? free_origin(pair) : pair);
    ledger->entries = malloc(count * (sizeof *ledger->entries + 2 * sizeof **ledger->doubled));
    if (!ledger->entries)
        return false;
    memset(ledger->entries, 0, count * sizeof *ledger->entries);
    ledger->doubled[PAID_DOUBLE] = (double *)&ledger->entries[count];
    ledger->doubled[FREE_DOUBLE] = ledger->doubled[PAID_DOUBLE] + count;
    return true;
}

struct valuer *rf_new_valuer(const struct casino_rules *rules, const struct holding *holdings,
                             struct cards shoe, int up, riffle_error *error)
{
    struct valuer *valuer = rf_allocate(sizeof *valuer, error);
    if (!valuer)
        return NULL;
    valuer->rules = rules;
    valuer->holding = holdings;
    number_entries(valuer);
    rf_tabulate_terms(rules, holdings, &valuer->table);
    valuer->known = malloc(sizeof *valuer->known);
    if (!rf_open_ledger(valuer, UNSPLIT, false, &valuer->whole) || !valuer->known)
        (void)rf_out_of_memory(error);
    else if (rf_restock(valuer, shoe, up, error))
        return valuer;
    rf_free_valuer(valuer);
    return NULL;
}

struct valuer *rf_new_valuer_for_any_shoe(const struct casino_rules *rules,
                                          const struct holding *holdings, riffle_error *error)
{
    /* A hand is valued as some holding like it, whose cards may be put on top of a full shoe. */
    const struct cards plenty = full_shoe(MAX_DECKS + (BEST_TOTAL + SUITS) / SUITS);
    struct valuer *valuer = rf_new_valuer(rules, holdings, plenty, ACE, error);
    bool is_ready = valuer != NULL;
    for (int card = ACE; is_ready && card <= TEN; card++) {
        is_ready = rf_restock(valuer, plenty, card, error);
        for (int removed = 0; is_ready && removed <= 2 * (rules->max_hands - 2); removed++)
            for (int is_free = 0; is_ready && is_free <= splits_for_free(rules, card); is_free++)
                is_ready = rf_open_ledger(valuer, card, is_free,
                                          &valuer->without_pair[is_free][card][removed].ledger) ||
                           rf_out_of_memory(error);
    }
    if (valuer && !is_ready)
        rf_free_valuer(valuer);
    return is_ready ? valuer : NULL;
}

static void forget_dealers(struct valuer *valuer)
{
    for (int up = ACE; up <= TEN; up++) {
        free(valuer->dealers[up]);
        valuer->dealers[up] = NULL;
    }
}

void rf_free_valuer(struct valuer *valuer)
{
    for (int pair = ACE; pair <= TEN; pair++)
        for (int removed = 0; removed < MOST_REMOVED; removed++)
            for (int is_free = 0; is_free < 2; is_free++)
                free(valuer->without_pair[is_free][pair][removed].ledger.entries);
    free(valuer->whole.entries);
    free(valuer->known);
    forget_dealers(valuer);
    free(valuer);
}

bool rf_restock(struct valuer *valuer, struct cards shoe, int up, riffle_error *error)
{
    struct cards more;
    if (!subtract_cards(&valuer->fullest, &shoe, &more)) {
        forget_dealers(valuer);
        valuer->fullest = shoe;
    }
    if (!valuer->dealers[up])
        valuer->dealers[up] =
            rf_dealer_hands(up, dealer_of(valuer->rules), &valuer->fullest, error);
    valuer->dealer = valuer->dealers[up];
    if (up != valuer->up) {
        rf_face_up_card(valuer->rules, up, &valuer->table);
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
static uint16_t *slot_of(struct known_odds *known, uint64_t left)
{
    uint64_t at = left * 0x9E3779B97F4A7C15 >> (64 - SLOT_BITS);
    while (known->slot[at] && known->entry[known->slot[at] - 1].left != left)
        at = (at + 1) % (1 << SLOT_BITS);
    return &known->slot[at];
}

static void remember_odds(struct known_odds *known, uint64_t left, const struct dealer_odds *odds)
{
    if (known->count == MOST_KNOWN)
        forget_odds(known);
    uint16_t *slot = slot_of(known, left);
    known->entry[known->count++] = (struct known){left, *odds};
    *slot = (uint16_t)known->count;
}

/* The order of the sum decides a figure's last bit: the endings above 21 come first. */
static inline double expected_payout(const struct dealer_odds *odds, const double pays[DEALER_ENDS])
{
    double value = 0;
    for (int end = DEALER_ENDS - 1; end >= DEALER_NATURAL; end--)
        value += odds->of[end] * pays[end];
    for (int end = DEALER_17; end < DEALER_NATURAL; end++)
        value += odds->of[end] * pays[end];
    return value;
}

static inline void enter_stand(const struct valuer *valuer, const struct ledger *ledger,
                               int holding, const struct dealer_odds *odds)
{
    const struct terms *terms = terms_of(valuer, ledger, holding);
    entry_of(ledger, holding)->stand = expected_payout(odds, terms->pays[NOT_DOUBLED]);
    if (terms->state.cards <= valuer->table.most_cards_doubled)
        for (enum staking staking = PAID_DOUBLE;
             staking <= (valuer->rules->has_free_doubles ? FREE_DOUBLE : PAID_DOUBLE); staking++)
            ledger->doubled[staking][ledger->entry_number[holding]] =
                expected_payout(odds, terms->pays[staking]);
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
        const int known = *slot_of(valuer->known, shoe - valuer->packed[holding[i]]);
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
            subtract_cards(&ledger->shoe, &valuer->holding[holding[i]].cards, &left[i]);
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
    begin_agenda(&agenda, valuer, &valuer->whole);
    memset(valuer->is_possible, 0, sizeof valuer->is_possible);
    valuer->is_possible[valuer->root] = true;
    for (int i = valuer->root; i < HOLDINGS; i++) {
        const struct holding *held = &valuer->holding[i];
        if (!valuer->is_possible[i])
            continue;
        for (int value = ACE; value <= TEN && held->with[value]; value++)
            valuer->is_possible[held->with[value]] =
                held->cards.of[value] < valuer->whole.shoe.of[value];
        if (i >= FIRST_OF_TWO_CARDS)
            ask_stand(&agenda, i);
    }
    enter_stands(&agenda);
}

/* The highest card that does not bust the holding. */
static int most_to_draw(const struct holding *held)
{
    const int room = BEST_TOTAL - held->hand.hard_total;
    return room < TEN ? room : TEN;
}

static double rescuing(const struct valuer *valuer, const struct ledger *ledger, int holding)
{
    const struct cards *held = &valuer->holding[holding].cards;
    const int hole = hole_card(valuer);
    struct hand_state hand = rf_after_action(terms_of(valuer, ledger, holding)->state, DOUBLES);
    const double pays = payout_in_bets(valuer->rules, rf_after_action(hand, SURRENDERS), DEALER_17);
    return !leaves_out_naturals(valuer->rules)
               ? pays
               : pays * no_natural(valuer->up, ledger->shoe.of[hole] - held->of[hole],
                                   ledger->shoe.count - held->count);
}

double rf_gain_of_rescue(const struct valuer *valuer, int holding)
{
    const struct ledger *ledger = &valuer->whole;
    return rescuing(valuer, ledger, holding) -
           ledger->doubled[PAID_DOUBLE][ledger->entry_number[holding]];
}

static inline double after_double(const struct valuer *valuer, const struct ledger *ledger,
                                  int holding, enum staking staking)
{
    return valuer->rescues[holding] && staking == PAID_DOUBLE &&
                   terms_of(valuer, ledger, holding)->may_be_rescued
               ? rescuing(valuer, ledger, holding)
               : ledger->doubled[staking][ledger->entry_number[holding]];
}

/* The values that a holding leads to must be in the ledger. */
static double drawing(const struct valuer *valuer, const struct ledger *ledger, int holding,
                      bool doubles)
{
    const struct holding *held = &valuer->holding[holding];
    const int *shoe = ledger->shoe.of, *gone = held->cards.of, hole = hole_card(valuer);
    const int cards = ledger->shoe.count - held->cards.count, most = most_to_draw(held);
    const struct terms *terms = terms_of(valuer, ledger, holding);
    const double bust_pays = terms->bust_pays[doubles];
    double sum = 0, lost[2] = {1, 1}; /* by whether the hand busts with a card like the hole card */
    for (int value = ACE; value <= most; value++) {
        const int next = held->with[value], left = shoe[value] - gone[value];
        if (left)
            sum += left * (doubles ? after_double(valuer, ledger, next, terms->doubles_as)
                                   : entry_of(ledger, next)->later);
    }
    for (int like = 0; like < 2 && most < TEN && leaves_out_naturals(valuer->rules); like++)
        lost[like] = no_natural(valuer->up, shoe[hole] - gone[hole] - like, cards - 1);
    for (int value = most + 1; value <= TEN; value++)
        if (shoe[value] != gone[value])
            sum += (shoe[value] - gone[value]) * lost[value == hole] * bust_pays;
    return sum / cards;
}

static void ask_drawing(struct agenda *agenda, int holding, bool doubles);

static inline void ask_action(struct agenda *agenda, int holding, enum action action)
{
    if (action == STANDS)
        ask_stand(agenda, holding);
    else
        ask_drawing(agenda, holding, action == DOUBLES);
}

/* For a holding that is reached by a hit. */
static inline void ask_later(struct agenda *agenda, int holding, int hard_total)
{
    const struct valuer *valuer = agenda->valuer;
    uint32_t *generation = &entry_of(agenda->ledger, holding)->generation;
    if (*generation == valuer->generation[hard_total])
        return;
    *generation = valuer->generation[hard_total];
    ask_action(agenda, holding, planned_action(valuer, agenda->ledger, holding));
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
            value_of(valuer, ledger, holding, planned_action(valuer, ledger, holding));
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
