/* The options structs of Black Jack's studies, as settings. */
#include "result/study/result.h"

#include <riffle/blackjack_studies.h>

riffle_study *riffle_blackjack_sim_new(const riffle_blackjack_sim_options *options,
                                       riffle_error *error)
{
    riffle_blackjack_sim_options given;
    if (!rf_copy_options(&given, sizeof given, options, error))
        return NULL;
    const struct option_field fields[] = {
        {"players", .whole = given.players},
        {"strategy", given.strategy_count, .list = given.strategies},
        {"max-games", .whole = given.max_games},
        {"detail", .whole = given.detail},
        {0}};
    return rf_new_study(rf_settings_of_fields("blackjack sim", fields, error), error);
}

riffle_study *riffle_blackjack_compare_new(const riffle_blackjack_compare_options *options,
                                           riffle_error *error)
{
    riffle_blackjack_compare_options given;
    if (!rf_copy_options(&given, sizeof given, options, error))
        return NULL;
    const struct option_field fields[] = {
        {"players", .whole = given.players},
        {"strategy", given.strategy_count, .list = given.strategies},
        {"seat", .whole = given.seat},
        {"objective", .text = given.objective},
        {0}};
    return rf_new_study(rf_settings_of_fields("blackjack compare", fields, error), error);
}

riffle_result *riffle_blackjack_solve(const riffle_blackjack_solve_options *options,
                                      riffle_error *error)
{
    riffle_blackjack_solve_options given;
    if (!rf_copy_options(&given, sizeof given, options, error))
        return NULL;
    const struct option_field fields[] = {
        {"objective", .text = given.objective},
        {"strategy", given.strategy != NULL, .list = &given.strategy},
        {0}};
    return rf_solved(rf_new_study(rf_settings_of_fields("blackjack solve", fields, error), error),
                     error);
}
