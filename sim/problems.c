/* The problems whose solutions can be checked. */
#include "check/problem.h"
#include "settings/settings.h"

#include <string.h>

extern const struct problem RF_BLACKJACK_PROBLEM, RF_GONGZHU_PROBLEM;

const struct problem *rf_problem_of(const riffle_settings *settings, const char *verb,
                                    riffle_error *error)
{
    static const struct problem *const PROBLEMS[] = {&RF_BLACKJACK_PROBLEM, &RF_GONGZHU_PROBLEM};
    for (int i = 0; settings && i < COUNT_OF(PROBLEMS); i++)
        if (strcmp(settings->command.text, rf_command_name(PROBLEMS[i]->game, verb).text) == 0)
            return PROBLEMS[i];
    rf_set_error(error, RIFFLE_BAD_SETTING,
                 "the settings must be those of blackjack %s or gongzhu %s", verb, verb);
    return NULL;
}
