/* What a studied seat does in a round, and how a kernel adds that round up. */
#pragma once

#include "casino/play/sums_lanes.h"

struct turn {
    alignas(uint32_t) uint8_t presence;
    uint8_t hands; /* none once it has gone */
    uint8_t row;   /* of its sums */
    int8_t staked; /* all ones, or zero */
};

KERNEL_INLINE struct turn turn_at(const struct studied_seat *studied, enum presence before,
                                  int bucket, int buckets)
{
    const enum presence presence = presence_at(studied, before, bucket);
    const bool plays = presence == PLAYING;
    return (struct turn){(uint8_t)presence,
                         (uint8_t)((presence != GONE) + more_hands_at(studied, presence, bucket)),
                         (uint8_t)(plays ? bucket : buckets - 1), (int8_t)-plays};
}

/* Rounds of time without a stake. */
KERNEL_INLINE void take_time(struct batch_sums *sums, size_t lane, int rounds)
{
    sums->packed_rounds[sums->buckets - 1][lane] += (uint64_t)rounds;
}

static void take_departure(struct batch_sums *sums, const struct studied_seat *studied, size_t lane)
{
    take_time(sums, lane, studied->table_change);
    ++*sums->winnings->departures;
}

/* How a round's places ended. */
struct ends {
    size_t more_hands;
    const int *outcome;
    const int64_t *luck;
};

KERNEL_INLINE void take_ends(struct batch_sums *sums, const struct seating *seating, size_t lane,
                             struct turn turn, struct ends ends, struct form form)
{
    const size_t more = form.lone_hands ? form.lone_hands - 1U : ends.more_hands,
                 first = form.lone_hands ? 0 : (size_t)seating->studied.seat;
    for (int place = 0; !form.lone_hands && sums->winnings->by_seat &&
                        place < rules_at(seating)->players + (int)more;
         place++) {
        const size_t row = sums->buckets + (size_t)seat_at(seating, (int)more, place);
        sums->packed_rounds[row][lane] += sums->packed[ends.outcome[place]];
        if (form.has_luck)
            sums->luck[row][lane] += ends.luck[place];
    }
    int units = 0;
    int64_t luck = 0;
    for (size_t place = first; place <= first + more; place++) {
        sums->outcomes[ends.outcome[place]] -= turn.staked;
        units += units_in(sums->packed[ends.outcome[place]]);
        luck += ends.luck[place];
    }
    sums->packed_rounds[turn.row][lane] +=
        form.lone_hands == 1
            ? (sums->packed[ends.outcome[0]] & (uint64_t)turn.staked) | packed_round(0)
            : packed_round(units & turn.staked);
    if (form.has_luck)
        sums->luck[turn.row][lane] += luck & turn.staked;
}

/* Plays the shoe's next round card by card. */
static void take_studied_round(struct batch_sums *sums, const struct seating *seating,
                               struct shoe *shoe, struct turn turn)
{
    int64_t unstaked[ACTIONS] = {0};
    struct round_record record = {turn.staked ? sums->winnings->actions : unstaked,
                                  .more_hands = turn.hands - 1};
    rf_play_round(seating, shoe, &record);
    take_ends(sums, seating, (size_t)shoe->lane, turn,
              (struct ends){(size_t)record.more_hands, record.outcome, record.luck},
              (struct form){0, seating->seat->guesses != NULL});
}
