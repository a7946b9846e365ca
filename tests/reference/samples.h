/* Seeded contest text, with its terminator. The caller frees the bytes. */
#pragma once

#include "reference/judge.h"

/* Tables of every size in random order, with names of everyday lengths. */
struct capture sample_scenarios(int count, const char *line_end);

/* Every scoring card goes to a random seat. */
struct capture sample_deals(int count, const char *line_end);

/* The card that a bit of a riffle_pile stands for. */
struct reference_card card_of_bit(int bit);

/* Every row of a chart, with no header. */
struct capture sample_chart(const struct chart *chart);
