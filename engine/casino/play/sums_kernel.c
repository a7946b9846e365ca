/* Adds a batch of shoes' rounds up, and moves their sums into the winnings. */
#include "casino/play/sitting.h"
#include "casino/play/winnings.h"
#include "lanes/lanes.h"

/* There is a line of sums for each bucket, and after those for each seat. */
enum { SUM_LINES = MAX_BUCKETS + MAX_CASINO_PLAYERS };

struct sums {
    const struct seating *seating;
    const struct shoes *shoes;
    const struct winnings *winnings;
    size_t buckets, lines;
    bool has_luck;
    const uint64_t *packed; /* by outcome */
    uint64_t rounds[SUM_LINES][SHOE_LANES];
    int64_t luck[SUM_LINES][SHOE_LANES];
};

/* Where each round is added, among a table's lines. */
KERNEL_INLINE void find_cells(const struct sums *sums, const struct rounds *rounds,
                              uint32_t *restrict cell)
{
    const uint32_t any_bucket = -(uint32_t)(sums->buckets > 1);
    for (int row = 0; row < BLOCK_ROUNDS; row++)
        cell[row] =
            (rounds->bucket[row] & any_bucket) * SHOE_LANES + rounds->start[row] % SHOE_LANES;
}

static void add_actions(const struct winnings *winnings, const struct rounds *rounds, int spot)
{
    ending sum = 0;
    for (int row = 0; row < rounds->count; row++)
        sum += rounds->ending[spot][row];
    for (enum action action = 0; action < ACTIONS; action++)
        winnings->actions[action] += times_taken(sum, action);
}

/* Each of the spot's hands counts as a round. `outcomes` may be NULL. */
KERNEL_INLINE void add_hands(struct sums *sums, const struct rounds *rounds, int spot,
                             const uint32_t *restrict cell, int64_t *restrict outcomes)
{
    const uint64_t *restrict packed = sums->packed;
    uint64_t *restrict sum = (uint64_t *)sums->rounds;
#pragma GCC unroll 4
    for (size_t row = 0, count = (size_t)rounds->count; row < count; row++) {
        const size_t outcome = outcome_of(rounds->ending[spot][row]);
        if (outcomes)
            outcomes[outcome]++;
        sum[cell[row]] += packed[outcome];
    }
}

KERNEL_INLINE void add_luck(struct sums *sums, const struct rounds *rounds, int spot,
                            const uint32_t *restrict cell)
{
    int64_t *restrict sum = (int64_t *)sums->luck;
#pragma GCC unroll 4
    for (size_t row = 0, count = sums->has_luck ? (size_t)rounds->count : 0; row < count; row++)
        sum[cell[row]] += rounds->luck[spot][row];
}

/* The studied seat's hands make one round. */
static void add_spread(struct sums *sums, const struct rounds *rounds,
                       const uint32_t *restrict cell)
{
    const int first = sums->seating->studied.seat;
    int units[BLOCK_ROUNDS] = {0};
    for (int spot = first; spot <= first + rounds->more_hands; spot++) {
        for (int row = 0, count = rounds->count; row < count; row++) {
            const size_t outcome = outcome_of(rounds->ending[spot][row]);
            sums->winnings->outcomes[outcome]++;
            units[row] += units_in(sums->packed[outcome]);
        }
    }
    for (int row = 0, count = rounds->count; row < count; row++)
        ((uint64_t *)sums->rounds)[cell[row]] += packed_round(units[row]);
}

static void add_to_seats(struct sums *sums, const struct rounds *rounds, int spots)
{
    for (int spot = 0; spot < spots; spot++) {
        const uint32_t line =
            (uint32_t)sums->buckets + (uint32_t)seat_at(sums->seating, rounds->more_hands, spot);
        uint32_t cell[BLOCK_ROUNDS];
        for (int row = 0; row < BLOCK_ROUNDS; row++)
            cell[row] = line * SHOE_LANES + rounds->start[row] % SHOE_LANES;
        add_hands(sums, rounds, spot, cell, NULL);
        add_luck(sums, rounds, spot, cell);
    }
}

/* Rounds of time without a stake. */
static void add_time(struct sums *sums, const struct rounds *rounds, int time)
{
    for (int row = 0; row < rounds->count; row++)
        sums->rounds[sums->buckets - 1][lane_of(rounds->start[row])] += (uint64_t)time;
}

static void add_block(struct sums *sums, const struct rounds *rounds)
{
    const struct seating *seating = sums->seating;
    const struct winnings *winnings = sums->winnings;
    const int spots = rules_at(seating)->players + rounds->more_hands,
              first = seating->studied.seat,
              end = seating->has_studied ? first + 1 + rounds->more_hands : spots;
    if (rounds->presence == GONE)
        *winnings->departures += rounds->count;
    else if (winnings->by_seat)
        add_to_seats(sums, rounds, spots);
    if (rounds->presence != PLAYING) {
        add_time(sums, rounds, rounds->presence == GONE ? seating->studied.table_change : 1);
        return;
    }
    uint32_t cell[BLOCK_ROUNDS];
    find_cells(sums, rounds, cell);
    if (rounds->more_hands)
        add_spread(sums, rounds, cell);
    for (int spot = first; spot < end; spot++) {
        if (!rounds->more_hands)
            add_hands(sums, rounds, spot, cell, winnings->outcomes);
        add_luck(sums, rounds, spot, cell);
        add_actions(winnings, rounds, spot);
    }
}

/* For one seat, in each shoe. */
static void find_drift(const struct drift *drift, const struct shoes *shoes, int count,
                       int64_t luck[SHOE_LANES])
{
    for (int lane = 0; lane < count; lane += LANES / 2) {
        lanes16 reach[TEN] = {0};
        int all = 0;
        for (int t = 0; drift->reach[t]; t++) {
            const lanes16 card = (lanes16)lanes_load(&shoes->value[t][lane]);
            UNROLL
            for (uint32_t value = ACE; value < TEN; value++)
                reach[value] += (lanes16)(card == lanes16_of(value)) & lanes16_of(drift->reach[t]);
            all += drift->reach[t];
        }
        for (int i = 0; all && i < LANES / 2 && lane + i < count; i++)
            for (int value = ACE; value < TEN; value++)
                luck[lane + i] +=
                    (int64_t)drift->effect[value] * (drift->ranks * reach[value][i] - all);
    }
}

/* Returns the squares. */
KERNEL_INLINE int64_t unpack(const uint64_t *restrict sums, int16_t *restrict rounds,
                             int16_t *restrict units)
{
    uint64_t squares = 0;
    KEEP_LOOP
    for (int lane = 0; lane < SHOE_LANES; lane++) {
        rounds[lane] = (int16_t)sums[lane];
        units[lane] = (int16_t)(sums[lane] >> 16);
        squares += (sums[lane] + (UINT64_C(1) << 31)) >> 32;
    }
    return (int64_t)squares;
}

/* `plan` has the cut that was played to, on which the drift depends. */
static void move_into_winnings(const struct sums *sums, const struct table_plan *plan, int count)
{
    const struct winnings *winnings = sums->winnings;
    const struct seating *seating = sums->seating;
    const bool has_luck = sums->has_luck;
    int64_t dither[SHOE_LANES], drift[SHOE_LANES] = {0};
    for (uint64_t lane = 0; has_luck && lane < SHOE_LANES; lane++)
        dither[lane] = dither_of(sums->shoes->seed, sums->shoes->first + lane);
    if (has_luck && sums->buckets == 1)
        find_drift(&plan->guesses[seating->studied.seat]->drift, sums->shoes, count, drift);
    for (size_t line = 0; line < sums->lines; line++) {
        const bool is_bucket = line < sums->buckets;
        const int64_t seats = is_bucket && !seating->has_studied ? rules_at(seating)->players : 1;
        struct wide_column *column =
            is_bucket ? &winnings->column[line * (size_t)winnings->variables]
                      : &winnings->by_seat[(line - sums->buckets) * (size_t)winnings->variables];
        const int64_t squares = unpack(sums->rounds[line], &column[ROUNDS].of[winnings->first],
                                       &column[UNITS].of[winnings->first]);
        if (is_bucket)
            winnings->squares[line] += squares;
        if (!has_luck)
            continue;
        int16_t *luck = &column[LUCK].of[winnings->first];
        KEEP_LOOP
        for (int lane = 0; lane < SHOE_LANES; lane++)
            luck[lane] = (int16_t)rounded_luck(sums->luck[line][lane] + seats * drift[lane],
                                               LUCK_PARTS, MOST_LUCK, dither[lane]);
    }
}

void KERNEL_BUILD(rf_play_shoes)(const struct table_plan *plan, struct shoes *shoes, int count,
                                 const struct winnings *winnings)
{
    struct sitting sitting; /* both are too large to clear */
    struct sums sums;
    sums.seating = &plan->seating;
    sums.shoes = shoes;
    sums.has_luck = winnings->variables > LUCK;
    sums.packed = plan->packed;
    sums.buckets = (size_t)winnings->buckets;
    sums.lines = sums.buckets + (winnings->by_seat ? (size_t)rules_at(sums.seating)->players : 0);
    memset(sums.rounds, 0, sums.lines * sizeof *sums.rounds);
    memset(sums.luck, 0, sums.has_luck * sums.lines * sizeof *sums.luck);
    rf_sit_down(&sitting, plan, shoes, count, NULL);
    do {
        const struct table_plan *to_cut = winnings->earlier ? winnings->earlier : plan;
        sums.winnings = winnings;
        rf_set_cut(&sitting, rules_at(&to_cut->seating));
        for (const struct rounds *rounds; (rounds = rf_next_rounds(&sitting));)
            add_block(&sums, rounds);
        move_into_winnings(&sums, to_cut, count);
    } while (winnings++->earlier);
}
