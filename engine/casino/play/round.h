/* One round, played a decision at a time. Transcripts and environments step through this. */
#pragma once

#include "casino/play/strategy.h"

/* Every spot is offered insurance, and then an early surrender, before the peek and the turns. */
enum round_phase { OFFERS_INSURANCE, OFFERS_SURRENDER, TAKES_TURNS, IS_OVER };

/* Something that a transcript tells. The dealer's spot is after the last. */
struct round_event {
    enum { INSURES, GETS_SECOND_CARD, ACTS, DEALER_DRAWS } kind;
    int spot, card;         /* the card is 0 if none was drawn */
    int number;             /* of a hand that was split, or of the dealer's cards */
    struct hand_state hand; /* afterwards */
};

/* A hand takes at most 21 cards, and each is an event. */
struct round_log {
    int count;
    struct round_event event[(MAX_CASINO_PLAYERS * MAX_HANDS + 1) * (BEST_TOTAL + 3)];
};

/* What a round needs from whoever deals it. */
struct dealing {
    const struct casino_rules *rules;
    int (*draw)(void *context);
    void *context;
    struct round_log *log; /* or NULL */
};

/* It has no pointers, so a copy of its bytes is a copy of the round. */
struct round {
    uint8_t phase, spots;
    uint8_t spot;             /* that is asked */
    uint8_t up, hole;         /* the last is 0 if there is none */
    uint8_t insured, gave_up; /* a bit for each spot */
    uint8_t legal;            /* in its turn, a bit for each action */
    uint8_t need, dealers_end;
    uint8_t number; /* of the hand in play, if its spot has split; or 0 */
    uint8_t stakes;
    struct hand_state hand;  /* that is asked */
    struct hand_state fresh; /* a split's next hand, before its second card */
    uint8_t first[MAX_CASINO_PLAYERS], second[MAX_CASINO_PLAYERS];
    struct stake {
        uint8_t spot;
        struct hand_state hand;
    } stake[MAX_CASINO_PLAYERS * 2 * MAX_HANDS];
};

/* Each of these plays on until a spot has a choice, or the round is over. */
void rf_deal_round(struct round *round, const struct dealing *dealing, int spots);
void rf_answer_offer(struct round *round, const struct dealing *dealing, bool accepts);
void rf_take_action(struct round *round, const struct dealing *dealing, enum action action);

/* One of the last two, as the strategy chooses. The count may be NULL. */
void rf_follow_strategy(struct round *round, const struct dealing *dealing,
                        const struct casino_strategy *strategy, const struct exact_count *count);

/* A bit for each whose first two cards would still be hidden in a hand-dealt game. */
unsigned rf_face_down_spots(const struct round *round);

/* In units, once it is over. It knows no suits, so it pays any bonus as for mixed ones. */
int rf_round_payout(const struct round *round, const struct casino_rules *rules, int spot);
