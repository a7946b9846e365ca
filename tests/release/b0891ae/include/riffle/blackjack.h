/* Win-count Black Jack: seeded packs as contest text. */
#ifndef RIFFLE_BLACKJACK_H
#define RIFFLE_BLACKJACK_H

#include <riffle/base.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { RIFFLE_BLACKJACK_MAX_PLAYERS = 5 };

typedef struct riffle_blackjack_deal_options {
    size_t size;
    riffle_writer output; /* required */
    uint64_t seed, first, packs;
    int players; /* 1 by default; a number below 0 or above the most is refused */
} riffle_blackjack_deal_options;

/* Writes one scenario a pack, for players named P1, P2 and so on, and then the terminator. */
bool riffle_blackjack_deal(const riffle_blackjack_deal_options *options, riffle_error *error);

#ifdef __cplusplus
}
#endif
#endif
