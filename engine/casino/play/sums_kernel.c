/* Adds a batch of shoes' rounds up, and moves their sums into the winnings. */
#include "casino/play/sitting.h"
#include "casino/play/winnings.h"
#include "lanes/lanes.h"

/* There is a line of sums for each bucket, and after those for each seat. */
enum { SUM_LINES = MAX_BUCKETS + MAX_CASINO_PLAYERS };

/* Neighbouring rounds have their outcomes counted apart, so that they need not wait for each other.
 */
enum { TALLIES = 4 };

struct sums {
    const struct seating *seating;
    const struct shoes *shoes;
    const struct winnings *winnings;
    size_t buckets, lines;
    bool has_luck;
    const uint64_t *packed; /* by outcome */
    uint64_t rounds[SUM_LINES][SHOE_LANES];
    uint32_t outcomes[TALLIES][MOST_OUTCOMES + 1];
    int64_t luck[SUM_LINES][SHOE_LANES];
};

/* A spot's rounds, as they count. */
struct counted {
    uint32_t cell[BLOCK_ROUNDS]; /* among the lines of sums */
    uint32_t outcome[BLOCK_ROUNDS];
    int32_t luck[BLOCK_ROUNDS];
};

KERNEL_INLINE void add_luck(struct sums *restrict sums, const struct rounds *rounds,
                            const struct counted *its)
{
    if (sums->has_luck)
        EACH_ROUND (row, rounds)
            ((int64_t *)sums->luck)[its->cell[row]] += its->luck[row];
}

/* Each hand is a round. */
KERNEL_INLINE void add_hands(struct sums *restrict sums, const struct rounds *rounds,
                             const struct counted *its)
{
    const uint64_t *restrict packed = sums->packed;
    EACH_ROUND (row, rounds)
        ((uint64_t *)sums->rounds)[its->cell[row]] += packed[its->outcome[row]];
}

static void add_to_seat(struct sums *sums, const struct rounds *rounds, int spot)
{
    const uint32_t line =
        (uint32_t)sums->buckets + (uint32_t)seat_at(sums->seating, rounds->more_hands, spot);
    struct counted its;
    for (int row = 0; row < BLOCK_ROUNDS; row++) {
        its.cell[row] = line * SHOE_LANES + rounds->start[row] % SHOE_LANES;
        its.outcome[row] = (uint32_t)outcome_of(rounds->ending[spot][row]);
        its.luck[row] = rounds->luck[spot][row];
    }
    add_hands(sums, rounds, &its);
    add_luck(sums, rounds, &its);
}

/* Counts the outcomes and actions of the hands that are staked. The others are time that wins
 * nothing. */
KERNEL_INLINE void count_staked(struct sums *restrict sums, const struct rounds *rounds, int spot,
                                struct counted *restrict its)
{
    const uint32_t last = (uint32_t)sums->buckets - 1, count = (uint32_t)rounds->count;
    ending actions = 0;
    for (uint32_t row = 0; row < BLOCK_ROUNDS; row++) {
        const uint32_t staked = -(uint32_t)((rounds->presence[row] == PLAYING) & (row < count)),
                       bucket = rounds->bucket[row] | ~staked;
        its->cell[row] =
            (bucket < last ? bucket : last) * SHOE_LANES + rounds->start[row] % SHOE_LANES;
        its->outcome[row] =
            ((uint32_t)outcome_of(rounds->ending[spot][row]) & staked) | (UNSTAKED & ~staked);
        its->luck[row] = rounds->luck[spot][row] & (int32_t)staked;
        actions += rounds->ending[spot][row] & (ending)(int32_t)staked;
    }
    for (enum action action = 0; action < ACTIONS; action++)
        sums->winnings->actions[action] += times_taken(actions, action);
    for (size_t row = 0; row < count; row += TALLIES) {
        UNROLL
        for (size_t i = 0; i < TALLIES; i++)
            sums->outcomes[i][its->outcome[row + i]]++;
    }
}

static void add_block(struct sums *sums, const struct rounds *rounds)
{
    const struct seating *seating = sums->seating;
    const int spots = rules_at(seating)->players + rounds->more_hands,
              first = seating->studied.seat,
              end = seating->has_studied ? first + 1 + rounds->more_hands : spots;
    if (rounds->has_left) {
        *sums->winnings->departures += rounds->count;
        for (int row = 0; row < rounds->count; row++)
            sums->rounds[sums->buckets - 1][lane_of(rounds->start[row])] +=
                (uint64_t)seating->studied.table_change;
        return;
    }
    if (sums->winnings->side.plan)
        rf_add_side_bets(&sums->winnings->side, seating, sums->shoes, rounds,
                         sums->winnings->first);
    for (int spot = 0; sums->winnings->by_seat && spot < spots; spot++)
        add_to_seat(sums, rounds, spot);
    struct counted its;
    int units[BLOCK_ROUNDS];
    for (int spot = first; spot < end; spot++) {
        count_staked(sums, rounds, spot, &its);
        add_luck(sums, rounds, &its);
        if (!rounds->more_hands) {
            add_hands(sums, rounds, &its);
            continue;
        }
        /* The studied seat's hands make one round. */
        for (int row = 0; row < rounds->count; row++) {
            units[row] = (spot > first ? units[row] : 0) + units_in(sums->packed[its.outcome[row]]);
            if (spot == end - 1)
                ((uint64_t *)sums->rounds)[its.cell[row]] += packed_round(units[row]);
        }
    }
}

/* For one seat, in each shoe. */
static void find_drift(const struct drift *drift, const struct shoes *shoes, int count,
                       int64_t luck[SHOE_LANES])
{
    uint16_t reach[TEN][SHOE_LANES] = {0};
    int all = 0;
    for (int t = 0; drift->reach[t]; t++)
        all += drift->reach[t];
    for (int lane = 0; all && lane < count; lane += LANES) {
        for (int half = 0; half < 2; half++) {
            lanes16 sum[TEN] = {0};
            for (int t = 0; drift->reach[t]; t++) {
                const lanes16 both = (lanes16)lanes_load(&shoes->value[t][lane]),
                              card = half ? both >> 8 : both & 0xFF;
                UNROLL
                for (uint32_t value = ACE; value < TEN; value++)
                    sum[value] +=
                        (lanes16)(card == lanes16_of(value)) & lanes16_of(drift->reach[t]);
            }
            for (int value = ACE; value < TEN; value++)
                lanes_store(&reach[value][lane + half * LANES / 2], (lanes)sum[value]);
        }
    }
    /* A vector's even lanes came first. */
    for (int lane = 0; all && lane < count; lane++) {
        const int at = lane / LANES * LANES + lane % 2 * LANES / 2 + lane % LANES / 2;
        for (int value = ACE; value < TEN; value++)
            luck[lane] += (int64_t)drift->effect[value] * (drift->ranks * reach[value][at] - all);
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
    for (int outcome = 0, outcomes = outcomes_of(rules_at(seating)); outcome < outcomes; outcome++)
        for (int i = 0; i < TALLIES; i++)
            winnings->outcomes[outcome] += sums->outcomes[i][outcome];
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
        memset(sums.outcomes, 0, sizeof sums.outcomes);
        rf_set_cut(&sitting, rules_at(&to_cut->seating));
        for (const struct rounds *rounds; (rounds = rf_next_rounds(&sitting));)
            add_block(&sums, rounds);
        move_into_winnings(&sums, to_cut, count);
    } while (winnings++->earlier);
}
