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
    const riffle_gongzhu_agent mine = {.size = sizeof mine, .name = "mine", .choose = choose};
    riffle_run_options run = {.size = sizeof run, .seed = 1, .packs = 100000};
    riffle_error error;
    riffle_settings *settings = riffle_settings_new("gongzhu compare", &error);
    const bool is_set = settings && riffle_add_agent(settings, &mine, &error) &&
                        riffle_set(settings, "strategy", "mine", &error) &&
                        riffle_set(settings, "strategy", "random", &error);
    riffle_study *study = is_set ? riffle_study_new(settings, &error) : NULL;
    riffle_result *result = study ? riffle_run(study, &run, &error) : NULL;
    riffle_study_free(study);
    riffle_settings_free(settings);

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
