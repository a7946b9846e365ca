/* Long files of cases that lie a few moves from an engine's finds. An engine visits its finds in
 * turn, a case or two to a run; this takes the last step to a fault from all of them, far sooner.
 */
#include "check/fuzz/neighbours.h"

#include "check/fuzz/corpus.h"
#include "check/fuzz/driver/moves.h"
#include "settings/input_file.h"

#include <unistd.h>

struct neighbours {
    struct check *check;
    struct buffer cases, mended;
    struct draft draft;
};

static bool passes_gathered(struct neighbours *neighbours, riffle_error *error)
{
    const struct problem *problem = neighbours->check->problem;
    const struct batch_of_cases batch = {problem, "near one that the fuzzer made",
                                         neighbours->cases.bytes,
                                         .count = neighbours->cases.size / problem->case_size};
    neighbours->cases.size = 0;
    return neighbours->cases.failed || neighbours->mended.failed
               ? rf_out_of_memory(error)
               : !batch.count || rf_passes(neighbours->check, batch, error);
}

/* The engine is writing these files meanwhile, so one may be gone or cut short. */
static bool add_neighbours(void *context, const char *path, const char *name, riffle_error *error)
{
    enum { WALKS = 32, STEPS = 4 };
    struct neighbours *neighbours = context;
    const struct check *check = neighbours->check;
    struct draft *draft = &neighbours->draft;
    size_t size = 0;
    char *found = *name == '.' ? NULL : rf_read_file(path, draft->room - 1, &size, NULL);
    for (int step = 0; found && size && step < WALKS * STEPS; step++) {
        if (step % STEPS == 0)
            memcpy(draft->bytes, found, draft->size = size);
        const struct text bytes = {(char *)draft->bytes, (char *)draft->bytes + mutate(draft)};
        if (rf_mend_cases(check->problem, check->solution.settings, bytes, MOST_CASES_A_RUN,
                          &neighbours->mended)
                .count)
            rf_add_bytes(&neighbours->cases, neighbours->mended.bytes, neighbours->mended.size);
    }
    free(found);
    const size_t count = neighbours->cases.size / check->problem->case_size;
    return count + (size_t)WALKS * STEPS * MOST_CASES_A_RUN <= LONGEST_BATCH ||
           passes_gathered(neighbours, error);
}

bool rf_passes_neighbours(struct check *check, const struct path *finds, unsigned *random,
                          riffle_error *error)
{
    uint8_t bytes[LONGEST_ENGINE_INPUT];
    struct neighbours neighbours = {check,
                                    .draft = {bytes, .room = sizeof bytes, .random = *random}};
    const bool has_passed = access(finds->text, F_OK) != 0 ||
                            (rf_for_each_entry(finds->text, add_neighbours, &neighbours, error) &&
                             passes_gathered(&neighbours, error));
    *random = neighbours.draft.random;
    free(neighbours.cases.bytes);
    free(neighbours.mended.bytes);
    return has_passed;
}
