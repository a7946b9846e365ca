/* The Black Jack commands that deal, simulate and solve. */
#include "commands.h"
#include "interrupt.h"
#include "messages.h"
#include "results.h"
#include "study.h"

#include <inttypes.h>
#include <riffle/riffle.h>

static bool write_until_interrupted(void *file, const char *bytes, size_t size)
{
    riffle_writer writer = riffle_file_writer(file);
    return !interrupted() && writer.write(writer.context, bytes, size);
}

static int deal_to_file(riffle_blackjack_deal_options *deal, const char *path)
{
    riffle_error error;
    riffle_file *file = riffle_file_new(path, &error);
    if (!file)
        return fail(&error);
    catch_interrupts();
    deal->output = (riffle_writer){write_until_interrupted, file};
    /* After a failed write, the commit fails too, and knows why. */
    bool dealt = riffle_blackjack_deal(deal, &error) || error.cause == RIFFLE_IO_FAILED;
    int status = interrupted();
    if (status)
        say("interrupted: %s was not written", path);
    else if (!dealt || !riffle_file_commit(file, &error))
        status = fail(&error);
    riffle_file_free(file);
    return status;
}

int blackjack_deal(const struct arguments *arguments)
{
    const struct option_value *value = arguments->value;
    riffle_blackjack_deal_options deal = {
        .size = sizeof deal,
        .output = STANDARD_OUTPUT,
        .first = value[OPTION_FIRST].count,
        .packs = value[OPTION_PACKS].given ? value[OPTION_PACKS].count : 1,
        .players = (int)value[OPTION_PLAYERS].count};
    riffle_error error;
    if (!choose_seed(arguments, &deal.seed, &error))
        return fail(&error);
    if (!value[OPTION_SEED].given)
        say("seed %" PRIu64, deal.seed);
    if (output_path(arguments))
        return deal_to_file(&deal, output_path(arguments));
    return riffle_blackjack_deal(&deal, &error) ? 0 : fail(&error);
}

int blackjack_sim(const struct arguments *arguments)
{
    riffle_blackjack_sim_options options = {
        .size = sizeof options,
        .players = (int)arguments->value[OPTION_PLAYERS].count,
        .strategies = (const char *const *)arguments->strategies.word,
        .strategy_count = arguments->strategies.count,
        .max_games = (int)arguments->value[OPTION_MAX_GAMES].count,
        .detail = arguments->value[OPTION_DETAIL].given};
    riffle_error error;
    riffle_study *study = riffle_blackjack_sim_new(&options, &error);
    return study ? run_study(study, arguments) : fail(&error);
}

int blackjack_compare(const struct arguments *arguments)
{
    riffle_blackjack_compare_options options = {
        .size = sizeof options,
        .players = (int)arguments->value[OPTION_PLAYERS].count,
        .strategies = (const char *const *)arguments->operands.word,
        .strategy_count = arguments->operands.count,
        .seat = (int)arguments->value[OPTION_SEAT].count,
        .objective = arguments->value[OPTION_OBJECTIVE].text};
    riffle_error error;
    riffle_study *study = riffle_blackjack_compare_new(&options, &error);
    return study ? run_study(study, arguments) : fail(&error);
}

int blackjack_solve(const struct arguments *arguments)
{
    riffle_blackjack_solve_options options = {.size = sizeof options,
                                              .objective = arguments->value[OPTION_OBJECTIVE].text,
                                              .strategy = arguments->value[OPTION_STRATEGY].text};
    struct destination destination;
    riffle_error error;
    if (!has_one_strategy_at_most(arguments))
        return EXIT_BAD_USAGE;
    riffle_result *result = choose_destination(arguments, &destination, &error)
                                ? riffle_blackjack_solve(&options, &error)
                                : NULL;
    return result ? deliver(result, &destination) : fail(&error);
}
