/* Plays packs, one byte lane each, with no branch that depends on a card.
 *
 * Every lane looks at the same position in its pack, so nothing is gathered. A lane whose game ends
 * waits while the next game's opening cards pass, 2 x seats of them. Play therefore goes in windows
 * of 2 x seats cards. At most one game ends in each, and it is settled at the window's end; the
 * lane then picks up its next hands, and joins the next window at the step where it left this. */
#include "blackjack/strategy_lanes.h"
#include "blackjack/table.h"

/* A table's strategies, with hands in place of totals. */
struct rules {
    lanes max_games;
    struct seat_rules seat[MAX_PLAYERS];
};

/* The games that a vector of packs is playing. */
struct game_lanes {
    const uint8_t *values; /* its part of a block's first row */
    int row;               /* of its counts */
    lanes hand[MAX_SEATS], up_card;
    lanes joins_at; /* the first step of the window whose card is for this game */
    lanes ends_at;  /* the first whose card nobody wants, or the number of steps */
    struct limit_lanes limit[MAX_LIMITS][MAX_PLAYERS]; /* against this up card */
};

/* Place 52 holds no card, but a game that needs none there is complete. Any value will do. */
KERNEL_INLINE lanes value_at(const uint8_t *values, int t)
{
    return lanes_load(&values[t < PACK_SIZE ? t * BLOCK_PACKS : 0]);
}

/* Gives each lane's first `kept` rows what its rows from `offset` on hold, in one pass for each bit
 * of the offset, which is less than `offsets`. */
KERNEL_INLINE void shift_rows(lanes rows[], int kept, lanes offset, int offsets)
{
    _Static_assert(2 * MAX_SEATS <= 16, "an offset has four bits");
    UNROLL
    for (int power = 3; power >= 0; power--) {
        const int bit = 1 << power;
        flags moves = flags_has_bit(offset, lanes_of(bit));
        UNROLL
        for (int i = 0; i < 3 * MAX_SEATS; i++)
            if (bit < offsets && i < kept + bit - 1 && i + bit < kept + offsets - 1)
                rows[i] = flags_select(moves, rows[i + bit], rows[i]);
    }
}

/* Deals again in the lanes whose games ended in the window from card `start`. */
KERNEL_INLINE void pick_up(int seats, enum policy policy, struct game_lanes *game, int start)
{
    const int window = 2 * seats;
    const uint8_t *values = game->values;
    const lanes ended_at = game->ends_at;
    flags goes_on = flags_equal(ended_at, lanes_of(window));
    game->joins_at = flags_clear(goes_on, ended_at);

    lanes rows[3 * MAX_SEATS];
    UNROLL
    for (int i = 0; i < window + seats - 1; i++)
        rows[i] =
            card_of(value_at(values, start + i)) + card_of(value_at(values, start + i + seats));
    shift_rows(rows, seats, ended_at, window);
    UNROLL
    for (int seat = 0; seat < seats; seat++)
        game->hand[seat] =
            lanes_opaque(flags_select(goes_on, game->hand[seat], opening_hand(rows[seat])));
    if (policy < LIMITS_BY_UP_CARD)
        return;
    UNROLL
    for (int i = 0; i < window; i++)
        rows[i] = value_at(values, start + i + seats - 1);
    shift_rows(rows, 1, ended_at, window);
    game->up_card = lanes_opaque(flags_select(goes_on, game->up_card, rows[0]));
}

KERNEL_INLINE void find_limits(int players, enum policy policy, const struct rules *rules,
                               struct game_lanes *game)
{
    KEEP_LOOP
    for (int seat = 0; seat < players; seat++) {
        const struct seat_rules *its = &rules->seat[seat];
        if (!its->limits)
            game->limit[0][seat] = its->stick;
        const int limits = policy == ANY_CHART ? its->limits : its->limits > 0;
        KEEP_LOOP
        for (int i = 0; i < limits; i++)
            game->limit[i][seat] = limit_against(&its->by_up_card[i], game->up_card);
    }
}

KERNEL_INLINE flags wants_card(enum policy policy, const struct seat_rules *rules,
                               const struct game_lanes *game, int seat)
{
    const lanes hand = game->hand[seat];
    if (policy == ONE_LIMIT)
        return flags_above(rules->stick.hard, hand);
    if (policy == HARD_AND_SOFT_LIMITS)
        return is_under(hand, &rules->stick);
    flags wants = is_under(hand, &game->limit[0][seat]);
    if (policy == LIMITS_BY_UP_CARD)
        return wants;
    KEEP_LOOP
    for (int i = 1; i < rules->limits; i++)
        wants ^= is_under(hand, &game->limit[i][seat]);
    return wants;
}

/* Returns the card where it is not wanted, and else zero, which changes no later hand. */
KERNEL_INLINE lanes offer_to(lanes *hand, flags wants, lanes card)
{
    *hand = drop_ace(flags_add(wants, *hand, card));
    return flags_clear(wants, card);
}

/* The card goes to the first seat that wants one. */
KERNEL_INLINE void offer_card(int players, enum policy policy, const struct rules *rules,
                              struct game_lanes *game, int start, int step)
{
    lanes card = flags_clear(flags_above(game->joins_at, lanes_of(step)),
                             card_of(value_at(game->values, start + step)));
    lanes any_stands = {0}; /* in its sign */
    UNROLL
    for (int seat = 0; seat < players; seat++) {
        any_stands |= game->hand[seat];
        card =
            offer_to(&game->hand[seat], wants_card(policy, &rules->seat[seat], game, seat), card);
    }
    lanes *dealer = &game->hand[players];
    card = offer_to(dealer, flags_under(dealer_wants(*dealer, any_stands), 0), card);
    /* Once a card is refused, so are all the rest. */
    game->ends_at -= lanes_min_unsigned(card, lanes_of(1));
}

KERNEL_INLINE void count_where(flags where, struct column *column, int row)
{
    /* A masked store would stall the next load. */
    lanes count = lanes_opaque(flags_increment(where, lanes_load(&column->of[row])));
    lanes_store(&column->of[row], count);
}

/* Returns the lanes whose games were scored. */
KERNEL_INLINE flags settle(int players, const struct rules *rules, const struct game_lanes *game,
                           int steps, struct pack_counts *counts)
{
    const int row = game->row;
    flags scored = flags_under(game->ends_at, steps) &
                   flags_above(rules->max_games, lanes_load(&counts->games.of[row]));
    count_where(scored, &counts->games, row);
    UNROLL
    for (int seat = 0; seat < players; seat++) {
        struct seat_counts *its = &counts->seat[seat];
        const struct outcome outcome = outcome_of(game->hand[seat], game->hand[players]);
        count_where(scored & outcome.wins, &its->wins, row);
        count_where(scored & outcome.loses, &its->losses, row);
        count_where(scored & outcome.ties, &its->ties, row);
        count_where(scored & outcome.busts, &its->busts, row);
    }
    return scored;
}

KERNEL_INLINE void log_games(int seats, const struct game_lanes *game, flags scored,
                             struct logged_games *logged, int lane)
{
    lanes_store(&logged->scored[lane], flags_decrement(scored, lanes_of(0)));
    lanes_store(&logged->up_card[lane], game->up_card);
    UNROLL
    for (int seat = 0; seat < seats; seat++)
        lanes_store(&logged->total[seat][lane], value_of(game->hand[seat]));
}

/* As if a game had ended before the first card. */
KERNEL_INLINE void begin(int players, struct game_lanes *game, const uint8_t *values,
                         struct pack_counts *counts, int row)
{
    const lanes zero = {0};
    game->values = values;
    game->row = row;
    game->ends_at = game->up_card = game->hand[players] = zero;
    lanes_store(&counts->games.of[row], zero);
    UNROLL
    for (int seat = 0; seat < players; seat++) {
        game->hand[seat] = zero;
        lanes_store(&counts->seat[seat].wins.of[row], zero);
        lanes_store(&counts->seat[seat].losses.of[row], zero);
        lanes_store(&counts->seat[seat].ties.of[row], zero);
        lanes_store(&counts->seat[seat].busts.of[row], zero);
    }
}

KERNEL_INLINE void count_dealer_wins(int players, struct pack_counts *counts, int row)
{
    lanes wins = {0};
    UNROLL
    for (int seat = 0; seat < players; seat++)
        wins += lanes_load(&counts->seat[seat].losses.of[row]);
    lanes_store(&counts->dealer_wins.of[row], wins);
}

#define FOR_EACH_VECTOR(game)                                                                      \
    KEEP_LOOP for (struct game_lanes * (game) = games; (game) < end; (game)++)

/* Each card waits on the one before, so the vectors take turns at every step. */
KERNEL_INLINE void play_vectors(int players, enum policy policy, const struct rules *rules,
                                const struct block values[], int packs, struct pack_counts *counts,
                                int row)
{
    const int seats = players + 1, window = 2 * seats;
    struct game_lanes games[SPAN_PACKS / LANES], *end = games;
    KEEP_LOOP
    for (int i = 0; i < packs; i += LANES)
        begin(players, end++, (const uint8_t *)&values[i / BLOCK_PACKS] + i % BLOCK_PACKS, counts,
              row + i);
    KEEP_LOOP
    for (int start = window; start <= PACK_SIZE; start += window) {
        const int steps = start + window <= PACK_SIZE ? window : PACK_SIZE + 1 - start;
        FOR_EACH_VECTOR (game) {
            pick_up(seats, policy, game, start - window);
            game->ends_at = lanes_of(steps);
            if (policy >= LIMITS_BY_UP_CARD)
                find_limits(players, policy, rules, game);
        }
        KEEP_LOOP
        for (int step = 0; step < steps; step++) {
            FOR_EACH_VECTOR (game)
                offer_card(players, policy, rules, game, start, step);
        }
        FOR_EACH_VECTOR (game) {
            flags scored = settle(players, rules, game, steps, counts);
            if (policy == ANY_CHART && counts->log)
                log_games(seats, game, scored, &counts->log->window[start / window - 1],
                          game->row - row);
        }
    }
    FOR_EACH_VECTOR (game)
        count_dealer_wins(players, counts, game->row);
}

/* With the table's size a constant, the loops over seats unroll.
 * Each case is a function of its own, because one holding them all is far slower to compile. */
typedef void play_fn(const struct rules *rules, const struct block values[], int packs,
                     struct pack_counts *counts, int row);
#define PLAY(policy, players)                                                                      \
    static void play_##policy##_##players(const struct rules *restrict rules,                      \
                                          const struct block *restrict values, int packs,          \
                                          struct pack_counts *restrict counts, int row)            \
    {                                                                                              \
        play_vectors(players, policy, rules, values, packs, counts, row);                          \
    }
#define PLAY_NAME(policy, players) play_##policy##_##players,
#define EACH_SIZE(make, policy)                                                                    \
    make(policy, 1) make(policy, 2) make(policy, 3) make(policy, 4) make(policy, 5)

EACH_SIZE(PLAY, ONE_LIMIT)
EACH_SIZE(PLAY, HARD_AND_SOFT_LIMITS)
EACH_SIZE(PLAY, LIMITS_BY_UP_CARD)
EACH_SIZE(PLAY, ANY_CHART)

static play_fn *const PLAYS[][MAX_PLAYERS] = {
    [ONE_LIMIT] = {EACH_SIZE(PLAY_NAME, ONE_LIMIT)},
    [HARD_AND_SOFT_LIMITS] = {EACH_SIZE(PLAY_NAME, HARD_AND_SOFT_LIMITS)},
    [LIMITS_BY_UP_CARD] = {EACH_SIZE(PLAY_NAME, LIMITS_BY_UP_CARD)},
    [ANY_CHART] = {EACH_SIZE(PLAY_NAME, ANY_CHART)}};

void KERNEL_BUILD(rf_play_packs)(const struct table *table, const struct block *values, int packs,
                                 struct pack_counts *counts, int row)
{
    if (table->perfect) {
        rf_play_packs_in_turn(table, values, packs, counts, row);
        return;
    }
    if (sticks_alone(table) && !counts->log) {
        KERNEL_BUILD(rf_play_alone)(table, 1, values, packs, counts, row);
        return;
    }
    struct rules rules;
    rules.max_games = lanes_of(table->max_games);
    enum policy policy = counts->log ? ANY_CHART : ONE_LIMIT;
    for (int seat = 0; seat < table->players; seat++) {
        enum policy its = set_rules(&table->strategy[seat], &rules.seat[seat]);
        policy = its > policy ? its : policy;
    }
    if (counts->log)
        counts->log->windows = most_games(table->players);
    PLAYS[policy][table->players - 1](&rules, values, packs, counts, row);
}
