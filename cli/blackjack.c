/* The Black Jack commands that deal, simulate and solve. */
#include "commands.h"
#include "messages.h"
#include "results.h"
#include "stream.h"
#include "study.h"

#include <riffle/riffle.h>

enum { DEFAULT_PACKS = 10000000 };

static bool deal(const struct stream *stream, riffle_error *error)
{
    riffle_blackjack_deal_options options = {
        sizeof options, stream->output, stream->seed,
        stream->first,  stream->packs,  (int)stream->arguments->value[OPTION_PLAYERS].count};
    return riffle_blackjack_deal(&options, error);
}

int blackjack_deal(const struct arguments *arguments)
{
    return run_stream(deal, arguments);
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
    return study ? run_study(study, arguments, DEFAULT_PACKS) : fail(&error);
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
    return study ? run_study(study, arguments, DEFAULT_PACKS) : fail(&error);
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
