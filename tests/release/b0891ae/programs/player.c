/* Seats a Gongzhu player of its own against random ones. */
#include <riffle/riffle.h>
#include <stdio.h>

/* It gives the pig away when it cannot follow suit, and otherwise plays the lowest card of its
 * first suit. */
static riffle_cards choose(void *context, const riffle_gongzhu_view *view)
{
    (void)context;
    const riffle_cards pig = RIFFLE_CARDS_OF(RIFFLE_SPADES, 12);
    const bool is_void = view->table->trick && !(view->hand & view->table->led);
    return is_void && view->legal & pig ? pig : view->legal & -view->legal;
}

int main(void)
{
    const riffle_gongzhu_player mine = {.name = "mine", .choose = choose};
    const char *const rivals[] = {"mine", "random"};
    riffle_gongzhu_options table = {.size = sizeof table,
                                    .strategies = rivals,
                                    .strategy_count = 2,
                                    .players = &mine,
                                    .player_count = 1};
    riffle_run_options run = {.size = sizeof run, .seed = 1, .packs = 100000};
    riffle_error error;
    riffle_study *study = riffle_gongzhu_compare_new(&table, &error);
    riffle_result *result = study ? riffle_run(study, &run, &error) : NULL;
    riffle_study_free(study);

    riffle_estimate lead;
    if (!result || !riffle_result_estimate(result, NULL, 0, "difference", &lead)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    printf("mine leads random by %.1f points a deal (%.1f to %.1f)\n", lead.mean, lead.low,
           lead.high);
    riffle_result_free(result);
    return 0;
}
