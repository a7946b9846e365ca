/* The log of events that the automaton keeps for a batch of shoes, and its move into their sums. */
#pragma once

#include "casino/play/automaton.h"
#include "casino/play/turn_lanes.h"

enum {
    WORD_BYTES = 64, /* that have a bit each in one word */
    ROWS_A_WORD = WORD_BYTES / SHOE_LANES,
    STEPS_A_WORD = WORD_BYTES / sizeof(uint32_t),
    EVENT_LANES = LANES < SHOE_LANES ? LANES : SHOE_LANES,
};

/* A row of the log, or as much of one as a vector holds. A shoe has too few cards for any count of
 * these to pass 255. */
typedef uint8_t events __attribute__((vector_size(EVENT_LANES)));

KERNEL_INLINE events events_at(const uint8_t *bytes)
{
    events loaded;
    memcpy(&loaded, bytes, sizeof loaded);
    return loaded;
}

struct sitting {
    alignas(WORD_BYTES) uint16_t next[SHOE_LANES]; /* where a finished lane's next round begins */
    alignas(WORD_BYTES) uint8_t log[MAX_SHOE + ROWS_A_WORD][SHOE_LANES];

    /* Only if it has turns. */
    events enters_from, leaves_below, spreads_from; /* buckets, in every lane */
    events staked[SHOE_LANES / EVENT_LANES];        /* all ones, once it has entered */
    events watched[SHOE_LANES / EVENT_LANES];       /* rounds since the last cut */

    const struct automaton *automaton;
    const struct seating *seating;
    struct shoes *shoes;
    struct batch_sums sums;
    int from, cut;  /* the cut that has been played to, or 0, and the next */
    int cards;      /* that it took from there for every lane to finish */
    bool has_turns; /* the seat back-counts, or plays several hands */
};

/* One bit for each of 64 bytes: whether it has any of these. */
KERNEL_INLINE uint64_t bytes_with(const void *bytes, int wanted)
{
    uint64_t bits = 0;
    UNROLL
    for (int at = 0; at < WORD_BYTES; at += LANES) {
        lanes its = lanes_load((const char *)bytes + at);
        bits |= lanes_bits(wanted == SLOW_PATH ? its < lanes_of(0)
                                               : (its & lanes_of(wanted)) > lanes_of(0))
                << at;
    }
    return bits;
}

struct event_counts {
    events ending[RESULT_BITS + 1], hits, doubles, stands;
};

KERNEL_INLINE struct event_counts count_events(const struct sitting *sitting, int lane)
{
    struct event_counts counts = {0};
    for (int t = 0; t < sitting->cards; t++) {
        events its = events_at(&sitting->log[t][lane]);
        UNROLL
        for (int ending = 1; ending <= RESULT_BITS; ending++)
            counts.ending[ending] -= (events)((its & RESULT_BITS) == (uint8_t)ending);
        counts.hits -= (events)((its & DID_HIT) == DID_HIT);
        counts.doubles -= (events)((its & DID_DOUBLE) == DID_DOUBLE);
        counts.stands -= (events)((its & DID_STAND) == DID_STAND);
    }
    return counts;
}

KERNEL_INLINE int sum_of(events counts)
{
    uint8_t each[EVENT_LANES];
    int sum = 0;
    memcpy(each, &counts, sizeof each);
    for (int lane = 0; lane < EVENT_LANES; lane++)
        sum += each[lane];
    return sum;
}

KERNEL_INLINE void take_flat(uint64_t *restrict packed_rounds, events counts, uint64_t packed)
{
    uint8_t each[EVENT_LANES];
    memcpy(each, &counts, sizeof each);
    KEEP_LOOP
    for (int lane = 0; lane < EVENT_LANES; lane++)
        packed_rounds[lane] += each[lane] * packed;
}

/* Each round goes under the count that stood when it began. */
static void take_by_count(struct sitting *sitting)
{
    uint64_t packed[RESULT_BITS + 1] = {0}, (*sums)[SHOE_LANES] = sitting->sums.packed_rounds;
    for (int ending = 1; ending <= RESULT_BITS; ending++)
        packed[ending] = sitting->sums.packed[PLAIN_RESULTS[ending]];
    events began[SHOE_LANES / EVENT_LANES] = {0};
    for (int start = 0; start < sitting->cards; start += ROWS_A_WORD) {
        events bucket[WORD_BYTES / EVENT_LANES];
        UNROLL
        for (int at = 0; at < WORD_BYTES; at += EVENT_LANES) {
            int t = start + at / SHOE_LANES, lane = at % SHOE_LANES;
            events begins = (events)((events_at(&sitting->log[t][lane]) & BEGINS) == BEGINS);
            events before = events_at(&sitting->shoes->bucket[sitting->from + t][lane]),
                   *its = &began[lane / EVENT_LANES];
            bucket[at / EVENT_LANES] = *its = (before & begins) | (*its & ~begins);
        }
        const uint8_t *log = (const uint8_t *)sitting->log + (size_t)start * SHOE_LANES;
        for (uint64_t rounds = bytes_with(log, RESULT_BITS); rounds; rounds &= rounds - 1) {
            size_t at = (size_t)__builtin_ctzll(rounds);
            sums[((const uint8_t *)bucket)[at]][at % SHOE_LANES] += packed[log[at] & RESULT_BITS];
        }
    }
}

static void take_events(struct sitting *sitting, int lane)
{
    const struct winnings *winnings = sitting->sums.winnings;
    const struct event_counts seen = count_events(sitting, lane);
    for (int ending = 1; ending <= RESULT_BITS; ending++) {
        int result = PLAIN_RESULTS[ending], all = sum_of(seen.ending[ending]);
        winnings->outcomes[result] += all;
        winnings->actions[SURRENDERS] += result == SURRENDER_RESULT ? all : 0;
        if (!sitting->shoes->system)
            take_flat(&sitting->sums.packed_rounds[0][lane], seen.ending[ending],
                      sitting->sums.packed[result]);
    }
    winnings->actions[HITS] += sum_of(seen.hits);
    winnings->actions[DOUBLES] += sum_of(seen.doubles);
    winnings->actions[STANDS] += sum_of(seen.stands);
}

static void take_watched(struct sitting *sitting)
{
    for (size_t lane = 0; lane < SHOE_LANES; lane++)
        take_time(&sitting->sums, lane, ((const uint8_t *)sitting->watched)[lane]);
    memset(sitting->watched, 0, sizeof sitting->watched);
}
