/* What advice and a review share. */
#pragma once

#include "gongzhu/players/advice.h"
#include "result/study/study.h"

/* No two teams' scores are further apart. */
enum { MOST_OUTCOME = 2 * EXPOSED_SCALE * MOST_POINTS };

#define ADVISER_STUDY .unit = "sample", .max_packs = UINT64_C(1000000000), .chunk = WIDE_PACKS

/* Reads "strategy", and records its version. */
enum player_kind rf_read_adviser(riffle_settings *settings);

struct card_name {
    char text[sizeof "S12"];
};

struct card_name rf_card_name(riffle_cards card);
