/* One case of the contest format: four lines of won cards. */
#pragma once

#include "gongzhu/text/card_names.h"
#include "text/output.h"

#include <riffle/score.h>

/* Starts zeroed. */
struct won_cards {
    int seats_read;
    uint64_t cards[GONGZHU_SEATS]; /* a bit a riffle_card, scoring or not */
    riffle_pile pile[GONGZHU_SEATS], exposed;
};

/* Reads the next seat's line. */
bool rf_read_pile(const struct line *line, const riffle_score_options *options,
                  struct won_cards *deal, riffle_error *error);

/* These write a card, or a seat's line, as the statement spells it, and return the end. */
char *rf_spell_card(riffle_card card, char *to);
char *rf_respell_pile(struct text line, char *to);

/* Refuses a deal that lacks a scoring card, at the end of its last line. */
bool rf_check_whole_deal(const struct line *line, const struct won_cards *deal,
                         riffle_error *error);

/* With its sign, unless it is 0. */
void rf_write_points(int points, struct output *output);

/* Writes how a pile's score adds up, without a line end. */
void rf_explain_pile(riffle_pile pile, riffle_scoring scoring, riffle_pile exposed,
                     enum card_names names, struct output *output);

/* The arguments that print a card with "%c%d". */
#define CARD_NAME(card) SUIT_LETTERS[RIFFLE_SUIT(card)], RIFFLE_RANK(card)
