/* What people are told of a run. */
#include "format/text/remarks.h"

#include "result/report/figures.h"

#include <inttypes.h>

void rf_tell_packs(const riffle_result *result, struct output *output)
{
    const struct packs *packs = &result->packs;
    rf_print(output, "%s %s%s", rf_grouped(packs->count).text, result->unit,
             packs->count == 1 ? "" : "s");
    if (packs->first)
        rf_print(output, " from number %" PRIu64, packs->first);
    if (result->range_count > 1)
        rf_print(output, " with %zu gap%s", result->range_count - 1,
                 result->range_count == 2 ? "" : "s");
    rf_print(output, ", seed %" PRIu64 "\n", packs->seed);
    if (result->run.partial)
        rf_print(output, "This result is partial: the run was stopped early.\n");
}

void rf_tell_confidence(const riffle_result *result, struct output *output)
{
    if (result->packs.count >= LEAST_PACKS_FOR_ERROR)
        rf_print(output, "Each ± spans a %.10g%% confidence interval.\n", 100 * result->confidence);
    else
        rf_print(output, "Too few %ss for an error bar: that takes at least %d.\n", result->unit,
                 LEAST_PACKS_FOR_ERROR);
}
