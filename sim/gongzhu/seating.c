/* The seats that one thread plays a lineup in. */
#include "gongzhu/lineup.h"

#include <stdlib.h>

void *rf_open_seating(const riffle_study *study, struct execution execution, riffle_error *error)
{
    const struct lineup *lineup = (const struct lineup *)study;
    struct seating *seating = rf_allocate(sizeof *seating, error);
    for (int side = 0; seating && side < 2; side++) {
        seating->kernel = execution.kernel;
        for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
            const struct entrant *entrant = &lineup->entrant[(seat + side) % lineup->entrants];
            seating->side[side][seat] = entrant->player;
            seating->program[side][seat] =
                (struct program){entrant->command, .timeout = lineup->timeout, execution.stop};
            seating->side[side][seat].stop = execution.stop;
            if (*entrant->command)
                seating->side[side][seat].context = &seating->program[side][seat];
        }
    }
    return seating;
}

void rf_close_seating(void *worker)
{
    struct seating *seating = worker;
    for (int side = 0; side < 2; side++)
        for (int seat = 0; seat < GONGZHU_SEATS; seat++)
            rf_end_program(&seating->program[side][seat]);
    free(seating);
}

bool rf_play_side(const struct lineup *lineup, const struct seating *seating, int side,
                  struct packs packs, struct span_scores *scores, riffle_error *error)
{
    if (!rf_play_deals(seating->kernel, lineup->rules, seating->side[side], packs.seed, packs.first,
                       (int)packs.count, &scores->piles, error))
        return false;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        KERNEL_PICK(seating->kernel, rf_score_piles)
    (scores->piles.of[seat], packs.count, lineup->rules.scoring, scores->of[seat]);
    return true;
}
