/* A solution's argument names its one fault. With none, it is right. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *fault = "";

static inline bool has(const char *name)
{
    return *fault == *name && strcmp(fault, name) == 0;
}
