/* Plays a block of packs, one byte lane each, with no branch that depends on a card.
 *
 * Every lane looks at the same place in its pack, so nothing is gathered. A lane whose game ends
 * waits while the next game's opening cards pass, 2 x seats of them, and then picks up its hands.
 * Its finished hands want no card, so they sit untouched meanwhile. Play therefore goes in windows
 * of 2 x seats cards: at most one game ends in each, and it is settled at the window's end. */
#include "blackjack/table.h"
#include "lanes/lanes.h"

/* A hand is held as its room: 21 minus its total, negative when bust. */
struct hands {
    lanes hard_room; /* with every ace as 1 */
    lanes ace_bonus; /* 10 with an ace, else 0 */
};

/* How the seats decide, from cheapest to most general. Only the last can keep a log. */
enum policy { ONE_LIMIT, HARD_AND_SOFT_LIMITS, BY_UP_CARD };

struct limits {
    lanes hard, soft; /* a seat draws while its room is greater */
    int changes;      /* of a chart, or -1 */
    struct {
        lanes above, low_cards, high_cards;
    } change[KEYS];
};

/* Ten up cards need more bits than a lane has, so 8 to 10 reuse the low ones in a second byte. */
struct up_card {
    lanes value, bit, is_high;
};

struct pack_lanes {
    lanes value[PACK_SIZE + 1], ace_bonus[PACK_SIZE + 1]; /* zero past the end */
    struct hands
        opening[PACK_SIZE]; /* by the place of its first card; every seat's turn comes to it */
};

struct tally_lanes {
    lanes games;
    struct {
        lanes wins, losses, ties, busts;
    } seat[MAX_PLAYERS];
};

/* An ace counts 11 for as long as that does not bust the hand: taken as unsigned, a negative room
 * loses to any other. */
KERNEL_INLINE lanes hand_room(struct hands hand)
{
    return lanes_min_unsigned(hand.hard_room, hand.hard_room - hand.ace_bonus);
}

KERNEL_INLINE struct up_card up_card_of(lanes value)
{
    return (struct up_card){value, lanes_bit(value), value > lanes_of(7)};
}

KERNEL_INLINE lanes chart_wants_card(struct hands hand, const struct limits *chart,
                                     struct up_card up)
{
    lanes ace_fits = lanes_above(hand.hard_room, lanes_of(ACE_BONUS - 1));
    lanes key = hand.hard_room + (hand.ace_bonus & ace_fits), low = {0}, high = {0};
    for (int i = 0; i < chart->changes; i++) {
        lanes is_past = lanes_above(key, chart->change[i].above);
        low ^= is_past & chart->change[i].low_cards;
        high ^= is_past & chart->change[i].high_cards;
    }
    return (lanes_select(up.is_high, high, low) & up.bit) == up.bit;
}

KERNEL_INLINE lanes wants_card(enum policy policy, struct hands hand, const struct limits *limits,
                               struct up_card up)
{
    if (policy == BY_UP_CARD && limits->changes >= 0)
        return chart_wants_card(hand, limits, up);
    lanes room = hand_room(hand);
    if (policy == ONE_LIMIT)
        return lanes_above(room, limits->hard);
    return lanes_above(room, lanes_select(room == hand.hard_room, limits->hard, limits->soft));
}

KERNEL_INLINE void take_card(struct hands *hand, lanes takes, const struct pack_lanes *pack, int t)
{
    hand->hard_room -= takes & pack->value[t];
    hand->ace_bonus |= takes & pack->ace_bonus[t];
}

/* Gives the starting lanes the opening hands that were dealt just before card t. */
KERNEL_INLINE void pick_up(int seats, struct hands hands[], lanes starting,
                           const struct pack_lanes *pack, int t)
{
    UNROLL
    for (int seat = 0; seat < seats; seat++) {
        const struct hands *opening = &pack->opening[t - 2 * seats + seat];
        hands[seat].hard_room = lanes_fill(starting, opening->hard_room, hands[seat].hard_room);
        hands[seat].ace_bonus = lanes_fill(starting, opening->ace_bonus, hands[seat].ace_bonus);
    }
}

/* Card t goes to the first seat that wants one. Returns the lanes in which a seat did. */
KERNEL_INLINE lanes offer_card(int players, enum policy policy, const struct limits limits[],
                               struct hands hands[], struct up_card up,
                               const struct pack_lanes *pack, int t)
{
    lanes taken = lanes_of(0), all_bust = lanes_of(-1); /* the latter in its sign */
    UNROLL
    for (int seat = 0; seat < players; seat++) {
        lanes wants = wants_card(policy, hands[seat], &limits[seat], up);
        all_bust &= hands[seat].hard_room;
        take_card(&hands[seat], wants & ~taken, pack, t);
        taken |= wants;
    }
    lanes dealer_wants =
        lanes_above(hand_room(hands[players]), lanes_of(BEST_TOTAL - DEALER_STICKS));
    dealer_wants &= lanes_above(all_bust, lanes_of(-1));
    take_card(&hands[players], dealer_wants & ~taken, pack, t);
    return taken | dealer_wants;
}

/* Less room is better, and a bust is worse than any standing hand. */
KERNEL_INLINE lanes final_room(struct hands hand)
{
    return lanes_min_unsigned(hand_room(hand), lanes_of(BEST_TOTAL));
}

KERNEL_INLINE void settle(int players, const struct hands hands[], lanes scored,
                          struct tally_lanes *tally)
{
    lanes dealer = final_room(hands[players]);
    tally->games = lanes_count(tally->games, scored);
    UNROLL
    for (int seat = 0; seat < players; seat++) {
        lanes mine = final_room(hands[seat]), bust = lanes_opaque(mine == lanes_of(BEST_TOTAL));
        tally->seat[seat].wins =
            lanes_count(tally->seat[seat].wins, scored & lanes_above(dealer, mine));
        tally->seat[seat].losses =
            lanes_count(tally->seat[seat].losses, scored & lanes_above(mine, dealer));
        tally->seat[seat].ties =
            lanes_count(tally->seat[seat].ties, scored & (mine == dealer) & ~bust);
        tally->seat[seat].busts = lanes_count(tally->seat[seat].busts, scored & bust);
    }
}

KERNEL_INLINE void log_games(int seats, const struct hands hands[], lanes scored, lanes up_card,
                             struct logged_games *logged, int lane)
{
    lanes_store(&logged->scored[lane], scored);
    lanes_store(&logged->up_card[lane], up_card);
    UNROLL
    for (int seat = 0; seat < seats; seat++)
        lanes_store(&logged->room[seat][lane], final_room(hands[seat]));
}

KERNEL_INLINE void set_limits(enum policy policy, const struct strategy *strategy,
                              struct limits *limits)
{
    limits->hard = lanes_of(BEST_TOTAL - strategy->stick_hard);
    limits->soft = lanes_of(BEST_TOTAL - strategy->stick_soft);
    limits->changes = strategy->stick_hard ? -1 : strategy->changes;
    for (int i = 0; policy == BY_UP_CARD && i < limits->changes; i++) {
        limits->change[i].above = lanes_of(strategy->change[i].above);
        limits->change[i].low_cards = lanes_of(strategy->change[i].up_cards & UINT8_MAX);
        limits->change[i].high_cards = lanes_of(strategy->change[i].up_cards >> 8);
    }
}

KERNEL_INLINE void play_lanes(int players, enum policy policy, const struct table *table,
                              const struct pack_lanes *pack, struct tally_lanes *tally,
                              struct game_log *log, int lane)
{
    const int seats = players + 1, window = 2 * seats;
    struct limits limits[MAX_PLAYERS];
    UNROLL
    for (int seat = 0; seat < players; seat++)
        set_limits(policy, &table->strategy[seat], &limits[seat]);

    struct up_card up = {0};
    struct hands hands[MAX_SEATS] = {0};
    lanes ended_at[2 * MAX_SEATS] = {lanes_of(-1)}; /* by step of the last window */
    lanes drawing = lanes_of(0);
    for (int start = window; start <= PACK_SIZE; start += window) {
        lanes ended = lanes_of(0);
        UNROLL
        for (int step = 0; step < window; step++) {
            /* Place 52 holds no card, but a game that needs none there is complete. */
            if (start + step > PACK_SIZE)
                break;
            lanes playing = drawing | ended_at[step];
            pick_up(seats, hands, ended_at[step], pack, start + step);
            if (policy == BY_UP_CARD)
                up = up_card_of(
                    lanes_select(ended_at[step], pack->value[start + step - seats - 1], up.value));
            drawing = offer_card(players, policy, limits, hands, up, pack, start + step);
            ended_at[step] = playing & ~drawing;
            ended |= ended_at[step];
        }
        lanes scored = ended & lanes_above(lanes_of(table->max_games), tally->games);
        settle(players, hands, scored, tally);
        if (policy == BY_UP_CARD && log)
            log_games(seats, hands, scored, up.value, &log->window[start / window - 1], lane);
        /* An empty hand has no room, so it wants no card either, and can be filled cheaply. */
        UNROLL
        for (int seat = 0; seat < seats; seat++) {
            hands[seat].hard_room &= ~ended;
            hands[seat].ace_bonus &= ~ended;
        }
    }
}

KERNEL_INLINE void store_tally(int players, const struct tally_lanes *tally,
                               struct pack_counts *counts, int row)
{
    lanes dealer_wins = lanes_of(0);
    UNROLL
    for (int seat = 0; seat < players; seat++) {
        lanes_store(&counts->seat[seat].wins.of[row], tally->seat[seat].wins);
        lanes_store(&counts->seat[seat].losses.of[row], tally->seat[seat].losses);
        lanes_store(&counts->seat[seat].ties.of[row], tally->seat[seat].ties);
        lanes_store(&counts->seat[seat].busts.of[row], tally->seat[seat].busts);
        dealer_wins += tally->seat[seat].losses;
    }
    lanes_store(&counts->games.of[row], tally->games);
    lanes_store(&counts->dealer_wins.of[row], dealer_wins);
}

KERNEL_INLINE void lay_out(int seats, const struct block *values, int lane, struct pack_lanes *pack)
{
    UNROLL
    for (int t = 0; t < PACK_SIZE; t++) {
        lanes value = pack->value[t] = lanes_opaque(lanes_load(&values->at[t][lane]));
        lanes bonus = pack->ace_bonus[t] = (value == lanes_of(ACE)) & lanes_of(ACE_BONUS);
        if (t >= seats)
            pack->opening[t - seats] =
                (struct hands){lanes_of(BEST_TOTAL) - pack->value[t - seats] - value,
                               pack->ace_bonus[t - seats] | bonus};
    }
    pack->value[PACK_SIZE] = pack->ace_bonus[PACK_SIZE] = lanes_of(0);
}

KERNEL_INLINE void play_vector(int players, enum policy policy, const struct table *table,
                               const struct block *values, int lane, struct pack_counts *counts,
                               int row)
{
    struct pack_lanes pack;
    lay_out(players + 1, values, lane, &pack);
    struct tally_lanes tally = {0};
    play_lanes(players, policy, table, &pack, &tally, counts->log, lane);
    store_tally(players, &tally, counts, row + lane);
}

/* With the table's size a constant, the loops over seats unroll and the hands stay in registers.
 * Each case is a function of its own, because one holding them all is far slower to compile. */
#define PLAY(policy, players)                                                                      \
    static void play_##policy##_##players(const struct table *table, const struct block *values,   \
                                          int lane, struct pack_counts *counts, int row)           \
    {                                                                                              \
        play_vector(players, policy, table, values, lane, counts, row);                            \
    }
#define PLAY_NAME(policy, players) play_##policy##_##players,
#define EACH_SIZE(make, policy)                                                                    \
    make(policy, 1) make(policy, 2) make(policy, 3) make(policy, 4) make(policy, 5)

EACH_SIZE(PLAY, ONE_LIMIT)
EACH_SIZE(PLAY, HARD_AND_SOFT_LIMITS)
EACH_SIZE(PLAY, BY_UP_CARD)

static void (*const PLAYS[][MAX_PLAYERS])(const struct table *, const struct block *, int,
                                          struct pack_counts *, int) = {
    [ONE_LIMIT] = {EACH_SIZE(PLAY_NAME, ONE_LIMIT)},
    [HARD_AND_SOFT_LIMITS] = {EACH_SIZE(PLAY_NAME, HARD_AND_SOFT_LIMITS)},
    [BY_UP_CARD] = {EACH_SIZE(PLAY_NAME, BY_UP_CARD)}};

void KERNEL_BUILD(rf_play_packs)(const struct table *table, const struct block *values, int packs,
                                 struct pack_counts *counts, int row)
{
    bool one_limit = true, by_up_card = counts->log != NULL;
    for (int seat = 0; seat < table->players; seat++) {
        one_limit &= table->strategy[seat].stick_hard == table->strategy[seat].stick_soft;
        by_up_card |= !table->strategy[seat].stick_hard;
    }
    if (counts->log)
        counts->log->windows = most_games(table->players);
    enum policy policy = by_up_card ? BY_UP_CARD : one_limit ? ONE_LIMIT : HARD_AND_SOFT_LIMITS;
    for (int lane = 0; lane < packs; lane += LANES)
        PLAYS[policy][table->players - 1](table, values, lane, counts, row);
}

void KERNEL_BUILD(rf_play_block)(const struct table *table, const struct block *values,
                                 struct pack_counts *counts, int row)
{
    KERNEL_BUILD(rf_play_packs)(table, values, BLOCK_PACKS, counts, row);
}
