/* The options structs of the casino's studies, as settings. */
#include "result/study/result.h"

#include <riffle/casino.h>
#include <string.h>

/* `hand` is NULL, or has the cards held, the up card and those removed. */
static riffle_study *new_study(const char *command, const riffle_casino_options *options,
                               const char *const hand[3], riffle_error *error)
{
    riffle_casino_options given;
    if (!rf_copy_options(&given, sizeof given, options, error))
        return NULL;
    if (given.strategy_count > 1 && strcmp(command, "casino sim") == 0) {
        rf_fail(error, RIFFLE_BAD_SETTING,
                "these options give every seat one strategy; riffle_set can give each its own");
        return NULL;
    }
    const struct option_field fields[] = {
        {"strategy", given.strategy_count, .list = given.strategies},
        {"decks", .whole = given.decks},
        {"players", .whole = given.players},
        {"max-hands", .whole = given.max_hands},
        {"double", .text = given.doubling},
        {"surrender", .text = given.surrender},
        {"pays", .text = given.pays},
        {"h17", .whole = given.h17},
        {"no-das", .whole = given.no_das},
        {"resplit-aces", .whole = given.resplit_aces},
        {"hit-split-aces", .whole = given.hit_split_aces},
        {"no-peek", .whole = given.no_peek},
        {"penetration", .number = given.has_penetration ? given.penetration : 0,
         .is_given = given.has_penetration},
        {"cut", given.has_cut ? given.cut : 0, .is_given = given.has_cut},
        {"indices", given.index_count, .list = given.indices},
        {"count", .text = given.count},
        {"true-count", .text = given.true_count},
        {"deck-estimate", .text = given.deck_estimate},
        {"bets", .text = given.bets},
        {"hand", .text = hand ? hand[0] : NULL},
        {"up", .text = hand ? hand[1] : NULL},
        {"removed", .text = hand ? hand[2] : NULL},
        {0}};
    return rf_new_study(rf_settings_of_fields(command, fields, error), error);
}

riffle_study *riffle_casino_sim_new(const riffle_casino_options *options, riffle_error *error)
{
    return new_study("casino sim", options, NULL, error);
}

riffle_study *riffle_casino_compare_new(const riffle_casino_options *options, riffle_error *error)
{
    return new_study("casino compare", options, NULL, error);
}

riffle_study *riffle_casino_indices_new(const riffle_casino_options *options, riffle_error *error)
{
    return new_study("casino indices", options, NULL, error);
}

riffle_result *riffle_casino_solve(const riffle_casino_options *options, riffle_error *error)
{
    return rf_solved(new_study("casino solve", options, NULL, error), error);
}

riffle_result *riffle_casino_solve_hand(const riffle_casino_options *options, const char *hand,
                                        const char *up, const char *removed, riffle_error *error)
{
    const char *const cards[] = {hand ? hand : "", up, removed};
    return rf_solved(new_study("casino solve", options, cards, error), error);
}

bool riffle_casino_explain(const riffle_casino_options *options, uint64_t seed, uint64_t first,
                           uint64_t shoes, riffle_writer output, riffle_error *error)
{
    const riffle_run_options run = {sizeof run, seed, first, .packs = shoes};
    riffle_study *study = riffle_casino_sim_new(options, error);
    const bool is_told = study && riffle_replay(study, &run, output, error);
    riffle_study_free(study);
    return is_told;
}

riffle_result *riffle_casino_bets(const riffle_result *simulated,
                                  const riffle_casino_bets_options *options, riffle_error *error)
{
    riffle_casino_bets_options given;
    if (!rf_copy_options(&given, sizeof given, options, error))
        return NULL;
    const struct option_field fields[] = {{"bets", .text = given.bets},
                                          {"spread", .text = given.spread},
                                          {"bankroll", .whole = (int64_t)given.bankroll},
                                          {"risk", .number = given.risk},
                                          {0}};
    riffle_settings *settings = rf_settings_of_fields("casino bets", fields, error);
    riffle_result *result = settings ? riffle_price(settings, simulated, error) : NULL;
    riffle_settings_free(settings);
    return result;
}
