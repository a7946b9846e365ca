/* Gongzhu: what a pile of won cards scores, what a player sees, and deals as PBN. */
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

/* No pile scores this. */
enum { RIFFLE_NO_SCORE = INT16_MIN };

/* The card's bit, or 0 if it does not score or is no card. */
riffle_pile riffle_pile_of_card(riffle_card card);

/* RIFFLE_NO_SCORE if `scoring` is none of those above. */
int riffle_pile_score(riffle_pile pile, riffle_scoring scoring);

/* What can be exposed before the first lead: those three, and the ace of hearts. */
enum {
    RIFFLE_PILE_ACE = 0x1000,
    RIFFLE_PILE_EXPOSABLE =
        RIFFLE_PILE_ACE | RIFFLE_PILE_PIG | RIFFLE_PILE_SHEEP | RIFFLE_PILE_DOUBLER
};

/* Under the common scoring, in a deal in which any seats exposed those cards. RIFFLE_NO_SCORE if
 * one of them cannot be exposed. */
int riffle_pile_score_exposed(riffle_pile pile, riffle_pile exposed);

/* riffle_pile_score for many piles, on the fastest kernel. If `piles` is NULL, every score is
 * RIFFLE_NO_SCORE. If `scores` is NULL, it does nothing. */
void riffle_pile_scores(const riffle_pile *piles, size_t count, riffle_scoring scoring,
                        int16_t *scores);

/* A set of cards. Each suit has 16 bits, from the two up to the ace, which is high. */
typedef uint64_t riffle_cards;

/* Ranks run from 1, the ace, to 13. */
#define RIFFLE_CARDS_OF(suit, rank) ((riffle_cards)1 << (16 * (suit) + ((rank) + 11) % 13))
#define RIFFLE_CARDS_IN(suit) ((riffle_cards)0x1FFF << 16 * (suit))

typedef enum riffle_lead { RIFFLE_LEAD_ROTATE, RIFFLE_LEAD_S2, RIFFLE_LEAD_C2 } riffle_lead;

typedef struct riffle_gongzhu_rules {
    riffle_scoring scoring;
    riffle_lead lead;
    bool teams;
    bool expose; /* it lies where version 0.1 had padding */
} riffle_gongzhu_rules;

/* What every seat can see. Seats count from 0 here. Later versions add fields at the end. */
typedef struct riffle_gongzhu_table {
    riffle_gongzhu_rules rules;
    int plays;             /* so far; a trick is four */
    int winner;            /* of this trick so far; before its lead, the seat to lead */
    riffle_cards played;   /* with this trick */
    riffle_cards trick;    /* empty before its lead */
    riffle_cards led, top; /* all of the suit led, and its highest card in the trick */
    riffle_cards won[4];
    riffle_cards lacks[4];                     /* the suits that a seat has failed to follow */
    uint8_t bit_of_play[52], seat_of_play[52]; /* the first is the card's bit in a set */
    riffle_cards exposed[4];                   /* played or not */
    riffle_cards suits_led;                    /* to the tricks before this one */
} riffle_gongzhu_table;

/* All that a player is given. Later versions add fields at the end. */
typedef struct riffle_gongzhu_view { /* NOLINT(*.Padding): their order is fixed */
    const riffle_gongzhu_table *table;
    int seat;
    riffle_cards hand, legal;
    uint64_t seed; /* for this decision; it tells nothing of the deal */
    uint64_t pack; /* its number */

    int deal;          /* within a match, from 1; otherwise 0 */
    const int *totals; /* of the four seats before this deal of a match; otherwise NULL */
} riffle_gongzhu_view;

typedef struct riffle_gongzhu_deal_options {
    size_t size;
    riffle_writer output; /* required */
    uint64_t seed, first, packs;
} riffle_gongzhu_deal_options;

/* Writes packs as boards of Portable Bridge Notation. */
bool riffle_gongzhu_deal(const riffle_gongzhu_deal_options *options, riffle_error *error);

#ifdef __cplusplus
}
#endif
#endif
