/* The casino commands. */
#include "commands.h"
#include "messages.h"
#include "results.h"
#include "saved.h"
#include "stream.h"
#include "study.h"

#include <riffle/casino.h>

enum { DEFAULT_SHOES = 2000000, DEFAULT_SHOES_FOR_INDICES = 5000000 };

static riffle_casino_options table_of(const struct arguments *arguments, const struct words *names)
{
    const struct option_value *value = arguments->value;
    return (riffle_casino_options){.size = sizeof(riffle_casino_options),
                                   .strategies = (const char *const *)names->word,
                                   .strategy_count = names->count,
                                   .decks = (int)value[OPTION_DECKS].count,
                                   .players = (int)value[OPTION_PLAYERS].count,
                                   .max_hands = (int)value[OPTION_MAX_HANDS].count,
                                   .h17 = value[OPTION_H17].given,
                                   .no_das = value[OPTION_NO_DAS].given,
                                   .resplit_aces = value[OPTION_RESPLIT_ACES].given,
                                   .hit_split_aces = value[OPTION_HIT_SPLIT_ACES].given,
                                   .no_peek = value[OPTION_NO_PEEK].given,
                                   .doubling = value[OPTION_DOUBLE].text,
                                   .surrender = value[OPTION_SURRENDER].text,
                                   .pays = value[OPTION_PAYS].text,
                                   .has_penetration = value[OPTION_PENETRATION].given,
                                   .has_cut = value[OPTION_CUT].given,
                                   .penetration = value[OPTION_PENETRATION].fraction,
                                   .cut = (int)value[OPTION_CUT].count,
                                   .count = value[OPTION_COUNT_SYSTEM].text,
                                   .true_count = value[OPTION_TRUE_COUNT].text,
                                   .deck_estimate = value[OPTION_DECK_ESTIMATE].text,
                                   .indices = (const char *const *)arguments->indices.word,
                                   .index_count = arguments->indices.count,
                                   .bets = value[OPTION_BETS].text};
}

static bool explain(const struct stream *stream, riffle_error *error)
{
    riffle_casino_options table = table_of(stream->arguments, &stream->arguments->strategies);
    return riffle_casino_explain(&table, stream->seed, stream->first, stream->packs, stream->output,
                                 error);
}

int casino_sim(const struct arguments *arguments)
{
    const struct option_value *value = arguments->value;
    if (value[OPTION_EXPLAIN].given) {
        if (!value[OPTION_FORMAT].given && !value[OPTION_PRECISION].given &&
            !value[OPTION_CHECKPOINT].given &&
            format_of(output_path(arguments), RIFFLE_TEXT) == RIFFLE_TEXT)
            return arguments->cluster && arguments->cluster->rank ? 0
                                                                  : run_stream(explain, arguments);
        say("--explain replays shoes as text, so it cannot go with another format, --precision or "
            "--checkpoint");
        return EXIT_BAD_USAGE;
    }
    riffle_casino_options table = table_of(arguments, &arguments->strategies);
    riffle_error error;
    riffle_study *study = riffle_casino_sim_new(&table, &error);
    return study ? run_study(study, arguments, DEFAULT_SHOES) : fail(&error);
}

int casino_compare(const struct arguments *arguments)
{
    riffle_casino_options table = table_of(arguments, &arguments->operands);
    riffle_error error;
    riffle_study *study = riffle_casino_compare_new(&table, &error);
    return study ? run_study(study, arguments, DEFAULT_SHOES) : fail(&error);
}

int casino_solve(const struct arguments *arguments)
{
    const struct option_value *value = arguments->value;
    riffle_casino_options table = table_of(arguments, &arguments->strategies);
    bool is_one_hand =
        value[OPTION_HAND].given || value[OPTION_UP].given || value[OPTION_REMOVED].given;
    struct destination destination;
    riffle_error error;
    if (!choose_destination(arguments, &destination, &error))
        return fail(&error);
    riffle_result *result =
        is_one_hand
            ? riffle_casino_solve_hand(&table, value[OPTION_HAND].text, value[OPTION_UP].text,
                                       value[OPTION_REMOVED].text, &error)
            : riffle_casino_solve(&table, &error);
    return result ? deliver(result, &destination) : fail(&error);
}

int casino_indices(const struct arguments *arguments)
{
    riffle_casino_options table = table_of(arguments, &arguments->strategies);
    riffle_error error;
    riffle_study *study = riffle_casino_indices_new(&table, &error);
    return study ? run_study(study, arguments, DEFAULT_SHOES_FOR_INDICES) : fail(&error);
}

int casino_bets(const struct arguments *arguments)
{
    const struct option_value *value = arguments->value;
    riffle_casino_bets_options options = {sizeof options, value[OPTION_BETS].text,
                                          value[OPTION_SPREAD].text, value[OPTION_BANKROLL].count,
                                          value[OPTION_RISK].fraction};
    struct destination destination;
    riffle_error error;
    riffle_result *simulated = overwrites_nothing(arguments, false, &error) &&
                                       choose_destination(arguments, &destination, &error)
                                   ? load_results(arguments, 0, arguments->operands.count, &error)
                                   : NULL;
    riffle_result *result = simulated ? riffle_casino_bets(simulated, &options, &error) : NULL;
    riffle_result_free(simulated);
    return result ? deliver(result, &destination) : fail(&error);
}
