/* Simulates three Black Jack players, and prints each seat's win rate. */
#include <riffle/riffle.h>
#include <stdio.h>

int main(void)
{
    riffle_run_options run = {.size = sizeof run, .seed = 1, .packs = 100000000};
    riffle_error error;
    riffle_settings *settings = riffle_settings_new("blackjack sim", &error);
    const bool is_set = settings && riffle_set(settings, "players", "3", &error);
    riffle_study *study = is_set ? riffle_study_new(settings, &error) : NULL;
    riffle_result *result = study ? riffle_run(study, &run, &error) : NULL;
    riffle_study_free(study);
    riffle_settings_free(settings);
    if (!result) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    riffle_estimate rate;
    for (size_t seat = 0; riffle_result_estimate(result, "seats", seat, "win_rate", &rate); seat++)
        printf("seat %zu wins %.5f of its games (%.5f to %.5f)\n", seat + 1, rate.mean, rate.low,
               rate.high);
    riffle_result_free(result);
    return 0;
}
