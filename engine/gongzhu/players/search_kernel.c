/* A player that deals the hidden cards many times, and plays each of its choices out. */
#include "gongzhu/players/players.h"
#include "gongzhu/players/sampler.h"
#include "gongzhu/slices/slices.h"

struct choice {
    riffle_cards card;
    int64_t total;
};

/* Plays every choice out on the samples from `first`, which must all fit one slice. */
static void try_choices(const riffle_gongzhu_view *view, struct sampler *sampler, int first,
                        int samples, struct choice choices[], int count)
{
    const int seat = view->seat;
    struct open_deal deals[SLICE_DEALS];
    for (int i = 0; i < samples; i++) {
        struct open_deal deal = sample_deal(sampler, view);
        deal.random_seats = random_seats_in_search(view, (uint64_t)first + (uint64_t)i);
        for (int choice = 0; choice < count; choice++) {
            deals[choice * samples + i] = deal;
            deals[choice * samples + i].card = choices[choice].card;
        }
    }
    struct span_piles piles;
    KERNEL_BUILD(rf_play_out)(view->table, seat, deals, count * samples, &piles);

    int16_t outcomes[SPAN_PACKS];
    rf_score_outcomes(KERNEL_BUILD(KERNEL), view->table, seat, &piles, count * samples, outcomes);
    for (int choice = 0; choice < count; choice++) {
        int sum = 0;
        for (int i = 0; i < samples; i++)
            sum += outcomes[choice * samples + i];
        choices[choice].total += sum;
    }
}

static void sort_best_first(struct choice choices[], int count)
{
    for (int i = 1; i < count; i++) {
        struct choice moved = choices[i];
        int slot = i;
        for (; slot > 0 && choices[slot - 1].total < moved.total; slot--)
            choices[slot] = choices[slot - 1];
        choices[slot] = moved;
    }
}

/* The choices are thinned after about an eighth of the samples, and after a third. This is how many
 * have been played by then, in whole batches, or 0 if that would be a single batch. */
static int thinning_point(int samples, int share)
{
    enum { BATCH = 16 };
    const int batches = samples / BATCH / share;
    return batches ? (batches + 1) * BATCH : 0;
}

riffle_cards KERNEL_BUILD(rf_search)(const riffle_gongzhu_view *view, const struct player *player)
{
    const int samples = player->samples;
    const int early = thinning_point(samples, 8), late = thinning_point(samples, 3);
    struct choice choices[HAND_SIZE] = {0};
    struct sampler sampler;
    int count = 0;
    for (riffle_cards left = rf_distinct_choices(view); left; left &= left - 1)
        choices[count++].card = lowest(left);
    if (count > 1)
        rf_start_sampler(&sampler, view);
    for (int done = 0; count > 1 && done < samples;) {
        if (must_stop(player->stop))
            return 0;
        const int end = count > 3 && done < late ? (done < early ? early : late) : samples;
        const int batch = end - done < SLICE_DEALS / count ? end - done : SLICE_DEALS / count;
        try_choices(view, &sampler, done, batch, choices, count);
        done += batch;
        /* The later samples go to the choices that still have a chance. */
        if (count > 3 && (done == early || done == late)) {
            sort_best_first(choices, count);
            count = count / 2 + 1;
        }
    }
    sort_best_first(choices, count);
    return choices[0].card;
}
