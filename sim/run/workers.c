/* Spreads packs over threads.
 *
 * Workers take chunks in order from one counter and finish what they take, so whenever they stop,
 * the packs played are an unbroken range. Integer sums do not care who added what. Packs that can
 * fail or be stopped have a tally each, so that those after a failure can be left out. */
#include "run/workers.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

#ifdef _OPENMP
#include <omp.h>
#endif

enum { SINGLE_PACKS_A_THREAD = 64 }; /* in one shift */

struct worker {
    void *state;
    int64_t *tally;
    uint64_t failed_at;
    riffle_error error; /* its cause is 0 until a chunk fails */
};

struct crew {
    const riffle_study *study;
    int64_t *by_pack; /* or NULL, if packs are taken in chunks */
    int size, threads_used;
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

struct crew *rf_hire_crew(const riffle_study *study, int threads, struct execution execution,
                          riffle_error *error)
{
    struct crew *crew = rf_allocate(sizeof *crew + (size_t)threads * sizeof *crew->worker, error);
    if (!crew)
        return NULL;
    crew->study = study;
    const size_t tally_size = (size_t)study->tally_length * sizeof(int64_t);
    if (study->chunk == 1 && !(crew->by_pack = rf_allocate(
                                   tally_size * SINGLE_PACKS_A_THREAD * (size_t)threads, error))) {
        free(crew);
        return NULL;
    }
    while (crew->size < threads) {
        struct worker *worker = &crew->worker[crew->size++];
        worker->tally = rf_allocate(tally_size, error);
        worker->state = worker->tally ? study->kind->open_worker(study, execution, error) : NULL;
        if (!worker->state) {
            rf_dismiss_crew(crew);
            return NULL;
        }
    }
    return crew;
}

void rf_dismiss_crew(struct crew *crew)
{
    if (!crew)
        return;
    for (int i = 0; i < crew->size; i++) {
        if (crew->worker[i].state)
            crew->study->kind->close_worker(crew->worker[i].state);
        free(crew->worker[i].tally);
    }
#if defined _OPENMP && !defined KMP_VERSION_MAJOR
    /* Or a forked child would wait for ever on libgomp's idle threads, which it does not have. */
    if (crew->threads_used > 1)
        omp_pause_resource_all(omp_pause_soft);
#endif
    free(crew->by_pack);
    free(crew);
}

int rf_threads_used(const struct crew *crew)
{
    return crew->threads_used;
}

static void work_shift(const struct crew *crew, struct worker *worker, struct shift *shift)
{
    const riffle_study *study = crew->study;
    const uint64_t chunk = study->chunk;
    do {
        uint64_t start = atomic_fetch_add(&shift->taken, chunk);
        if (start >= shift->packs.count)
            return;
        uint64_t left = shift->packs.count - start;
        struct packs part = {shift->packs.seed, shift->packs.first + start,
                             left < chunk ? left : chunk};
        int64_t *tally =
            crew->by_pack ? crew->by_pack + start * (size_t)study->tally_length : worker->tally;
        if (!study->kind->add(study, worker->state, part, tally, &worker->error)) {
            worker->failed_at = start;
            shift->failed = true;
        }
    } while (!shift->failed && rf_now() < shift->deadline);
}

/* The earliest failure counts, so that nothing depends on the number of threads. */
static uint64_t packs_before_failure(const struct crew *crew, riffle_error *error)
{
    uint64_t earliest = UINT64_MAX;
    for (const struct worker *worker = crew->worker; worker < crew->worker + crew->size; worker++) {
        if (worker->error.cause && worker->failed_at < earliest) {
            earliest = worker->failed_at;
            *error = worker->error;
        }
    }
    return crew->by_pack ? earliest : 0;
}

/* A worker stays with its thread, whose cache holds its state. */
static int thread_number(atomic_int *threads)
{
    ++*threads;
#ifdef _OPENMP
    return omp_get_thread_num();
#else
    return 0;
#endif
}

static void move_sums(int64_t *from, int64_t *to, int length)
{
    for (int i = 0; i < length; i++) {
        to[i] += from[i];
        from[i] = 0;
    }
}

uint64_t rf_work(struct crew *crew, struct packs packs, double seconds, int64_t *tally,
                 riffle_error *error)
{
    const int length = crew->study->tally_length;
    struct shift shift = {.packs = packs, .deadline = rf_now() + seconds};
    if (crew->by_pack)
        take_packs(&packs, SINGLE_PACKS_A_THREAD * (uint64_t)crew->size, &shift.packs);
    atomic_int threads = 0;
#ifdef _OPENMP
#pragma omp parallel num_threads(crew->size)
#endif
    work_shift(crew, &crew->worker[thread_number(&threads)], &shift);
    crew->threads_used = threads > crew->threads_used ? threads : crew->threads_used;

    uint64_t played = shift.failed ? packs_before_failure(crew, error) : shift.taken;
    played = played < shift.packs.count ? played : shift.packs.count;
    for (uint64_t i = 0; crew->by_pack && i < played; i++)
        move_sums(crew->by_pack + i * (size_t)length, tally, length);
    for (int i = 0; !crew->by_pack && played && i < crew->size; i++)
        move_sums(crew->worker[i].tally, tally, length);
    return played;
}
