/* Plays packs into rows on several threads, and hands the rows on in order. */
#pragma once

#include "result/study/study.h"

/* As CSV, or as the study's settings "format" and "output" say. */
bool rf_replay_rows(const riffle_study *study, const riffle_run_options *options,
                    riffle_writer writer, riffle_error *error);
