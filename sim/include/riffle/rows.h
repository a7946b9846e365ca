/* The rows of "casino play" and "blackjack play", read into the caller's arrays. */
#ifndef RIFFLE_ROWS_H
#define RIFFLE_ROWS_H

#include <riffle/study.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum riffle_column_type {
    RIFFLE_COLUMN_UINT64,
    RIFFLE_COLUMN_INT32,
    RIFFLE_COLUMN_INT16,
    RIFFLE_COLUMN_DOUBLE
} riffle_column_type;

/* The library owns these. Later versions add fields at the end. */
typedef struct riffle_column {
    const char *name;
    riffle_column_type type;
    const char *const *words; /* that its numbers stand for, and then NULL; or NULL */
} riffle_column;

/* A study's columns, from 0; NULL past the last. The first is the number of the pack. */
const riffle_column *riffle_column_at(const riffle_study *study, size_t index);

/* Reads the rows of a range of packs, in order. One thread may use it at a time. */
typedef struct riffle_rows riffle_rows;

/* It obeys the options' seed, range, shard, threads, kernel and stop. The study must outlive it. */
riffle_rows *riffle_rows_new(const riffle_study *study, const riffle_run_options *options,
                             riffle_error *error);

/* Accepts NULL. */
void riffle_rows_free(riffle_rows *rows);

uint64_t riffle_rows_packs_left(const riffle_rows *rows);

/* Reads the next `packs` packs, or as many whole ones as are left and fit. There is an array for
 * each column, with room for `room` rows, of which `*count` are in use; this adds to those. The
 * rows are the same for any number of threads and any kernel. */
bool riffle_rows_read(riffle_rows *rows, uint64_t packs, void *const columns[], size_t room,
                      size_t *count, riffle_error *error);

#ifdef __cplusplus
}
#endif
#endif
