/* The rows of play, at tables of every kind: the arrays and the text against the reference. */
#include "fuzz.h"
#include "reference/judges/row_judge.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct picker picker = start_picking(data, size);
    const uint64_t seed = picker.random;
    /* A casino's table takes far longer to lay out. */
    const char *fault = (sometimes(&picker.random, 64) && pick(&picker, 4)
                             ? casino_rows_fault
                             : contest_rows_fault)((struct chooser){pick, &picker}, seed);
    if (fault)
        property_broken(fault, __FILE__, __LINE__);
    return 0;
}
