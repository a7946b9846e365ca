/* The part of gongzhu advise that says which cards to expose. */
#pragma once

#include "gongzhu/players/advice.h"
#include "gongzhu/text/card_names.h"
#include "result/study/study.h"

/* The view is of a whole hand. One that may expose nothing has an empty block. */
struct tally_block rf_block_of_exposing(riffle_cards exposable);

void rf_add_exposing(struct adviser *adviser, struct packs packs, int64_t *moments);

/* Adds a table, and a sentence to the finding. */
void rf_report_exposing(const riffle_gongzhu_view *view, const struct sample *sample,
                        enum card_names names, struct report *report);
