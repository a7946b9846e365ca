/* The strategies of the contest game. */
#pragma once

#include "blackjack/strategy.h"
#include "result/study.h"
#include "settings/strategies.h"

/* With `may_sweep`, "stick:12..20" stands for nine. It may add to the study's note. */
bool rf_take_contest_strategies(riffle_study *study, bool may_sweep, struct strategies *list,
                                riffle_error *error);

struct strategy rf_contest_strategy(const struct named_strategy *named);
