/* A result's settings, as HTML. */
#pragma once

#include "result/study/result.h"

/* Returns false if memory ran out. */
bool rf_put_settings(const riffle_result *result, struct output *output);

/* Draws the chart of one of its strategies, if that has one. */
bool rf_put_chart_played(const riffle_result *result, size_t strategy, struct output *output);
