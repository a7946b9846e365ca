/* Making a study again for a run that its settings did not foresee. */
#pragma once

#include "result/study/study.h"

/* The run may be too long for the study's tally, or have a checkpoint that was begun under other
 * defaults. Returns a study that suits it; NULL if the study itself does, or if none would. */
riffle_study *rf_refit_study(const riffle_study *study, const riffle_run_options *run);
