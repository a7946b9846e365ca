/* Gongzhu: what a pile of won cards scores. */
#ifndef RIFFLE_GONGZHU_H
#define RIFFLE_GONGZHU_H

#include <riffle/pack.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The scoring cards that a seat has won. Bits 0 to 12 are H2 up to the king and then the ace. */
typedef uint16_t riffle_pile;

enum {
    RIFFLE_PILE_HEARTS = 0x1FFF,
    RIFFLE_PILE_PIG = 0x2000,    /* S12 */
    RIFFLE_PILE_SHEEP = 0x4000,  /* D11 */
    RIFFLE_PILE_DOUBLER = 0x8000 /* C10 */
};

typedef enum riffle_scoring {
    RIFFLE_SCORING_P1148,
    RIFFLE_SCORING_COMMON,
    RIFFLE_SCORING_SCROFAZERO
} riffle_scoring;

/* The card's bit, or 0 if it does not score. */
riffle_pile riffle_pile_of_card(riffle_card card);

int riffle_pile_score(riffle_pile pile, riffle_scoring scoring);

/* The same for many piles, on the fastest kernel. */
void riffle_pile_scores(const riffle_pile *piles, size_t count, riffle_scoring scoring,
                        int16_t *scores);

#ifdef __cplusplus
}
#endif
#endif
