/* The seats that one thread plays a lineup in. */
#include "gongzhu/lineup.h"

#include <stdlib.h>

struct player rf_seat_entrant(const struct lineup *lineup, int entrant, riffle_stop stop,
                              struct program *program)
{
    const struct entrant *its = &lineup->entrant[entrant];
    struct player player = its->player;
    *program = (struct program){its->command, .timeout = lineup->timeout, lineup->load_timeout,
                                stop, .agent = its->agent.answer ? &its->agent : NULL};
    player.name = *its->short_name || lineup->is_tournament ? shown_name(its) : NULL;
    player.stop = stop;
    if (player.choose == rf_ask_program)
        player.context = program;
    return player;
}

void *rf_open_seating(const riffle_study *study, struct execution execution, riffle_error *error)
{
    const struct lineup *lineup = (const struct lineup *)study;
    struct seating *seating = rf_allocate(sizeof *seating, error);
    for (int i = 0; seating && i < lineup->entrants; i++) {
        seating->kernel = execution.kernel;
        for (int seat = 0; seat < GONGZHU_SEATS; seat++)
            seating->player[i][seat] =
                rf_seat_entrant(lineup, i, execution.stop, &seating->program[i][seat]);
    }
    return seating;
}

void rf_close_seating(void *worker)
{
    struct seating *seating = worker;
    for (int i = 0; i < MAX_ENTRANTS; i++)
        for (int seat = 0; seat < GONGZHU_SEATS; seat++)
            rf_end_program(&seating->program[i][seat]);
    free(seating);
}

struct seated rf_seat_entrants(const struct seating *seating, struct arrangement arrangement)
{
    struct seated seated;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        seated.player[seat] = seating->player[arrangement.entrant[seat]][seat];
    return seated;
}

static bool play(const struct lineup *lineup, enum kernel kernel, const struct player players[],
                 struct packs packs, struct span_piles *piles, riffle_error *error)
{
    if (!lineup->deals.deal)
        return rf_play_deals(kernel, lineup->rules, players, packs.seed, packs.first,
                             (int)packs.count, NULL, piles, error);
    for (uint64_t i = 0; i < packs.count; i++) {
        struct deal deal = lineup->deals.deal[packs.first + i];
        deal.seed ^= packs.seed;
        if (!rf_play_column(kernel, lineup->rules, players, deal, (int)i, piles, error))
            return false;
    }
    return true;
}

void rf_score_span(const struct lineup *lineup, enum kernel kernel, size_t count,
                   struct span_scores *scores)
{
    const struct span_piles *piles = &scores->piles;
    score_piles_fn *score = KERNEL_PICK(kernel, rf_score_piles);
    score_exposed_fn *score_exposed = KERNEL_PICK(kernel, rf_score_exposed);
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        if (lineup->rules.expose)
            score_exposed(piles->of[seat], piles->exposed, count, scores->of[seat]);
        else
            score(piles->of[seat], count, lineup->rules.scoring, scores->of[seat]);
    }
}

bool rf_play_seated(const struct lineup *lineup, const struct seating *seating,
                    struct arrangement arrangement, struct packs packs, struct span_scores *scores,
                    riffle_error *error)
{
    if (!play(lineup, seating->kernel, rf_seat_entrants(seating, arrangement).player, packs,
              &scores->piles, error))
        return false;
    rf_score_span(lineup, seating->kernel, packs.count, scores);
    return true;
}
