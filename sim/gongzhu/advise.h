/* What advice and a review share. */
#pragma once

#include "gongzhu/players/advice.h"
#include "gongzhu/rules/position.h"
#include "gongzhu/text/card_names.h"
#include "result/study/study.h"

/* No two teams' scores are further apart. */
enum { MOST_OUTCOME = 2 * EXPOSED_SCALE * MOST_POINTS };

#define ADVISER_STUDY .unit = "sample", .max_packs = UINT64_C(1000000000), .chunk = WIDE_PACKS

/* Reads "strategy", and records its version. */
enum player_kind rf_read_adviser(riffle_settings *settings);

static inline enum card_names names_in(const riffle_settings *settings)
{
    return (enum card_names)riffle_get_whole(settings, "names");
}

/* The rules and the cards that the settings name. The words last as long as they do. */
bool rf_read_position_words(riffle_settings *settings, riffle_gongzhu_rules *rules,
                            struct position_words *words, riffle_error *error);

/* It fails if the seats' numbers in the list contradict "leader". */
bool rf_resolve_position(riffle_settings *settings, const struct position_text *text,
                         riffle_error *error);
