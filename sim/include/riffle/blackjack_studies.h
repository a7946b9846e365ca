/* Studies of win-count Black Jack. */
#ifndef RIFFLE_BLACKJACK_STUDIES_H
#define RIFFLE_BLACKJACK_STUDIES_H

#include <riffle/study.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct riffle_blackjack_sim_options {
    size_t size;
    int players; /* 1 by default */

    /* Names as the command takes them: none for "stick:17", one for every seat, or one a seat. */
    const char *const *strategies;
    int strategy_count;

    int max_games; /* stops each pack after this many; no limit by default */
} riffle_blackjack_sim_options;

/* How each seat and the dealer fare. */
riffle_study *riffle_blackjack_sim_new(const riffle_blackjack_sim_options *options,
                                       riffle_error *error);

#ifdef __cplusplus
}
#endif
#endif
