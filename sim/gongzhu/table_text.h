/* What a person at the table is shown. Until a deal is over, it comes from that seat's view alone.
 */
#pragma once

#include "gongzhu/lineup.h"
#include "gongzhu/text/card_names.h"

struct screen {
    struct output output;
    const struct lineup *lineup;
    enum card_names names;
    int seat;
    int tricks_shown;
};

void rf_show_start(struct screen *screen, const struct deal *deal);
void rf_show_hand(struct screen *screen, const char *label, riffle_cards cards);
void rf_show_turn(struct screen *screen, const riffle_gongzhu_view *view);

/* `before` is the match, or NULL. */
void rf_show_end(struct screen *screen, const riffle_gongzhu_table *table,
                 const struct match *before);
