/* Telling a shoe's rounds, card by card. */
#pragma once

#include "casino/play/round.h"

void rf_explain_shoe(const struct seating *seating, struct shoes *shoes, int lane,
                     struct output *transcript);
