/* Running studies and reading their results, in tests. */
#pragma once

#include "result/study/result.h"
#include "support/test.h"

#include <riffle/riffle.h>

static inline riffle_study *new_sim(riffle_blackjack_sim_options options)
{
    options.size = sizeof options;
    riffle_error error;
    riffle_study *study = riffle_blackjack_sim_new(&options, &error);
    if (!study)
        fail_msg("%s", error.message);
    return study;
}

static inline riffle_study *new_compare(riffle_blackjack_compare_options options)
{
    options.size = sizeof options;
    riffle_study *study = riffle_blackjack_compare_new(&options, NULL);
    assert_non_null(study);
    return study;
}

/* The settings are words such as "h17 decks=2". */
static inline riffle_settings *settings_of_words(const char *command, const char *words)
{
    riffle_error error;
    riffle_settings *settings = riffle_settings_new(command, &error);
    char *copy = strdup(words), *rest = copy;
    for (char *value; (value = strsep(&rest, " "));) {
        const char *name = strsep(&value, "=");
        if (*name && !riffle_set(settings, name, value, &error))
            fail_msg("%s", error.message);
    }
    free(copy);
    return settings;
}

static inline riffle_study *study_of(const char *command, const char *words)
{
    riffle_error error;
    riffle_settings *settings = settings_of_words(command, words);
    riffle_study *study = riffle_study_new(settings, &error);
    if (!study)
        fail_msg("%s", error.message);
    riffle_settings_free(settings);
    return study;
}

static inline riffle_result *run(const riffle_study *study, riffle_run_options options)
{
    options.size = sizeof options;
    riffle_error error;
    riffle_result *result = riffle_run(study, &options, &error);
    if (!result)
        fail_msg("%s", error.message);
    return result;
}

/* Frees the study. */
static inline riffle_result *run_once(riffle_study *study, riffle_run_options options)
{
    riffle_result *result = run(study, options);
    riffle_study_free(study);
    return result;
}

static inline riffle_estimate estimate_of(const riffle_result *result, const char *table, int row,
                                          const char *name)
{
    riffle_estimate estimate = {0};
    if (!riffle_result_estimate(result, table, (size_t)row, name, &estimate))
        fail_msg("there is no estimate %s", name);
    return estimate;
}

static inline int64_t count_of(const riffle_result *result, const char *table, int row,
                               const char *name)
{
    int64_t count = 0;
    if (!riffle_result_count(result, table, (size_t)row, name, &count))
        fail_msg("there is no count %s", name);
    return count;
}

static inline double number_of(const riffle_result *result, const char *table, int row,
                               const char *name)
{
    double number = 0;
    if (!riffle_result_number(result, table, (size_t)row, name, &number))
        fail_msg("there is no number %s", name);
    return number;
}

/* An options struct has no field for this. It frees the study. */
static inline riffle_study *with_luck_left_in(riffle_study *study)
{
    if (!study)
        abort();
    assert_true(riffle_set(study->typed, "no-variance-reduction", NULL, NULL));
    riffle_study *raw = riffle_study_new(study->typed, NULL);
    assert_non_null(raw);
    riffle_study_free(study);
    return raw;
}

typedef riffle_study *new_casino_fn(const riffle_casino_options *options, riffle_error *error);

/* The luck is left in. */
static inline riffle_result *run_casino(new_casino_fn *new_study, riffle_casino_options options,
                                        double shoes)
{
    options.size = sizeof options;
    riffle_error error;
    riffle_study *study = new_study(&options, &error);
    if (!study)
        fail_msg("%s", error.message);
    return run_once(with_luck_left_in(study),
                    (riffle_run_options){.seed = 1, .packs = (uint64_t)shoes});
}

/* To be freed. */
static inline char *written(const riffle_result *result, riffle_format format)
{
    struct capture capture;
    assert_true(riffle_result_write(result, format, open_capture(&capture), NULL));
    return close_capture(&capture);
}

/* A ratio of sums, and each pack's share of its error, straight from per-pack rows. */
static inline double ratio_of_rows(const double *top, const double *bottom, int packs,
                                   double *influence)
{
    double top_sum = 0, bottom_sum = 0;
    for (int i = 0; i < packs; i++) {
        top_sum += top[i];
        bottom_sum += bottom[i];
    }
    for (int i = 0; i < packs; i++)
        influence[i] = (top[i] - top_sum / bottom_sum * bottom[i]) / bottom_sum;
    return top_sum / bottom_sum;
}

static inline void assert_from_rows(riffle_estimate estimate, double mean, const double *influence,
                                    int packs)
{
    double squares = 0;
    for (int i = 0; i < packs; i++)
        squares += influence[i] * influence[i];
    double se = sqrt(squares * packs / (packs - 1));
    assert_near(estimate.mean, mean, 1e-12);
    assert_near(estimate.se, se, 1e-9 * se + 1e-15);
}
