/* Registers every job for every variant, and runs them. */
#include "bench/jobs.h"
#include "suite.h"

static struct job jobs[64];
static int job_count;

/* Kept for main: constructors may run before Google Benchmark's own. */
void register_job(struct job job)
{
    if (job_count == COUNT_OF(jobs))
        abort();
    jobs[job_count++] = job;
}

const char *kernel_of(int variant)
{
    return variant <= PLAIN ? NULL : rf_kernel_name((enum kernel)variant);
}

/* A name stands for the build that a user would get by it. */
static bool is_offered(int variant)
{
    enum kernel chosen;
    return variant <= PLAIN ||
           (rf_choose_kernel(kernel_of(variant), &chosen, NULL) && (int)chosen == variant);
}

static void register_variants(const struct job *job, int value)
{
    for (int variant = job->has_limit         ? LIMIT
                       : job->has_no_baseline ? KERNEL_PORTABLE
                                              : PLAIN;
         variant < KERNELS; variant++) {
        if (!is_offered(variant) || (job->has_no_kernel && variant != KERNEL_PORTABLE) ||
            (job->is_only_a_baseline && variant != PLAIN))
            continue;
        char name[128];
        snprintf(name, sizeof name, "%s/%s", job->name,
                 variant == LIMIT   ? "limit"
                 : variant == PLAIN ? "plain"
                                    : kernel_of(variant));
        bench_register(
            &(struct bench_plan){name, job->run, variant, job->argument, value, job->real_time});
    }
}

static void run_library_job(struct bench *bench, int variant)
{
    const struct bench_job *job = &RF_BENCH_JOBS[bench_argument(bench)];
    struct ready_job ready;
    riffle_error error;
    bool is_right = rf_prepare_job(job, kernel_of(variant), &ready, &error);
    while (is_right && bench_next_batch(bench))
        is_right = rf_do_batch(&ready, &error);
    if (is_right)
        bench_count(bench, (int64_t)job->items, 0);
    else
        bench_fail(bench, error.message);
    rf_free_job(&ready);
}

int main(int argc, char **argv)
{
    for (int i = 0; i < BENCH_JOBS; i++)
        register_variants(
            &(struct job){RF_BENCH_JOBS[i].name, run_library_job, .has_no_baseline = true}, i);
    for (const struct job *job = jobs; job < jobs + job_count; job++)
        for (int i = 0; i == 0 || job->values[i]; i++)
            register_variants(job, job->values[i]);
    return bench_main(argc, argv);
}
