/* The rows of play, into arrays and as CSV, on one thread. An item is a row. */
#include "studies.h"

#include <math.h>

enum { PACKS = 20000, ROOM = 50 * PACKS };

static void read_rows(struct bench *bench, int variant, const char *command, size_t summed,
                      double mean)
{
    riffle_study *study = study_from(command, (const char *[]){NULL});
    const riffle_run_options run = {sizeof run, .packs = RIFFLE_MAX_PACKS, .threads = 1,
                                    kernel_of(variant)};
    riffle_rows *rows = riffle_rows_new(study, &run, NULL);
    void *columns[12];
    size_t count = 0;
    double sum = 0;
    for (int i = 0; i < COUNT_OF(columns); i++)
        columns[i] = malloc(ROOM * sizeof(double));
    while (bench_next_batch(bench)) {
        count = 0;
        CHECK(bench, riffle_rows_read(rows, PACKS, columns, ROOM, &count, NULL));
    }
    for (size_t row = 0; row < count; row++)
        sum += ((const int16_t *)columns[summed])[row];
    CHECK(bench, fabs(sum / (double)count - mean) < 0.05);
    bench_count(bench, (int64_t)count, 0);
    for (int i = 0; i < COUNT_OF(columns); i++)
        free(columns[i]);
    riffle_rows_free(rows);
    riffle_study_free(study);
}

/* Each checks the mean of the up card. */
static void casino_rows(struct bench *bench, int variant)
{
    read_rows(bench, variant, "casino play", 8, 85 / 13.0);
}
JOB(casino_rows, .has_no_baseline = true)

static void blackjack_rows(struct bench *bench, int variant)
{
    read_rows(bench, variant, "blackjack play", 3, 85 / 13.0);
}
JOB(blackjack_rows, .has_no_baseline = true)

static bool count_bytes(void *total, const char *bytes, size_t size)
{
    (void)bytes;
    *(size_t *)total += size;
    return true;
}

static void casino_rows_as_csv(struct bench *bench, int variant)
{
    riffle_study *study = study_from("casino play", (const char *[]){NULL});
    const riffle_run_options run = {sizeof run, .packs = PACKS, .threads = 1, kernel_of(variant)};
    struct capture text;
    int64_t lines = -1;
    riffle_replay(study, &run, open_capture(&text), NULL);
    for (const char *at = close_capture(&text); (at = strchr(at, '\n')); at++)
        lines++;
    size_t size = 0;
    while (bench_next_batch(bench)) {
        size = 0;
        riffle_replay(study, &run, (riffle_writer){count_bytes, &size}, NULL);
    }
    CHECK(bench, size == text.size && lines / PACKS == 43);
    bench_count(bench, lines, (int64_t)size);
    free(text.bytes);
    riffle_study_free(study);
}
JOB(casino_rows_as_csv, .has_no_baseline = true)
