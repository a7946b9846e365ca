/* The part of a simulation's tally and report that --detail adds. */
#pragma once

#include "blackjack/detail.h"
#include "result/report.h"

int rf_detail_length(int players);

void rf_add_detail(enum kernel kernel, int players, struct pack_counts *counts,
                   struct seat_detail detail[], int packs, int64_t *tally);

bool rf_detail_is_possible(int players, const struct sample *sample);

void rf_report_detail(int players, const struct sample *sample, struct report *report);
