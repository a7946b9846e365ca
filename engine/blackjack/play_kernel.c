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

/* A seat draws while its room is greater than this. */
struct limits {
    lanes hard, soft;
};

/* How the seats decide, from cheapest to most general. */
enum policy { ONE_LIMIT, HARD_AND_SOFT_LIMITS };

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

KERNEL_INLINE lanes wants_card(enum policy policy, struct hands hand, struct limits limits)
{
    lanes room = hand_room(hand);
    if (policy == ONE_LIMIT)
        return lanes_above(room, limits.hard);
    return lanes_above(room, lanes_select(room == hand.hard_room, limits.hard, limits.soft));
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
                               struct hands hands[], const struct pack_lanes *pack, int t)
{
    lanes taken = lanes_of(0), all_bust = lanes_of(-1); /* the latter in its sign */
    UNROLL
    for (int seat = 0; seat < players; seat++) {
        lanes wants = wants_card(policy, hands[seat], limits[seat]);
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

KERNEL_INLINE void play_lanes(int players, enum policy policy, const struct table *table,
                              const struct pack_lanes *pack, struct tally_lanes *tally)
{
    const int seats = players + 1, window = 2 * seats;
    struct limits limits[MAX_PLAYERS];
    UNROLL
    for (int seat = 0; seat < players; seat++) {
        limits[seat].hard = lanes_of(BEST_TOTAL - table->strategy[seat].stick_hard);
        limits[seat].soft = lanes_of(BEST_TOTAL - table->strategy[seat].stick_soft);
    }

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
            drawing = offer_card(players, policy, limits, hands, pack, start + step);
            ended_at[step] = playing & ~drawing;
            ended |= ended_at[step];
        }
        settle(players, hands, ended & lanes_above(lanes_of(table->max_games), tally->games),
               tally);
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

KERNEL_INLINE void play_block(int players, enum policy policy, const struct table *table,
                              const struct block *values, struct pack_counts *counts, int row)
{
    for (int lane = 0; lane < BLOCK_PACKS; lane += LANES) {
        struct pack_lanes pack;
        lay_out(players + 1, values, lane, &pack);
        struct tally_lanes tally = {0};
        play_lanes(players, policy, table, &pack, &tally);
        store_tally(players, &tally, counts, row + lane);
    }
}

/* With the table's size a constant, the loops over seats unroll and the hands stay in registers. */
KERNEL_INLINE void play_by_size(enum policy policy, const struct table *table,
                                const struct block *values, struct pack_counts *counts, int row)
{
    switch (table->players) {
    case 1:
        play_block(1, policy, table, values, counts, row);
        break;
    case 2:
        play_block(2, policy, table, values, counts, row);
        break;
    case 3:
        play_block(3, policy, table, values, counts, row);
        break;
    case 4:
        play_block(4, policy, table, values, counts, row);
        break;
    default:
        play_block(MAX_PLAYERS, policy, table, values, counts, row);
    }
}

void KERNEL_BUILD(rf_play_block)(const struct table *table, const struct block *values,
                                 struct pack_counts *counts, int row)
{
    bool one_limit = true;
    for (int seat = 0; seat < table->players; seat++)
        one_limit &= table->strategy[seat].stick_hard == table->strategy[seat].stick_soft;
    if (one_limit)
        play_by_size(ONE_LIMIT, table, values, counts, row);
    else
        play_by_size(HARD_AND_SOFT_LIMITS, table, values, counts, row);
}
