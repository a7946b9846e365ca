/* The commands that read saved results. */
#include "commands.h"
#include "interrupt.h"
#include "messages.h"
#include "results.h"

#include <riffle/file.h>

typedef riffle_result *load_fn(const riffle_merge_options *options, riffle_error *error);

/* Makes one result of some of the operands. */
static riffle_result *load_results(load_fn *load, const struct arguments *arguments, int first,
                                   int count, riffle_error *error)
{
    riffle_merge_options options = {.size = sizeof options,
                                    .paths = arguments->operands + first,
                                    .path_count = (size_t)count,
                                    .allow_gaps = has_option(arguments, "allow-gaps"),
                                    .confidence =
                                        has_option(arguments, "confidence")
                                            ? riffle_get_number(arguments->settings, "confidence")
                                            : 0};
    return load(&options, error);
}

int merge(const struct arguments *arguments)
{
    struct destination destination;
    riffle_error error;
    if (!choose_destination(arguments, &destination, &error))
        return fail(&error);
    riffle_result *result =
        load_results(riffle_merge, arguments, 0, arguments->operand_count, &error);
    return result ? deliver(result, &destination) : fail(&error);
}

int casino_bets(const struct arguments *arguments)
{
    struct destination destination;
    riffle_error error;
    riffle_result *simulated =
        overwrites_nothing(arguments, false, &error) &&
                choose_destination(arguments, &destination, &error)
            ? load_results(riffle_gather, arguments, 0, arguments->operand_count, &error)
            : NULL;
    riffle_result *result = simulated ? riffle_price(arguments->settings, simulated, &error) : NULL;
    riffle_result_free(simulated);
    return result ? deliver(result, &destination) : fail(&error);
}

static bool write_page(const riffle_result *const *results, size_t count, const char *path,
                       riffle_error *error)
{
    if (!path)
        return riffle_report(results, count, STANDARD_OUTPUT, error);
    catch_interrupts();
    riffle_file *file = riffle_file_new(path, error);
    return riffle_file_close(
        file, file && riffle_report(results, count, riffle_file_writer(file), error), error);
}

int report(const struct arguments *arguments)
{
    enum { MOST_RESULTS = 100 };
    const int count = arguments->operand_count;
    if (count < 1 || count > MOST_RESULTS) {
        say("a page shows 1 to %d results, not %d; merge adds shards into one", MOST_RESULTS,
            count);
        return EXIT_BAD_USAGE;
    }
    if (format_of(output_path(arguments), RIFFLE_HTML) != RIFFLE_HTML ||
        is_foreign(output_path(arguments))) {
        say("report writes only HTML; merge writes a result in the other formats");
        return EXIT_BAD_USAGE;
    }
    riffle_result *results[MOST_RESULTS] = {0};
    riffle_error error;
    bool is_fine = overwrites_nothing(arguments, false, &error);
    for (int i = 0; is_fine && i < count; i++) {
        results[i] = load_results(riffle_merge, arguments, i, 1, &error);
        is_fine = results[i] != NULL;
    }
    is_fine = is_fine && write_page((const riffle_result *const *)results, (size_t)count,
                                    output_path(arguments), &error);
    for (int i = 0; i < count; i++)
        riffle_result_free(results[i]);
    return is_fine ? 0 : fail(&error);
}
