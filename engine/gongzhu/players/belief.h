/* What the expert believes of the hidden cards: deals that fit, each weighted by how likely the
 * other seats were to play as they did. */
#pragma once

#include "gongzhu/players/sampler.h"

enum { MOST_WEIGHED = 64 };

/* Draws up to MOST_WEIGHED. In each, the opponents are random as often as their plays suggest,
 * given the chance of that before any play. */
void rf_draw_weighed(enum kernel kernel, const riffle_gongzhu_view *view, struct sampler *sampler,
                     double chance_of_random, int count, struct open_deal deals[],
                     double weights[]);
