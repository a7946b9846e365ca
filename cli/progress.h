/* The progress bar on a terminal. */
#pragma once

#include <riffle/check.h>
#include <riffle/study.h>

struct progress_bar {
    bool is_on;
    double next_drawing;
    riffle_progress last;
};

/* It is on only if standard error is a terminal. */
struct progress_bar start_progress(void);

void show_progress(struct progress_bar *bar, const riffle_progress *progress);

/* Replaces the bar with the time and the rate, or wipes that of a set-up. It can then start again.
 */
void end_progress(struct progress_bar *bar);

struct fuzz_bar {
    bool is_on;
    double seconds, next_drawing;
};

/* Off a terminal, as in CI, it says a plain line now and then. */
struct fuzz_bar start_fuzz_progress(double seconds);
void show_fuzz_progress(void *bar, const riffle_fuzz_progress *progress);
void end_fuzz_progress(const struct fuzz_bar *bar);
