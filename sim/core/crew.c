/* Spreads packs over threads.
 *
 * Workers take chunks in order from one counter and finish what they take, so whenever they stop,
 * the packs played are an unbroken range. Integer sums do not care who added what. */
#include "core/crew.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

#ifdef _OPENMP
#include <omp.h>
#endif

struct worker {
    void *state;
    int64_t *tally;
    uint64_t failed_at;
    riffle_error error; /* its cause is 0 until a chunk fails */
};

struct crew {
    const riffle_study *study;
    int size;
    struct worker worker[];
};

struct shift {
    struct packs packs;
    double deadline;
    atomic_uint_fast64_t taken; /* may run past the count */
    atomic_bool failed;
};

int rf_default_threads(void)
{
#ifdef _OPENMP
    int threads = omp_get_max_threads();
    return threads < RIFFLE_MAX_THREADS ? threads : RIFFLE_MAX_THREADS;
#else
    return 1;
#endif
}

double rf_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

struct crew *rf_hire_crew(const riffle_study *study, int threads, enum kernel kernel,
                          riffle_error *error)
{
    struct crew *crew = rf_allocate(sizeof *crew + (size_t)threads * sizeof *crew->worker, error);
    if (!crew)
        return NULL;
    crew->study = study;
    while (crew->size < threads) {
        struct worker *worker = &crew->worker[crew->size++];
        worker->tally = rf_allocate((size_t)study->tally_length * sizeof *worker->tally, error);
        worker->state = worker->tally ? study->kind->open_worker(study, kernel, error) : NULL;
        if (!worker->state) {
            rf_dismiss_crew(crew);
            return NULL;
        }
    }
    return crew;
}

void rf_dismiss_crew(struct crew *crew)
{
    for (int i = 0; crew && i < crew->size; i++) {
        if (crew->worker[i].state)
            crew->study->kind->close_worker(crew->worker[i].state);
        free(crew->worker[i].tally);
    }
    free(crew);
}

static void work_shift(const riffle_study *study, struct worker *worker, struct shift *shift)
{
    const uint64_t chunk = study->chunk;
    do {
        uint64_t start = atomic_fetch_add(&shift->taken, chunk);
        if (start >= shift->packs.count)
            return;
        uint64_t left = shift->packs.count - start;
        struct packs part = {shift->packs.seed, shift->packs.first + start,
                             left < chunk ? left : chunk};
        if (!study->kind->add(study, worker->state, part, worker->tally, &worker->error)) {
            worker->failed_at = start;
            shift->failed = true;
        }
    } while (!shift->failed && rf_now() < shift->deadline);
}

/* The earliest, so that the message does not depend on the number of threads. */
static void report_failure(const struct crew *crew, riffle_error *error)
{
    uint64_t earliest = UINT64_MAX;
    for (const struct worker *worker = crew->worker; worker < crew->worker + crew->size; worker++) {
        if (error && worker->error.cause && worker->failed_at < earliest) {
            earliest = worker->failed_at;
            *error = worker->error;
        }
    }
}

uint64_t rf_work(struct crew *crew, struct packs packs, double seconds, int64_t *tally,
                 riffle_error *error)
{
    struct shift shift = {.packs = packs, .deadline = rf_now() + seconds};
#ifdef _OPENMP
#pragma omp parallel for num_threads(crew->size) schedule(static, 1)
#endif
    for (int i = 0; i < crew->size; i++)
        work_shift(crew->study, &crew->worker[i], &shift);

    if (shift.failed) {
        report_failure(crew, error);
        return 0;
    }
    for (struct worker *worker = crew->worker; worker < crew->worker + crew->size; worker++) {
        for (int i = 0; i < crew->study->tally_length; i++) {
            tally[i] += worker->tally[i];
            worker->tally[i] = 0;
        }
    }
    uint64_t taken = shift.taken;
    return taken < packs.count ? taken : packs.count;
}
