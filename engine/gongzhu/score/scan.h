/* Reading deals many at a time. Whatever this declines, piles_text.c reads or refuses. */
#pragma once

#include "gongzhu/score/pile.h"
#include "text/stride.h"

enum {
    SCAN_BYTES = REACH,
    SCAN_PILES = SCAN_BYTES / 2, /* the shortest line is "0\n" */
};

/* Takes deals off the front of `text`, four piles each, and returns how many. It stops before the
 * terminator. */
typedef int scan_deals_fn(struct text *text, riffle_pile piles[SCAN_PILES]);
KERNEL_DECLARE(scan_deals_fn, rf_scan_deals);
