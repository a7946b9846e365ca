/* Turns a problem's cases into batches, and a batch into an input file and its answer. */
#include "check/problem.h"

#include "text/spelling.h"

#include <riffle/check.h>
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

void rf_write_input(struct batch_of_cases batch, struct buffer *input)
{
    if (batch.text)
        rf_add_bytes(input, batch.text->bytes, batch.text->size);
    for (size_t i = 0; !batch.text && i < batch.count; i++)
        batch.problem->write(case_at(batch, i), input);
    rf_add_string(input, batch.problem->terminator);
}

/* Returns the scorer at the end of the text, or NULL. */
static riffle_scorer *score(const struct problem *problem, struct text text, bool explain,
                            struct buffer *answer, riffle_error *error)
{
    riffle_scorer *scorer =
        problem->new_scorer(&(riffle_score_options){sizeof(riffle_score_options),
                                                    rf_buffer_writer(answer), .explain = explain},
                            error);
    if (scorer && riffle_scorer_feed(scorer, text.start, text_size(text), error) &&
        riffle_scorer_finish(scorer, error))
        return scorer;
    riffle_scorer_free(scorer);
    return NULL;
}

bool rf_write_test(struct batch_of_cases batch, bool explain, struct buffer *input,
                   struct buffer *answer, riffle_error *error)
{
    rf_write_input(batch, input);
    if (input->failed)
        return rf_out_of_memory(error);
    riffle_scorer *scorer = score(batch.problem, text_of(input), explain, answer, error);
    const bool is_scored = scorer != NULL;
    riffle_scorer_free(scorer);
    return is_scored;
}

struct batch_of_cases rf_mend_cases(const struct problem *problem, const riffle_settings *settings,
                                    struct text bytes, size_t most, struct buffer *cases)
{
    const size_t ending = strlen(problem->terminator);
    size_t count = 0;
    cases->size = 0;
    do {
        void *test_case = rf_add_room(cases, problem->case_size);
        if (test_case)
            problem->mend(&bytes, settings, test_case);
    } while (
        !cases->failed && ++count < most && text_size(bytes) &&
        !(text_size(bytes) == ending && memcmp(bytes.start, problem->terminator, ending) == 0));
    return (struct batch_of_cases){problem, .cases = cases->bytes, .count = count};
}

bool rf_read_own_cases(struct text file, struct batch_of_cases *batch, struct buffer *text,
                       struct buffer *cases, riffle_error *error)
{
    struct buffer answer = {0};
    riffle_scorer *scorer = score(batch->problem, file, false, &answer, error);
    const bool is_read = scorer &&
                         (scorer->cases || rf_fail(error, RIFFLE_BAD_INPUT, "it has no case")) &&
                         rf_respell_cases(scorer, file, rf_buffer_writer(text), error);
    if (is_read) {
        const char *name = batch->name;
        *batch = rf_mend_cases(batch->problem, NULL, text_of(text), scorer->cases, cases);
        batch->name = name;
        batch->text = text;
    }
    riffle_scorer_free(scorer);
    free(answer.bytes);
    return is_read && (!cases->failed || rf_out_of_memory(error));
}

bool riffle_contest_file(const riffle_settings *settings, const void *bytes, size_t size,
                         riffle_writer output, riffle_error *error)
{
    const struct problem *problem = rf_problem_of(settings, "fuzz", error);
    struct output buffered;
    if (!problem || !rf_open_output(&buffered, output, error))
        return false;
    const char *start = bytes ? bytes : "";
    struct buffer cases = {0}, input = {0};
    rf_write_input(rf_mend_cases(problem, settings,
                                 (struct text){start, start + (bytes ? size : 0)}, LONGEST_BATCH,
                                 &cases),
                   &input);
    const bool is_made = !(cases.failed || input.failed) || rf_out_of_memory(error);
    if (is_made)
        rf_put(&buffered, input.bytes, input.size);
    free(cases.bytes);
    free(input.bytes);
    return rf_finish_output(&buffered, is_made ? error : NULL) && is_made;
}
