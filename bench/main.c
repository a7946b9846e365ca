/* Registers every job for every variant, and runs them. */
#include "jobs.h"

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
        if (!is_offered(variant) || (job->has_no_kernel && variant != KERNEL_PORTABLE))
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

int main(int argc, char **argv)
{
    for (const struct job *job = jobs; job < jobs + job_count; job++)
        for (int i = 0; i == 0 || job->values[i]; i++)
            register_variants(job, job->values[i]);
    return bench_main(argc, argv);
}
