/* Turns a problem's cases into batches, and a batch into an input file and its answer. */
#include "check/problem.h"

#include "core/error.h"

#include <stdlib.h>

bool rf_for_each_corner(const struct problem *problem, use_batch_fn *use, void *context,
                        riffle_error *error)
{
    bool goes_on = true;
    for (const struct corner *corner = problem->corners; goes_on && corner->name; corner++) {
        struct buffer cases = {0};
        corner->add(&cases);
        goes_on = !cases.failed || rf_out_of_memory(error);
        struct batch_of_cases batch = {problem, corner->name, .cases = cases.bytes};
        for (size_t left = cases.size / problem->case_size; goes_on && left; left -= batch.count) {
            batch.cases = case_at(batch, batch.count);
            batch.count = left < LONGEST_BATCH ? left : LONGEST_BATCH;
            goes_on = use(context, batch, error);
        }
        free(cases.bytes);
    }
    return goes_on;
}

bool rf_write_test(struct batch_of_cases batch, bool explain, struct buffer *input,
                   struct buffer *answer, riffle_error *error)
{
    for (size_t i = 0; i < batch.count; i++)
        batch.problem->write(case_at(batch, i), input);
    rf_add_string(input, batch.problem->terminator);
    if (input->failed)
        return rf_out_of_memory(error);
    riffle_scorer *scorer = batch.problem->new_scorer(
        &(riffle_score_options){sizeof(riffle_score_options), rf_buffer_writer(answer),
                                .explain = explain},
        error);
    const bool is_scored = scorer && riffle_scorer_feed(scorer, input->bytes, input->size, error) &&
                           riffle_scorer_finish(scorer, error);
    riffle_scorer_free(scorer);
    return is_scored;
}
