/* Drawing a seed. */
#include "core/error.h"

#include <errno.h>
#include <float.h>
#include <riffle/study.h>
#include <string.h>
#include <unistd.h>

bool riffle_fresh_seed(uint64_t *seed, riffle_error *error)
{
    if (getentropy(seed, sizeof *seed) != 0)
        return rf_fail(error, RIFFLE_IO_FAILED, "cannot draw a seed: %s", strerror(errno));
    *seed >>= 64 - DBL_MANT_DIG;
    return true;
}
