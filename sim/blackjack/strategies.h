/* The strategies of the contest game. */
#pragma once

#include "blackjack/solver.h"
#include "blackjack/strategy.h"
#include "result/study/study.h"
#include "settings/strategies.h"

/* With `may_sweep`, "stick:12..20" stands for nine. It may add to the study's note. One that is for
 * a table has only the chart for a lone player, until rf_fit_to_table improves it. */
bool rf_read_contest_strategies(riffle_study *study, bool may_sweep, struct strategies *list,
                                riffle_error *error);

/* The setting "others". */
bool rf_read_other_players(riffle_study *study, struct named_strategy *others, riffle_error *error);

/* Whether its chart has still to be fitted to the table. */
bool rf_is_for_table(const struct named_strategy *strategy);

/* Of a name that starts with "best". */
enum objective rf_objective_of(const char *name);

struct strategy rf_contest_strategy(const struct named_strategy *named);
