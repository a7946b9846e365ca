/* Sets the engine beside the reference. Tests, fuzz targets and benchmarks all use these. */
#pragma once

#include "blackjack/table.h"
#include "reference/plain/reference.h"

#include <riffle/score.h>

/* KERNELS, unless a fuzz target saves time by judging one kernel on each input. */
extern enum kernel only_kernel;

#define FOR_EACH_KERNEL(name)                                                                      \
    for (enum kernel name = only_kernel % KERNELS; (name) < KERNELS;                               \
         (name) = only_kernel < KERNELS ? KERNELS : rf_next_kernel(name))

/* Text in memory. `bytes` and `size` hold once it is closed; then free the bytes. */
struct capture {
    char *bytes;
    size_t size;
    FILE *stream;
};

riffle_writer open_capture(struct capture *capture);
char *close_capture(struct capture *capture);

typedef riffle_scorer *new_scorer_fn(const riffle_score_options *options, riffle_error *error);

struct scored {
    char *results;      /* to be freed */
    riffle_error error; /* its cause is 0 if the text was accepted */
    bool terminated;
};

/* Feeds the text in chunks of at most `chunk` bytes, each in a buffer of its exact size. */
struct scored score_text(new_scorer_fn *new_scorer, riffle_score_options options, const char *text,
                         size_t size, size_t chunk);

/* The same, but the text is cut into parts of up to `longest` bytes at random. A few are counted,
 * placed, scored and joined at a time, in an order that threads could take. It adds the bytes of
 * those whose own results were used to `joined`. */
struct scored score_in_parts(new_scorer_fn *new_scorer, riffle_score_options options,
                             const char *text, size_t size, uint32_t longest, size_t *joined);

/* A table as the engine and the reference each hold it. */
struct twin_tables {
    struct table table;
    struct reference_table plain;
};

struct twin_tables twin_contest(int players, int max_games);
void seat_stick(struct twin_tables *twins, int seat, int hard, int soft);
void seat_chart(struct twin_tables *twins, int seat, const struct chart *chart);

struct reference_strategy reference_of_chart(const struct chart *chart);

struct lettered_packs {
    char pack[BLOCK_PACKS][PACK_SIZE + 1];
};

/* The first pack that some kernel plays otherwise than the reference does, or -1. */
int first_misplayed(const struct twin_tables *twins, const struct lettered_packs *packs);

/* The first of a block of packs that some kernel shuffles otherwise than the reference, or -1. */
int first_misdealt(uint64_t seed, uint64_t first);

/* SplitMix64, for making test data. */
uint32_t random_below(uint64_t *state, uint32_t limit);
