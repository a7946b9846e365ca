/* Asking whether the caller wants work to stop. */
#pragma once

#include <riffle/base.h>

static inline bool must_stop(riffle_stop stop)
{
    return stop.is_asked && stop.is_asked(stop.context);
}
