/* The rounds of one studied seat, in lanes. All the shoes that play a round together are dealt as
 * many hands, so each waits among those whose count calls for the same number. */
#pragma once

#include "casino/play/round_lanes.h"
#include "casino/play/turn_lanes.h"

struct attendance {
    struct turn after[GONE][MAX_BUCKETS]; /* by the presence so far, and the bucket */
    struct turn turn[SHOE_LANES];
    uint8_t waits_for[SHOE_LANES]; /* a round of so many hands; 0 after the cut */
    size_t hands, most_hands;      /* in the round that is being played, and in any */
};

/* Turns are looked up, because a branch on the count is hard to predict. */
static void start_attendance(struct attendance *attendance, const struct studied_seat *studied,
                             int buckets)
{
    *attendance = (struct attendance){.most_hands = 1 + (size_t)most_more_hands(studied)};
    for (enum presence before = WATCHING; before < GONE; before++)
        for (int bucket = 0; bucket < buckets - back_counts(studied); bucket++)
            attendance->after[before][bucket] = turn_at(studied, before, bucket, buckets);
}

/* A shoe that has not reached the cut then waits for its next turn. */
KERNEL_INLINE void take_turn(struct table *table, struct attendance *attendance, size_t lane)
{
    const size_t start = table->next[lane], any_bucket = table->sums.buckets > 1 ? ~0U : 0;
    if (__builtin_expect(start >= table->cut, false)) {
        attendance->waits_for[lane] = 0;
        return;
    }
    const struct turn *turn =
        &attendance
             ->after[attendance->turn[lane].presence][bucket_at(table->shoes, start) & any_bucket];
    const size_t hands = turn->hands;
    attendance->turn[lane] = *turn;
    attendance->waits_for[lane] = (uint8_t)hands;
    if (__builtin_expect(!hands, false)) {
        take_departure(&table->sums, &table->plan->seating.studied, lane);
        table->next[lane] = UINT32_MAX; /* past any later cut */
    }
}

/* One bit a shoe. */
static uint32_t waiting_for(const struct attendance *attendance, size_t hands)
{
    uint32_t waiting = 0;
    for (int lane = 0; lane < SHOE_LANES; lane += LANES)
        waiting |=
            (uint32_t)lanes_bits(lanes_load(&attendance->waits_for[lane]) == lanes_of((int)hands))
            << lane;
    return waiting;
}

/* Takes the most shoes that can play together. Returns false if none is waiting. */
static bool seat_next_shoes(struct table *table, struct attendance *attendance)
{
    const struct seating *seating = &table->plan->seating;
    uint32_t most = 0;
    attendance->hands = 1;
    for (size_t hands = 1; hands <= attendance->most_hands; hands++) {
        const uint32_t waiting = waiting_for(attendance, hands);
        if (__builtin_popcount(waiting) > __builtin_popcount(most)) {
            most = waiting;
            attendance->hands = hands;
        }
    }
    const int more = (int)attendance->hands - 1;
    table->players = (size_t)rules_at(seating)->players + (size_t)more;
    for (size_t place = 0; place < table->players; place++)
        table->seats[place] = table->plan->seat[seat_at(seating, more, (int)place)];
    table->playing = (size_t)__builtin_popcount(most);
    for (uint32_t *start = table->start; most; most &= most - 1)
        *start++ = table->next[__builtin_ctz(most)];
    return table->playing > 0;
}

KERNEL_INLINE void settle_for_studied(struct table *table, struct attendance *attendance,
                                      struct form form)
{
    const struct seating *seating = &table->plan->seating;
    const size_t first = form.lone_hands ? 0 : (size_t)seating->studied.seat,
                 end = first + (form.lone_hands ? form.lone_hands : attendance->hands),
                 dealt = end_of_dealt(table);
    int64_t *actions = table->sums.winnings->actions;
    uint32_t counted = 0, drawn = 0;
    for (size_t i = 0, played = table->playing; i < played; i++) {
        const size_t start = table->start[i], lane = start % SHOE_LANES;
        if (__builtin_expect(table->next[lane] >= dealt, false)) {
            struct shoe shoe = rf_shoe_at(table->shoes, (int)lane, (int)(start / NEXT_CARD));
            take_studied_round(&table->sums, seating, &shoe, attendance->turn[lane]);
            take_turn(table, attendance, lane);
            continue;
        }
        const uint32_t staked = (uint32_t)attendance->turn[lane].staked;
        int outcome[MAX_CASINO_PLAYERS];
        int64_t luck[MAX_CASINO_PLAYERS];
        for (size_t place = 0; place < players_at(table, form); place++) {
            const uint32_t counts = staked & -(uint32_t)(place >= first && place < end),
                           ending = ending_at(table, place, lane, &luck[place], counts, form);
            outcome[place] = (uint8_t)ending;
            counted += counts & ending >> 8;
        }
        take_ends(&table->sums, seating, lane, attendance->turn[lane],
                  (struct ends){end - first - 1, outcome, luck}, form);
        drawn += staked & (table->first_drawn[end][lane] - table->first_drawn[first][lane]);
        take_turn(table, attendance, lane);
    }
    table->playing = 0;
    actions[HITS] += drawn / NEXT_CARD;
    take_actions(actions, counted);
}
