/* The shell commands that make a result again. */
#pragma once

#include "result/study/result.h"

/* As markup, with a line for each command. */
void rf_put_commands(const riffle_result *result, struct output *output);
