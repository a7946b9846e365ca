/* Small tables by count: each search for a ramp finds what trying them all does. */
#include "fuzz.h"
#include "reference/judges/ramp_judge.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct picker picker = start_picking(data, size);
    REQUIRE(ramps_agree(pick, &picker, &(struct ramp_cases){0}));
    return 0;
}
