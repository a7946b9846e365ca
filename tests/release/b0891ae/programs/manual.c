/* The program of docs/library.md. */
#include <riffle/riffle.h>
#include <stdio.h>

int main(void)
{
    riffle_error error;
    riffle_run_options run = {.size = sizeof run};
    riffle_settings *settings = riffle_settings_new("casino sim", &error);
    bool is_set = settings && riffle_set(settings, "decks", "2", &error) &&
                  riffle_set(settings, "h17", "true", &error) &&
                  riffle_set(settings, "seed", "1", &error);
    riffle_study *study = is_set ? riffle_study_new(settings, &error) : NULL;
    riffle_result *result = study && riffle_run_options_of(settings, study, &run, &error)
                                ? riffle_run(study, &run, &error)
                                : NULL;

    riffle_estimate ev;
    if (result && riffle_result_estimate(result, NULL, 0, "ev", &ev))
        printf("%.5f to %.5f\n", ev.low, ev.high);
    riffle_result_free(result);
    riffle_study_free(study);
    riffle_settings_free(settings);
}
