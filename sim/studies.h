/* The one list of studies. */
#pragma once

#include "core/study.h"

extern const struct study_kind RF_BLACKJACK_SIM, RF_BLACKJACK_COMPARE, RF_GONGZHU_SIM,
    RF_GONGZHU_COMPARE, RF_CASINO_SIM, RF_CASINO_COMPARE, RF_CASINO_BETS, RF_CASINO_INDICES;

#define ALL_STUDIES                                                                                \
    &RF_BLACKJACK_SIM, &RF_BLACKJACK_COMPARE, &RF_GONGZHU_SIM, &RF_GONGZHU_COMPARE,                \
        &RF_CASINO_SIM, &RF_CASINO_COMPARE, &RF_CASINO_BETS, &RF_CASINO_INDICES
