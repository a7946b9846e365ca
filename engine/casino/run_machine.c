/* Runs the table of states over several shoes at once, so that their look-ups overlap. */
#include "casino/machine.h"

/* A shoe has too few cards for any count of these to pass 255. */
typedef uint8_t events __attribute__((vector_size(SHOE_LANES)));

struct event_counts {
    events ending[ENDING_BITS + 1], hits, doubles, stands;
};

struct sitting {
    const struct machine *machine;
    struct shoes *shoes;
    struct round_counts *counts;
    struct shoe_total *totals;
};

/* The lane has just seen card `t`, the last of the deal. Returns the step to take instead. */
__attribute__((noinline)) static uint32_t play_split(const struct sitting *sitting, int lane, int t)
{
    const struct casino_rules *rules = sitting->machine->rules;
    struct shoe shoe = {sitting->shoes, lane, .next = t - 2 - rules->peeks};
    rf_play_round(rules, sitting->machine->chart, &shoe, sitting->counts, &sitting->totals[lane],
                  NULL);
    return (uint32_t)(shoe.next >= rules->cut ? FINISHED : RESTING + shoe.next - t - 1) * TEN << 16;
}

/* Returns how many cards it took for every lane to finish. */
static int take_steps(const struct sitting *sitting, int count, uint8_t log[][SHOE_LANES])
{
    const uint32_t *const steps = sitting->machine->step;
    const int cut = sitting->machine->rules->cut;
    struct shoes *shoes = sitting->shoes;
    uint32_t at[SHOE_LANES];
    for (int lane = 0; lane < SHOE_LANES; lane++)
        at[lane] = TEN * (lane < count ? RESTING : FINISHED);

    int t = 0;
    for (uint32_t is_playing = 1; is_playing; t++) {
        if (t >= shoes->dealt)
            KERNEL_PICK(shoes->kernel, rf_deal_shoes)(shoes, t < cut ? cut : t + 1);
#pragma GCC unroll 16
        for (int lane = 0; lane < SHOE_LANES; lane++) {
            uint32_t step = steps[at[lane] + shoes->value[t][lane]];
            if (__builtin_expect(step & WILL_SPLIT, 0))
                step = play_split(sitting, lane, t);
            log[t][lane] = (uint8_t)step;
            at[lane] = step >> 16;
        }
        if (t + 1 < cut)
            continue;
        is_playing = 0;
        for (int lane = 0; lane < SHOE_LANES; lane++)
            is_playing |= at[lane] = at[lane] == TEN * RESTING ? FINISHED : at[lane];
    }
    return t;
}

static struct event_counts count_events(const events log[], int cards)
{
    struct event_counts counts = {0};
    for (int t = 0; t < cards; t++) {
#pragma GCC unroll 8
        for (int ending = 1; ending <= ENDING_BITS; ending++)
            counts.ending[ending] -= (events)((log[t] & ENDING_BITS) == (uint8_t)ending);
        counts.hits -= (events)((log[t] & DID_HIT) == DID_HIT);
        counts.doubles -= (events)((log[t] & DID_DOUBLE) == DID_DOUBLE);
        counts.stands -= (events)((log[t] & DID_STAND) == DID_STAND);
    }
    return counts;
}

static int sum_of(events counts)
{
    int sum = 0;
    for (int lane = 0; lane < SHOE_LANES; lane++)
        sum += counts[lane];
    return sum;
}

void rf_play_shoes(const struct machine *machine, struct shoes *shoes, int count,
                   struct round_counts *counts, struct shoe_total totals[SHOE_LANES])
{
    for (int lane = 0; lane < SHOE_LANES; lane++)
        totals[lane] = machine->states || lane >= count
                           ? (struct shoe_total){0}
                           : rf_play_shoe(machine->rules, machine->chart,
                                          (struct shoe){shoes, .lane = lane}, counts, NULL);
    if (!machine->states)
        return;

    events log[MAX_SHOE];
    int cards = take_steps(&(struct sitting){machine, shoes, counts, totals}, count,
                           (uint8_t(*)[SHOE_LANES])log);
    struct event_counts seen = count_events(log, cards);
    for (int ending = 1; ending <= ENDING_BITS; ending++) {
        int result = PLAIN_RESULTS[ending], units = units_of_result(machine->rules, result),
            all = sum_of(seen.ending[ending]);
        counts->results[result] += all;
        counts->actions[SURRENDERS] += result == SURRENDER_RESULT ? all : 0;
        for (int lane = 0; lane < SHOE_LANES; lane++) {
            totals[lane].rounds += seen.ending[ending][lane];
            totals[lane].units += seen.ending[ending][lane] * units;
        }
    }
    counts->actions[HITS] += sum_of(seen.hits);
    counts->actions[DOUBLES] += sum_of(seen.doubles);
    counts->actions[STANDS] += sum_of(seen.stands);
}
