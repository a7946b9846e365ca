/* Runs the table of states over several shoes at once, so that their look-ups overlap. */
#include "casino/play/log_lanes.h"

static void start_turns(struct sitting *sitting, const struct studied_seat *studied)
{
    sitting->enters_from = (events){0} + (uint8_t)studied->enters_from;
    sitting->leaves_below = (events){0} + (uint8_t)studied->leaves_below;
    sitting->spreads_from = (events){0} + (uint8_t)spreads_from(studied);
    memset(sitting->staked, 0, sizeof sitting->staked);
    memset(sitting->watched, 0, sizeof sitting->watched);
}

static void play_turn(struct sitting *sitting, struct shoe *shoe)
{
    const struct studied_seat *studied = &sitting->seating->studied;
    const struct turn turn =
        turn_at(studied, ((const uint8_t *)sitting->staked)[shoe->lane] ? PLAYING : WATCHING,
                shoe->shoes->bucket[shoe->next][shoe->lane], (int)sitting->sums.buckets);
    if (turn.hands) {
        take_studied_round(&sitting->sums, sitting->seating, shoe, turn);
        return;
    }
    take_departure(&sitting->sums, studied, (size_t)shoe->lane);
    shoe->next = MAX_SHOE; /* past any later cut */
}

/* The lane has just seen card `t` of a round that began at `start`. Returns the step to take
 * instead. */
static uint32_t play_card_by_card(struct sitting *sitting, int lane, int start, int t)
{
    struct shoe shoe = {sitting->shoes, lane, .next = start};
    if (sitting->has_turns)
        play_turn(sitting, &shoe);
    else
        take_round(&sitting->sums, sitting->seating, &shoe);
    sitting->next[lane] = (uint16_t)shoe.next;
    return (uint32_t)(shoe.next >= sitting->cut ? FINISHED : RESTING + shoe.next - t - 1) * TEN
           << 16;
}

KERNEL_INLINE uint32_t take_slow_path(struct sitting *sitting, uint32_t step, int lane, int t)
{
    const struct shoes *shoes = sitting->shoes;
    const int peeks = sitting->automaton->strategy.rules->peeks;
    if (step != CARD_BY_CARD) {
        int unseen = shoes->size - t - 1 + peeks;
        struct exact_count count = exact_count(shoes->system, shoes->running[t + 1][lane], unseen);
        do {
            const struct step_fork *fork = &sitting->automaton->fork[step >> 16];
            step = fork->step[2 * count.over - fork->offset >= fork->edge * count.under];
        } while (step & SLOW_PATH && step != CARD_BY_CARD);
    }
    /* Only the last card of the deal leads there. */
    return step == CARD_BY_CARD ? play_card_by_card(sitting, lane, t - 2 - peeks, t) : step;
}

/* Looks every lane's step up, and notes its events and where it leads. Returns a bit for each
 * slow path, as lane_of_bit reads them. */
KERNEL_INLINE uint64_t step_lanes(const uint32_t *restrict steps, const uint16_t *restrict values,
                                  uint32_t *restrict step, uint16_t *restrict at,
                                  uint8_t *restrict log)
{
    UNROLL
    for (int lane = 0; lane < SHOE_LANES; lane++)
        step[lane] = steps[at[lane]];
#pragma GCC unroll 1
    for (int lane = 0; lane < SHOE_LANES; lane++) {
        at[lane] = (uint16_t)((step[lane] >> 16) + values[lane]);
        log[lane] = (uint8_t)step[lane];
    }
    uint64_t slow_lanes = 0;
    UNROLL
    for (size_t word = 0; word < SHOE_LANES / STEPS_A_WORD; word++)
        slow_lanes |= (bytes_with(&step[word * STEPS_A_WORD], SLOW_PATH) & 0x1111111111111111)
                      << word;
    return slow_lanes;
}

/* Only one byte in four of the steps holds events, so their words are interleaved. */
KERNEL_INLINE size_t lane_of_bit(size_t bit)
{
    return bit / sizeof(uint32_t) + bit % sizeof(uint32_t) * STEPS_A_WORD;
}

KERNEL_INLINE uint16_t select16(bool condition, uint32_t a, uint32_t b)
{
    return (uint16_t)(b ^ ((a ^ b) & -(uint32_t)condition));
}

/* No state knows how many cards a hand has, so each lane counts its hits in a row. `ups` are the up
 * cards of hands that have no hole card; with one, the up card makes no difference. */
KERNEL_INLINE void take_charlies(const uint32_t charlie[TEN + 1], uint16_t needed,
                                 const uint16_t *restrict ups, const uint16_t *restrict values,
                                 uint16_t *restrict hits, uint16_t *restrict at,
                                 uint8_t *restrict log)
{
    const uint32_t ace = charlie[ACE], ten = charlie[TEN], other = charlie[ACE + 1];
#pragma GCC unroll 1
    for (int lane = 0; lane < SHOE_LANES; lane++) {
        const uint16_t seen = log[lane], up = ups[lane],
                       state = select16(up == ACE, ace >> 16,
                                        select16(up == TEN, ten >> 16, other >> 16)),
                       event = select16(up == ACE, ace, select16(up == TEN, ten, other));
        const bool has_bust = ((seen & RESULT_BITS) != 0) & !(seen & DID_STAND);
        hits[lane] = select16(seen & DID_HIT, hits[lane] + 1U, 0);
        const bool wins = (hits[lane] == needed) & !has_bust;
        at[lane] = select16(wins, state + values[lane], at[lane]);
        log[lane] = (uint8_t)select16(wins, event, seen);
    }
}

/* A round that is watched leaves only its time. One that begins with card `t` and calls for other
 * than one hand is played card by card. */
KERNEL_INLINE void take_turns(struct sitting *sitting, int t, uint16_t at[SHOE_LANES])
{
    const struct shoes *shoes = sitting->shoes;
    events is_slow[WORD_BYTES / EVENT_LANES] = {0};
    UNROLL
    for (size_t part = 0; part < SHOE_LANES / EVENT_LANES; part++) {
        uint8_t *log = &sitting->log[t - sitting->from][part * EVENT_LANES];
        events seen = events_at(log);
        const events bucket = events_at(&shoes->bucket[t][part * EVENT_LANES]),
                     begins = (events)((seen & BEGINS) == BEGINS),
                     staked = sitting->staked[part] |=
                     begins & (events)(bucket >= sitting->enters_from);
        is_slow[part] = begins & ((events)(bucket < sitting->leaves_below) |
                                  (staked & (events)(bucket >= sitting->spreads_from)));
        sitting->watched[part] -= (events)((seen & ~staked & RESULT_BITS) != 0);
        seen &= staked;
        memcpy(log, &seen, sizeof seen);
    }
    for (uint64_t slow_lanes = bytes_with(is_slow, SLOW_PATH); slow_lanes;
         slow_lanes &= slow_lanes - 1) {
        const int lane = __builtin_ctzll(slow_lanes);
        at[lane] =
            (uint16_t)((play_card_by_card(sitting, lane, t, t) >> 16) + shoes->value[t + 1][lane]);
    }
}

/* A lane is `at` its state's row of the table, plus its next card. */
static void take_steps(struct sitting *sitting)
{
    const uint32_t *const steps = sitting->automaton->step;
    const int from = sitting->from, cut = sitting->cut,
              charlie = sitting->automaton->strategy.rules->charlie;
    struct shoes *shoes = sitting->shoes;
    alignas(LANES) uint32_t step[SHOE_LANES];
    alignas(LANES) uint16_t at[SHOE_LANES], hits[SHOE_LANES] = {0};
    if (shoes->dealt <= cut)
        rf_deal_to(shoes, cut + 1);
    for (int lane = 0; lane < SHOE_LANES; lane++) {
        const uint16_t next = sitting->next[lane], waits = (uint16_t)(RESTING + next - from);
        at[lane] = (uint16_t)(TEN * (next < cut ? waits : FINISHED) + shoes->value[from][lane]);
    }

    int t = from;
    for (uint16_t is_playing = 1; is_playing; t++) {
        if (t + 1 >= shoes->dealt && shoes->dealt < shoes->size)
            rf_deal_to(shoes, t + 2);
        const uint16_t *values = shoes->value[t + 1];
        uint8_t *log = sitting->log[t - from];
        __asm__("" : "+m"(at)); /* a lane is read from memory sooner than from a vector */
        for (uint64_t slow_lanes = step_lanes(steps, values, step, at, log); slow_lanes;
             slow_lanes &= slow_lanes - 1) {
            size_t lane = lane_of_bit((size_t)__builtin_ctzll(slow_lanes));
            uint32_t taken = take_slow_path(sitting, step[lane], (int)lane, t);
            at[lane] = (uint16_t)((taken >> 16) + values[lane]);
            log[lane] = (uint8_t)taken;
        }
        if (charlie)
            take_charlies(sitting->automaton->charlie, (uint16_t)(charlie - 2),
                          shoes->value[t < charlie ? 0 : t + 1 - charlie], values, hits, at, log);
        if (sitting->has_turns)
            take_turns(sitting, t, at);
        if (t + 1 < cut)
            continue;
        is_playing = 0;
#pragma GCC unroll 1
        for (int lane = 0; lane < SHOE_LANES; lane++) {
            uint16_t state = (uint16_t)(at[lane] - values[lane]);
            sitting->next[lane] = state == TEN * RESTING ? (uint16_t)(t + 1) : sitting->next[lane];
            is_playing |= state = state == TEN * RESTING ? FINISHED : state;
            at[lane] = (uint16_t)(state + values[lane]);
        }
    }
    sitting->cards = t - from;
    memset(&sitting->log[t - from], 0, ROWS_A_WORD * sizeof *sitting->log);
}

void KERNEL_BUILD(rf_play_automaton)(const struct table_plan *plan, struct shoes *shoes, int count,
                                     const struct winnings *winnings)
{
    struct sitting sitting; /* too large to clear */
    sitting.automaton = plan->automaton;
    sitting.seating = &plan->seating;
    sitting.shoes = shoes;
    start_sums(&sitting.sums, winnings, plan->seat[0]);
    sitting.cut = 0;
    sitting.has_turns = plan->seating.has_studied && shoes->system;
    if (sitting.has_turns)
        start_turns(&sitting, &plan->seating.studied);
    for (int lane = 0; lane < SHOE_LANES; lane++)
        sitting.next[lane] = (uint16_t)(lane < count ? rules_at(&plan->seating)->burn : MAX_SHOE);
    do {
        sitting.from = sitting.cut;
        sitting.cut = end_of_play(turn_to(&sitting.sums, winnings, plan->seat[0])->rules);
        take_steps(&sitting);
        if (sitting.has_turns)
            take_watched(&sitting);
        for (int lane = 0; lane < SHOE_LANES; lane += EVENT_LANES)
            take_events(&sitting, lane);
        if (shoes->system)
            take_by_count(&sitting);
        finish_sums(&sitting.sums, shoes);
    } while (winnings++->earlier);
}
