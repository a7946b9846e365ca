/* What people are told of a run, in whole lines that are safe in text and in markup. */
#pragma once

#include "result/study/result.h"

/* Its packs and its seed, and whether it is partial. */
void rf_tell_packs(const riffle_result *result, struct output *output);

/* What its intervals mean. */
void rf_tell_confidence(const riffle_result *result, struct output *output);
