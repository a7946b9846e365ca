/* Cards, and the shuffled pack that a seed and a number stand for. */
#ifndef RIFFLE_PACK_H
#define RIFFLE_PACK_H

#include <riffle/base.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { RIFFLE_PACK_SIZE = 52 };
enum { RIFFLE_SPADES, RIFFLE_HEARTS, RIFFLE_DIAMONDS, RIFFLE_CLUBS };

/* A card is its position in a sorted pack. Ranks run from 1, the ace, to 13, the king. */
typedef uint8_t riffle_card;
#define RIFFLE_CARD(suit, rank) (4 * ((rank)-1) + (suit))
#define RIFFLE_RANK(card) ((card) / 4 + 1)
#define RIFFLE_SUIT(card) ((card) % 4)

/* The pack in dealing order. It is the same in every version and on every machine. If `cards` is
 * NULL, it does nothing. */
void riffle_pack(uint64_t seed, uint64_t number, riffle_card cards[RIFFLE_PACK_SIZE]);

/* The same for `count` packs from number `first`, one after another, on the fastest kernel. */
bool riffle_packs(uint64_t seed, uint64_t first, size_t count, riffle_card *cards,
                  riffle_error *error);

/* The same for a casino's shoes of 1 to 8 decks, whose cards are values from 1, the ace, to 10. */
bool riffle_shoes(uint64_t seed, uint64_t first, size_t count, int decks, uint8_t *values,
                  riffle_error *error);

#ifdef __cplusplus
}
#endif
#endif
