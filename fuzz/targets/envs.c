/* Every environment, with any options and actions, against the reference. */
#include "fuzz.h"
#include "reference/judges/env_judge.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static env_fault_fn *const JUDGES[] = {gymnasium_env_fault, contest_env_fault, casino_env_fault,
                                           gongzhu_env_fault};
    struct picker picker = start_picking(data, size);
    const uint64_t seed = picker.random;
    const char *fault =
        JUDGES[pick(&picker, COUNT_OF(JUDGES))]((struct chooser){pick, &picker}, seed);
    if (fault)
        property_broken(fault, __FILE__, __LINE__);
    return 0;
}
