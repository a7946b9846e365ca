/* The one list of studies. */
#pragma once

#include "result/study.h"

extern const struct study_kind RF_BLACKJACK_SIM, RF_BLACKJACK_COMPARE, RF_GONGZHU_SIM,
    RF_GONGZHU_COMPARE, RF_CASINO_SIM, RF_CASINO_COMPARE, RF_CASINO_BETS, RF_CASINO_INDICES;

#define ALL_STUDIES                                                                                \
    &RF_BLACKJACK_SIM, &RF_BLACKJACK_COMPARE, &RF_GONGZHU_SIM, &RF_GONGZHU_COMPARE,                \
        &RF_CASINO_SIM, &RF_CASINO_COMPARE, &RF_CASINO_BETS, &RF_CASINO_INDICES

/* A solver's result is read back by solving again, from settings that may be damaged. */
typedef riffle_result *solve_again_fn(json_t *settings, riffle_error *error);
solve_again_fn rf_solve_blackjack_again, rf_solve_casino_again;
