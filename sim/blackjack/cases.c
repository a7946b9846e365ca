/* Makes the scenarios that a check gives to a solution. */
#include "blackjack/cases.h"

#include "core/error.h"

#include <string.h>

/* Corner cases are built on the packs of this seed. */
enum { CORNER_SEED = 0 };

/* Plain names come first, one for each seat. */
/* clang-format off */
static const char *const NAMES[] = {
    "Eve", "Bob", "Dan", "Ann", "Cy",
    "dealer", "#", "Dealer", "#1", "A", "eve", "0", "21", "O'Neil-Smith", "%d",
    "Wolfeschlegelsteinhausenberger",
};
/* clang-format on */

static void give_name(struct scenario_case *scenario, int seat, int name)
{
    memcpy(scenario->name[seat], NAMES[name], strlen(NAMES[name]) + 1);
}

void rf_name_plainly(struct scenario_case *scenario, int seat)
{
    give_name(scenario, seat, seat);
}

bool rf_is_named_plainly(const struct scenario_case *scenario, int seat)
{
    return strcmp(scenario->name[seat], NAMES[seat]) == 0;
}

int rf_play_case(const struct scenario_case *scenario, struct game games[MAX_GAMES + 1])
{
    const struct table table = rf_contest_table(scenario->players);
    uint8_t values[PACK_SIZE];
    for (int position = 0; position < PACK_SIZE; position++)
        values[position] = rank_value(scenario->rank[position]);
    int scored = 0;
    while (rf_play_game(&table, values, scored ? games[scored - 1].end : 0, &games[scored]))
        scored++;
    return scored;
}

static struct scenario_case shuffled(uint64_t seed, uint64_t number, int players)
{
    struct scenario_case scenario = {.players = (uint8_t)players};
    for (int seat = 0; seat < players; seat++)
        rf_name_plainly(&scenario, seat);
    riffle_pack(seed, number, scenario.rank);
    for (int position = 0; position < PACK_SIZE; position++)
        scenario.rank[position] = (uint8_t)RIFFLE_RANK(scenario.rank[position]);
    return scenario;
}

static void add(struct buffer *cases, struct scenario_case scenario)
{
    rf_add_bytes(cases, &scenario, sizeof scenario);
}

/* A pack that no earlier case of the batch has. */
static struct scenario_case next_pack(const struct buffer *cases, int players)
{
    return shuffled(CORNER_SEED, cases->size / sizeof(struct scenario_case), players);
}

void rf_add_shuffled_scenario(struct buffer *cases, uint64_t seed, uint64_t number)
{
    const struct philox_block dice = rf_philox(seed, number, 0, STREAM_CHECK, 0);
    struct scenario_case scenario = shuffled(seed, number, 1 + (int)(dice.word[0] % MAX_PLAYERS));
    if (dice.word[1] % 4 == 0)
        for (uint32_t seat = 0, die = dice.word[2]; seat < MAX_PLAYERS; seat++) {
            give_name(&scenario, (int)seat, (int)(die % COUNT_OF(NAMES)));
            die /= COUNT_OF(NAMES);
        }
    add(cases, scenario);
}

static void add_plain(struct buffer *cases)
{
    add(cases, next_pack(cases, 1));
}

static void move_card(struct scenario_case *scenario, int from, int to)
{
    const uint8_t rank = scenario->rank[from];
    for (const int step = to > from ? 1 : -1; from != to; from += step)
        scenario->rank[from] = scenario->rank[from + step];
    scenario->rank[to] = rank;
}

/* Has a seat receive these cards in the first game. Returns false if it gets no turn. */
static bool deal_hand(struct scenario_case *scenario, int seat, const char *hand)
{
    const int size = (int)strlen(hand), waiting = PACK_SIZE - size;
    for (int i = 0; i < size; i++) {
        const int rank = (int)(strchr(RANK_LETTERS, hand[i]) - RANK_LETTERS) + 1;
        const uint8_t *card = memchr(scenario->rank, rank, PACK_SIZE);
        move_card(scenario, (int)(card - scenario->rank), PACK_SIZE - 1);
    }
    move_card(scenario, waiting, seat);
    move_card(scenario, waiting + 1, scenario->players + 1 + seat);
    struct game games[MAX_GAMES + 1];
    rf_play_case(scenario, games);
    if (seat >= games->turns_taken)
        return false;
    for (int i = 2; i < size; i++)
        move_card(scenario, waiting + i, games->turn[seat].first_draw + i - 2);
    return true;
}

/* Each hand goes to the first player, the last and the dealer, at every size of table. */
static void add_hands(struct buffer *cases, const char *const hands[], int count)
{
    uint64_t number = 0;
    for (int players = 1; players <= MAX_PLAYERS; players++)
        for (int hand = 0; hand < count; hand++) {
            const int seats[] = {0, players - 1, players};
            for (int i = 0; i < COUNT_OF(seats);) {
                struct scenario_case scenario = shuffled(CORNER_SEED, number++, players);
                if (deal_hand(&scenario, seats[i], hands[hand])) {
                    add(cases, scenario);
                    i++;
                }
            }
        }
}

static void add_aces(struct buffer *cases)
{
    static const char *const HANDS[] = {"AA9",   "AAT9",   "AAKQ",   "A5KA",   "K5AA",  "T6A",
                                        "56A9",  "46A",    "AK",     "AAA8",   "AAA95", "AATA8",
                                        "AAAA7", "AAAA89", "AAAAK7", "T3AAAA", "AAAAKQ"};
    add_hands(cases, HANDS, COUNT_OF(HANDS));
}

static void add_soft_17(struct buffer *cases)
{
    static const char *const HANDS[] = {"A6", "6A", "A24", "24A", "A5A", "AAA4", "AAAA3", "A5TA"};
    add_hands(cases, HANDS, COUNT_OF(HANDS));
}

/* Ten cards are the most: the least ten add up to 18, and a hand sticks before that. */
static void add_long_hands(struct buffer *cases)
{
    static const char *const HANDS[] = {"22224AAAA5", "22233AAAAK", "22223AAAA3", "AAAA26225",
                                        "22223333"};
    add_hands(cases, HANDS, COUNT_OF(HANDS));
}

enum { NO_CLASS = -1, CLASSES = 64 };

/* Sorts a played pack into one of CLASSES, or none. */
typedef int classify_fn(const struct game games[], int scored, int players);

/* Searches shuffled packs, and adds the first few of each class at every size of table. */
static void add_each_class(struct buffer *cases, classify_fn *classify, uint64_t packs)
{
    enum { FEW = 2 };
    for (int players = 1; players <= MAX_PLAYERS; players++) {
        int found[CLASSES] = {0};
        for (uint64_t number = 0; number < packs; number++) {
            struct game games[MAX_GAMES + 1];
            const struct scenario_case scenario = shuffled(CORNER_SEED, number, players);
            const int class = classify(games, rf_play_case(&scenario, games), players);
            if (class != NO_CLASS && found[class]++ < FEW)
                add(cases, scenario);
        }
    }
}

/* The first game in which every player busts. */
static int classify_busts(const struct game games[], int scored, int players)
{
    for (int game = 0; game < scored; game++)
        if (games[game].turns_taken == players)
            return game;
    return NO_CLASS;
}

static void add_busts(struct buffer *cases)
{
    add_each_class(cases, classify_busts, 2000);
}

/* Who takes card 52, if it ends a game: the dealer or a player, in the deal or in a turn. */
static int classify_last_card(const struct game games[], int scored, int players)
{
    const struct game *last = &games[scored - 1];
    if (last->end != PACK_SIZE)
        return NO_CLASS;
    if (last->turns_taken == players)
        return 0;
    const struct turn *dealer = &last->turn[players];
    return dealer->first_draw < PACK_SIZE         ? 1 + hand_is_bust(dealer->hand)
           : last->turn[0].first_draw < PACK_SIZE ? 3
                                                  : 4;
}

static void add_last_card(struct buffer *cases)
{
    add_each_class(cases, classify_last_card, 20000);
}

/* The card that is missing: one of the deal, or a seat's first, second or later draw. */
static int classify_missing_card(const struct game games[], int scored, int players)
{
    enum { DRAWS = 3 };
    const struct game *cut = &games[scored];
    if (!cut->turns_taken)
        return cut->start < PACK_SIZE ? PACK_SIZE - cut->start : NO_CLASS;
    const int seat = cut->turns_taken - 1, drawn = PACK_SIZE - cut->turn[seat].first_draw;
    return 2 * (players + 1) + DRAWS * seat + (drawn < DRAWS ? drawn : DRAWS - 1);
}

static void add_missing_card(struct buffer *cases)
{
    add_each_class(cases, classify_missing_card, 2000);
}

/* Each name stands first, last, and in every seat at once. */
static void add_names(struct buffer *cases)
{
    for (int players = 1; players <= MAX_PLAYERS; players++)
        for (int name = 0; name < COUNT_OF(NAMES); name++) {
            struct scenario_case scenario = next_pack(cases, players);
            give_name(&scenario, 0, name);
            add(cases, scenario);
            scenario = next_pack(cases, players);
            give_name(&scenario, players - 1, name);
            add(cases, scenario);
            scenario = next_pack(cases, players);
            for (int seat = 0; seat < players; seat++)
                give_name(&scenario, seat, name);
            add(cases, scenario);
        }
}

const struct corner RF_BLACKJACK_CORNERS[] = {
    {"one plain scenario", add_plain},
    {"hands with one to four aces", add_aces},
    {"soft 17", add_soft_17},
    {"the longest hands", add_long_hands},
    {"every player bust", add_busts},
    {"a game that ends on card 52", add_last_card},
    {"a game that lacks a card", add_missing_card},
    {"odd and repeated names", add_names},
    {"every tally, up to the most wins", rf_add_every_tally},
    {0},
};
