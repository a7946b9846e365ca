/* The one list of studies. */
#include "result/study/study.h"

extern const struct study_kind RF_BLACKJACK_SIM, RF_BLACKJACK_COMPARE, RF_BLACKJACK_SOLVE,
    RF_GONGZHU_SIM, RF_GONGZHU_COMPARE, RF_GONGZHU_PLAY, RF_GONGZHU_ADVISE, RF_GONGZHU_REVIEW,
    RF_CASINO_SIM, RF_CASINO_COMPARE, RF_CASINO_SOLVE, RF_CASINO_INDICES, RF_CASINO_BETS, RF_BENCH;

const struct study_kind *const RF_STUDY_KINDS[] = {&RF_BLACKJACK_SIM,
                                                   &RF_BLACKJACK_COMPARE,
                                                   &RF_BLACKJACK_SOLVE,
                                                   &RF_GONGZHU_SIM,
                                                   &RF_GONGZHU_COMPARE,
                                                   &RF_GONGZHU_PLAY,
                                                   &RF_CASINO_SIM,
                                                   &RF_CASINO_COMPARE,
                                                   &RF_CASINO_SOLVE,
                                                   &RF_CASINO_INDICES,
                                                   &RF_CASINO_BETS,
                                                   &RF_GONGZHU_ADVISE,
                                                   &RF_GONGZHU_REVIEW,
                                                   &RF_BENCH,
                                                   NULL};
