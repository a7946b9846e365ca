/* Runs the table of states over several shoes at once, so that their look-ups overlap. */
#include "casino/machine.h"

/* The last resting state is never the end of a round, so it counts nothing. */
enum { RESTING = SKIPPING - 1 };

/* The lane has just seen card `t`, the last of the deal. Returns its next state. */
static int play_split(const struct machine *machine, struct shoes *shoes, int lane, int t,
                      struct round_counts *counts, struct shoe_total *total)
{
    struct shoe shoe = {shoes, lane, .next = t - 2 - machine->rules->peeks};
    rf_play_round(machine->rules, machine->chart, &shoe, counts, total, NULL);
    return shoe.next >= machine->rules->cut ? FINISHED : SKIPPING + (shoe.next - t - 1) - 1;
}

static void play_by_states(struct machine *machine, struct shoes *shoes, int count,
                           struct round_counts *counts, struct shoe_total totals[SHOE_LANES])
{
    struct state *const states = machine->state, *at[SHOE_LANES];
    int64_t gain[SHOE_LANES] = {0};
    const int cut = machine->rules->cut;
    for (int lane = 0; lane < SHOE_LANES; lane++)
        at[lane] = &states[lane < count ? RESTING : FINISHED];

    for (int t = 0, playing = count; playing; t++) {
        if (t >= shoes->dealt)
            KERNEL_PICK(shoes->kernel, rf_deal_shoes)(shoes, t < cut ? cut : t + 1);
        const uint16_t *value = shoes->value[t];
#pragma GCC unroll 16
        for (int lane = 0; lane < SHOE_LANES; lane++) {
            size_t next = at[lane]->next[value[lane] - (size_t)ACE];
            if (__builtin_expect(next == SPLITTING, 0))
                next = (size_t)play_split(machine, shoes, lane, t, counts, &totals[lane]);
            struct state *state = at[lane] = &states[next];
            state->visits++;
            gain[lane] += state->gain;
        }
        if (t + 1 < cut)
            continue;
        playing = 0;
        for (int lane = 0; lane < SHOE_LANES; lane++) {
            bool is_in_play = at[lane] >= &states[SKIPPING];
            at[lane] = is_in_play ? at[lane] : &states[FINISHED];
            playing += is_in_play;
        }
    }
    for (int lane = 0; lane < count; lane++) {
        totals[lane].rounds += (int32_t)(gain[lane] & INT32_MAX);
        totals[lane].units += (int32_t)(gain[lane] >> 32);
    }
}

void rf_play_shoes(struct machine *machine, struct shoes *shoes, int count,
                   struct round_counts *counts, struct shoe_total totals[SHOE_LANES])
{
    for (int lane = 0; lane < count; lane++)
        totals[lane] = machine->states
                           ? (struct shoe_total){0}
                           : rf_play_shoe(machine->rules, machine->chart,
                                          (struct shoe){shoes, .lane = lane}, counts, NULL);
    if (machine->states)
        play_by_states(machine, shoes, count, counts, totals);
}

void rf_collect_counts(struct machine *machine, struct round_counts *counts)
{
    for (int state = 0; state < machine->states; state++) {
        struct arrival arrival = machine->arrival[state];
        uint32_t visits = machine->state[state].visits;
        machine->state[state].visits = 0;
        if (arrival.action >= 0)
            counts->actions[arrival.action] += visits;
        if (arrival.then >= 0)
            counts->actions[arrival.then] += visits;
        if (arrival.result >= 0)
            counts->results[arrival.result] += visits;
    }
}
