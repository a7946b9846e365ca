/* Making a failing input as small as it will go. */
#pragma once

#include "check/trial.h"

/* Replaces a batch's cases, and its failed trial, with smaller ones that fail in the same way.
 * `pace` is the largest share of its time limit that a run has needed to pass. An error or a stop
 * only ends the shrinking. */
void rf_shrink(const struct solution *solution, double pace, struct batch_of_cases *batch,
               struct trial *trial);
