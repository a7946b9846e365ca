/* The progress bar on a terminal. */
#pragma once

#include <riffle/study.h>

struct progress_bar {
    bool is_on;
    double next_drawing;
    riffle_progress last;
};

/* It is on only if standard error is a terminal. */
struct progress_bar start_progress(void);

void show_progress(struct progress_bar *bar, const riffle_progress *progress);

/* Replaces the bar with the time and the rate. */
void end_progress(const struct progress_bar *bar);
