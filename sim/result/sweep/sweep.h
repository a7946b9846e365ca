/* A sweep: one study at several values of its settings, made into a single study. */
#pragma once

#include "result/study/study.h"

/* A sweep or a lone study, from the settings that a result stores. */
riffle_study *rf_load_study(const char *command, json_t *stored, riffle_error *error);

/* Makes a point from its stored settings. */
typedef riffle_study *make_point_fn(const void *context, json_t *stored, riffle_error *error);

/* From what a result's settings hold under SWEEP_KEY. */
riffle_study *rf_remake_sweep(json_t *stored_sweep, make_point_fn *make_point, const void *context,
                              riffle_error *error);
