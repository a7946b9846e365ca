/* What a player takes to the table. */
#pragma once

#include "casino/setup/casino.h"

/* Has a page print the studied seat's chart, with its index plays and any table for the card. */
void rf_report_card(const struct casino *casino, struct report *report);
