/* The expectations of a caller's shoes, on all cores. */
#include "casino/perfect/analyser.h"
#include "casino/solve/shoe.h"
#include "core/stop.h"
#include "run/workers.h"

#include <riffle/casino.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

/* Enough to fill most lanes of each extension, and soon done if the solver must take them all. */
enum { SHOES_A_PART = 8 * SHOES_AT_ONCE };

struct job {
    const int *counts;
    size_t shoes;
    double *expectations;
    riffle_stop stop;
    atomic_size_t taken;
    struct analyser *analyser[RIFFLE_MAX_THREADS];
};

static struct cards shoe_numbered(const struct job *job, size_t number)
{
    struct cards shoe = {0};
    memcpy(&shoe.of[ACE], job->counts + number * TEN, TEN * sizeof *job->counts);
    /* A wild count is refused later, and must not overflow first. */
    for (int value = ACE; value <= TEN; value++)
        shoe.count += shoe.of[value] % (MAX_SHOE + 1);
    return shoe;
}

static bool check_shoes(const struct job *job, const struct casino_rules *rules,
                        riffle_error *error)
{
    for (size_t number = 0; number < job->shoes; number++) {
        const struct cards shoe = shoe_numbered(job, number);
        char where[48];
        snprintf(where, sizeof where, "in row %zu, ", number);
        if (!rf_check_shoe(&shoe, where, error) ||
            !rf_check_cards_last(&shoe, 0, rules->max_hands, where, error))
            return false;
    }
    return true;
}

static void work(void *context, size_t thread)
{
    struct job *job = context;
    for (size_t first; !must_stop(job->stop) &&
                       (first = atomic_fetch_add(&job->taken, SHOES_A_PART)) < job->shoes;) {
        struct cards shoes[SHOES_A_PART];
        int count = 0;
        for (; count < SHOES_A_PART && first + (size_t)count < job->shoes; count++)
            shoes[count] = shoe_numbered(job, first + (size_t)count);
        rf_find_expectations(job->analyser[thread], shoes, count, job->expectations + first);
    }
}

bool riffle_casino_expectations(const riffle_settings *settings, const int *counts, size_t shoes,
                                double *expectations, riffle_error *error)
{
    if (!settings || strcmp(settings->command.text, "casino expectations") != 0 ||
        (shoes && !(counts && expectations)))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "this needs settings for casino expectations, counts and room for answers");
    struct job job = {counts, shoes, expectations, .stop = settings->stop};
    struct casino_rules rules;
    enum kernel kernel;
    riffle_settings *resolved = rf_copy_settings(settings, error);
    bool is_ready = resolved && rf_read_house_rules(resolved, &rules, error) &&
                    rf_choose_kernel(riffle_get_text(settings, "kernel", 0), &kernel, error) &&
                    check_shoes(&job, &rules, error);
    riffle_settings_free(resolved);
    const size_t wanted = riffle_is_set(settings, "threads") ? riffle_get_whole(settings, "threads")
                                                             : (size_t)rf_default_threads();
    size_t threads = 0;
    for (; is_ready && threads < wanted && threads * SHOES_A_PART < shoes; threads++)
        is_ready =
            (job.analyser[threads] = rf_new_analyser(&rules, kernel, true, *job.analyser, error));
    if (is_ready && threads)
        rf_share_jobs(threads, (int)threads, work, &job);
    while (threads)
        rf_free_analyser(job.analyser[--threads]);
    return is_ready && (job.taken >= shoes ||
                        rf_fail(error, RIFFLE_STOPPED, "it was stopped before the last shoe"));
}
