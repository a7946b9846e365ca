/* The part of a simulation's tally and report that --detail adds. */
#pragma once

#include "blackjack/detail.h"
#include "result/report/report.h"
#include "result/study/tally.h"

/* The blocks of a simulation's tally. All but the first two are its detail. */
enum {
    SEAT_MOMENTS,
    DEALER_MOMENTS,
    BY_ENDING,
    BY_POSITION,
    BY_UP_CARD,
    BY_WINS,
    DEALER_BY_ENDING
};

void rf_add_detail_blocks(struct tally_block *block);

void rf_add_detail(enum kernel kernel, const struct tally_shape *shape, struct pack_counts *counts,
                   struct seat_detail detail[], int packs, int64_t *tally);

bool rf_detail_is_possible(const struct tally_shape *shape, const struct sample *whole);

void rf_report_detail(const struct tally_shape *shape, const struct sample *whole,
                      struct report *report);
