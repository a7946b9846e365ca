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

enum { SINGLE_PACKS_A_THREAD = 64 }; /* in one batch */

struct worker {
    void *state;
    int64_t *tally;
    uint64_t failed_at;
    riffle_error error; /* its cause is 0 until a chunk fails */
};

struct workers {
    const riffle_study *study;
    int64_t *by_pack; /* or NULL, if packs are taken in chunks */
    int size, threads_used;
    struct worker worker[];
};

struct batch {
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

bool rf_check_threads(int threads, riffle_error *error)
{
    return (threads >= 0 && threads <= RIFFLE_MAX_THREADS) ||
           rf_fail(error, RIFFLE_BAD_SETTING, "a run has 1 to %d threads, not %d",
                   RIFFLE_MAX_THREADS, threads);
}

bool rf_read_range(const riffle_run_options *options, riffle_run_options *run, enum kernel *kernel,
                   riffle_error *error)
{
    return rf_copy_options(run, sizeof *run, options, error) &&
           rf_choose_kernel(run->kernel, kernel, error) &&
           (!run->shards || riffle_shard(run->shard, run->shards, &run->first, &run->packs, error));
}

double rf_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Or a forked child would wait for ever on libgomp's idle threads, which it does not have. */
static void end_threads(void)
{
#if defined _OPENMP && !defined KMP_VERSION_MAJOR
    omp_pause_resource_all(omp_pause_soft);
#endif
}

void rf_share_jobs(size_t count, int threads, void (*job)(void *context, size_t number),
                   void *context)
{
    threads = threads ? threads : rf_default_threads();
    atomic_size_t taken = 0;
#ifdef _OPENMP
#pragma omp parallel num_threads(threads)
#endif
    for (size_t number; (number = taken++) < count;)
        job(context, number);
    if (threads > 1)
        end_threads();
}

struct workers *rf_start_workers(const riffle_study *study, int threads, struct execution execution,
                                 riffle_error *error)
{
    struct workers *workers =
        rf_allocate(sizeof *workers + (size_t)threads * sizeof *workers->worker, error);
    if (!workers)
        return NULL;
    workers->study = study;
    const size_t tally_size = (size_t)study->shape.length * sizeof(int64_t);
    if (study->chunk == 1 && !(workers->by_pack = rf_allocate(
                                   tally_size * SINGLE_PACKS_A_THREAD * (size_t)threads, error))) {
        free(workers);
        return NULL;
    }
    while (workers->size < threads) {
        struct worker *worker = &workers->worker[workers->size++];
        worker->tally = rf_allocate(tally_size, error);
        worker->state = worker->tally ? study->kind->open_worker(study, execution, error) : NULL;
        if (!worker->state) {
            rf_stop_workers(workers);
            return NULL;
        }
        execution.first_worker = workers->worker->state;
    }
    return workers;
}

void rf_stop_workers(struct workers *workers)
{
    if (!workers)
        return;
    for (int i = 0; i < workers->size; i++) {
        if (workers->worker[i].state)
            workers->study->kind->close_worker(workers->worker[i].state);
        free(workers->worker[i].tally);
    }
    if (workers->threads_used > 1)
        end_threads();
    free(workers->by_pack);
    free(workers);
}

void *rf_worker_at(const struct workers *workers, size_t thread)
{
    return workers->worker[thread].state;
}

int rf_threads_used(const struct workers *workers)
{
    return workers->threads_used;
}

static void work_batch(const struct workers *workers, struct worker *worker, struct batch *batch)
{
    const riffle_study *study = workers->study;
    const uint64_t chunk = study->chunk;
    do {
        uint64_t start = atomic_fetch_add(&batch->taken, chunk);
        if (start >= batch->packs.count)
            return;
        uint64_t left = batch->packs.count - start;
        struct packs part = {batch->packs.seed, batch->packs.first + start,
                             left < chunk ? left : chunk};
        int64_t *tally = workers->by_pack ? workers->by_pack + start * (size_t)study->shape.length
                                          : worker->tally;
        if (!study->kind->add(study, worker->state, part, tally, &worker->error)) {
            worker->failed_at = start;
            batch->failed = true;
        }
    } while (!batch->failed && rf_now() < batch->deadline);
}

/* The earliest failure counts, so that nothing depends on the number of threads. */
static uint64_t packs_before_failure(const struct workers *workers, riffle_error *error)
{
    uint64_t earliest = UINT64_MAX;
    for (const struct worker *worker = workers->worker; worker < workers->worker + workers->size;
         worker++) {
        if (worker->error.cause && worker->failed_at < earliest) {
            earliest = worker->failed_at;
            *error = worker->error;
        }
    }
    return workers->by_pack ? earliest : 0;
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

uint64_t rf_work(struct workers *workers, struct packs packs, double seconds, int64_t *tally,
                 riffle_error *error)
{
    const int length = workers->study->shape.length;
    struct batch batch = {.packs = packs, .deadline = rf_now() + seconds};
    if (workers->by_pack)
        next_packs(&packs, SINGLE_PACKS_A_THREAD * (uint64_t)workers->size, &batch.packs);
    atomic_int threads = 0;
#ifdef _OPENMP
#pragma omp parallel num_threads(workers->size)
#endif
    work_batch(workers, &workers->worker[thread_number(&threads)], &batch);
    workers->threads_used = threads > workers->threads_used ? threads : workers->threads_used;

    uint64_t played = batch.failed ? packs_before_failure(workers, error) : batch.taken;
    played = played < batch.packs.count ? played : batch.packs.count;
    for (uint64_t i = 0; workers->by_pack && i < played; i++)
        move_sums(workers->by_pack + i * (size_t)length, tally, length);
    for (int i = 0; !workers->by_pack && played && i < workers->size; i++)
        move_sums(workers->worker[i].tally, tally, length);
    return played;
}
