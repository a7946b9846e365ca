/* The merge command. */
#include "commands.h"
#include "messages.h"
#include "results.h"

int merge(const struct arguments *arguments)
{
    riffle_merge_options options = {.size = sizeof options,
                                    .paths = (const char *const *)arguments->operands.word,
                                    .path_count = (size_t)arguments->operands.count,
                                    .allow_gaps = arguments->value[OPTION_ALLOW_GAPS].given,
                                    .confidence = arguments->value[OPTION_CONFIDENCE].fraction};
    struct destination destination;
    riffle_error error;
    if (!choose_destination(arguments, &destination, &error))
        return fail(&error);
    riffle_result *result = riffle_merge(&options, &error);
    return result ? deliver(result, &destination) : fail(&error);
}
