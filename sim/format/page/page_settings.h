/* A result's settings, as HTML. */
#pragma once

#include "result/study/result.h"

/* Returns false if memory ran out. */
bool rf_put_settings(const riffle_result *result, struct output *output);
