/* Seeded texts and positions. The caller frees a text's bytes. */
#pragma once

#include "gongzhu/players/players.h"
#include "reference/judges/judge.h"

/* Tables of every size in random order, with names of everyday lengths. */
struct capture sample_scenarios(int count, const char *line_end);

/* Every scoring card goes to a random seat. */
struct capture sample_deals(int count, const char *line_end);

/* The card that a bit of a riffle_pile stands for. */
struct reference_card card_of_bit(int bit);

/* The scoring cards of a set that the reference has won. */
riffle_pile pile_of_won(uint64_t won);

/* Every row of a chart, with no header. */
struct capture sample_chart(const struct chart *chart);

/* Whether the reference allows a whole deal's plays, and gives the tricks to the same seats. */
bool reference_agrees(uint64_t seed, uint64_t number, const riffle_gongzhu_table *table);

extern const char *const REFERENCE_LEADS[3];
