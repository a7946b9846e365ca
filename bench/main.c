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
    return riffle_kernel_name(variant);
}

static void register_variants(const struct job *job, int value)
{
    for (int variant = job->has_no_baseline ? KERNEL_PORTABLE : PLAIN;
         variant == PLAIN || kernel_of(variant); variant++) {
        if (job->has_no_kernel && variant != KERNEL_PORTABLE)
            continue;
        char name[128];
        snprintf(name, sizeof name, "%s/%s", job->name,
                 variant == PLAIN ? "plain" : kernel_of(variant));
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
