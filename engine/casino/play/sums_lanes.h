/* A batch of shoes' sums while a kernel adds to them, and their move into the winnings. */
#pragma once

#include "casino/play/table.h"
#include "lanes/lanes.h"

/* What is known when the kernel is compiled. */
struct form {
    uint8_t lone_hands; /* that the only seat plays; 0 fits any table */
    bool has_luck;
};

/* There is a row for each bucket, and after those for each seat. */
enum { SUM_ROWS = MAX_BUCKETS + MAX_CASINO_PLAYERS };

struct batch_sums {
    const struct winnings *winnings;
    size_t buckets, rows;
    int64_t *outcomes;
    const uint64_t *packed;

    uint64_t packed_rounds[SUM_ROWS][SHOE_LANES];
    int64_t luck[SUM_ROWS][SHOE_LANES];
};

KERNEL_INLINE void start_sums(struct batch_sums *sums, const struct winnings *winnings,
                              const struct moves *moves)
{
    sums->packed = moves->packed;
    sums->buckets = (size_t)winnings->buckets;
    sums->rows = sums->buckets + (winnings->by_seat ? (size_t)moves->strategy.rules->players : 0);
    memset(sums->packed_rounds, 0, sums->rows * sizeof *sums->packed_rounds);
    if (winnings->variables > LUCK)
        memset(sums->luck, 0, sums->rows * sizeof *sums->luck);
}

/* Turns to the winnings of the next cut, and returns the strategy that has it. */
KERNEL_INLINE const struct casino_strategy *
turn_to(struct batch_sums *sums, const struct winnings *winnings, const struct moves *moves)
{
    sums->winnings = winnings;
    sums->outcomes = winnings->outcomes;
    return winnings->earlier ? winnings->earlier : &moves->strategy;
}

KERNEL_INLINE void take_outcome(struct batch_sums *sums, size_t lane, size_t seat, size_t bucket,
                                size_t outcome, bool by_seat)
{
    const uint64_t packed = sums->packed[outcome];
    sums->outcomes[outcome]++;
    sums->packed_rounds[bucket][lane] += packed;
    if (by_seat)
        sums->packed_rounds[sums->buckets + seat][lane] += packed;
}

KERNEL_INLINE void take_luck(struct batch_sums *sums, size_t lane, size_t seat, size_t bucket,
                             int64_t luck, bool by_seat)
{
    sums->luck[bucket][lane] += luck;
    if (by_seat)
        sums->luck[sums->buckets + seat][lane] += luck;
}

/* Plays the shoe's next round card by card. */
static void take_round(struct batch_sums *sums, const struct seating *seating, struct shoe *shoe)
{
    const struct casino_strategy *strategy = seating->seat;
    const size_t lane = (size_t)shoe->lane,
                 bucket = sums->buckets > 1 ? shoe->shoes->bucket[shoe->next][lane] : 0;
    struct round_record record = {.actions = sums->winnings->actions};
    rf_play_round(seating, shoe, &record);
    for (size_t seat = 0; seat < (size_t)strategy->rules->players; seat++) {
        take_outcome(sums, lane, seat, bucket, (size_t)record.outcome[seat],
                     sums->winnings->by_seat);
        if (strategy->guesses)
            take_luck(sums, lane, seat, bucket, record.luck[seat], sums->winnings->by_seat);
    }
}

/* From a sum of endings without their outcomes. The cards of doubles are taken off the hits. */
KERNEL_INLINE void take_actions(int64_t actions[ACTIONS], uint32_t counted)
{
    actions[STANDS] += (uint8_t)counted;
    actions[DOUBLES] += (uint8_t)(counted >> 8);
    actions[HITS] -= (uint8_t)(counted >> 8);
    actions[SURRENDERS] += counted >> 16;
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

KERNEL_INLINE void finish_sums(const struct batch_sums *sums, const struct shoes *shoes)
{
    const struct winnings *winnings = sums->winnings;
    int64_t dither[SHOE_LANES] = {0};
    for (uint64_t lane = 0; winnings->variables > LUCK && lane < SHOE_LANES; lane++)
        dither[lane] = dither_of(shoes->seed, shoes->first + lane);
    for (size_t row = 0; row < sums->rows; row++) {
        const bool is_bucket = row < sums->buckets;
        struct wide_column *column =
            is_bucket ? &winnings->column[row * (size_t)winnings->variables]
                      : &winnings->by_seat[(row - sums->buckets) * (size_t)winnings->variables];
        const int64_t squares =
            unpack(sums->packed_rounds[row], &column[ROUNDS].of[winnings->first],
                   &column[UNITS].of[winnings->first]);
        if (is_bucket)
            winnings->squares[row] += squares;
        if (winnings->variables <= LUCK)
            continue;
        int16_t *luck = &column[LUCK].of[winnings->first];
        KEEP_LOOP
        for (int lane = 0; lane < SHOE_LANES; lane++)
            luck[lane] =
                (int16_t)rounded_luck(sums->luck[row][lane], LUCK_PARTS, MOST_LUCK, dither[lane]);
    }
}
