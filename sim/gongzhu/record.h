/* A played deal as JSON, and the parts that it shares with the requests to a player's program. */
#pragma once

#include "gongzhu/rules/match.h"
#include "gongzhu/text/card_names.h"
#include "settings/json.h"

extern const char *const LEAD_NAMES[3];

/* All of these return NULL if memory runs out. */
json_t *rf_card_names(riffle_cards cards);
json_t *rf_names_by_seat(const riffle_cards cards[GONGZHU_SEATS], riffle_cards among);
json_t *rf_plays_from(const riffle_gongzhu_table *table, int first);
json_t *rf_rules_as_json(riffle_gongzhu_rules rules);

/* From 2^53 on it is a decimal string, because many readers would round it. */
json_t *rf_pack_as_json(uint64_t number);

/* The hands may be NULL if the deal has been played to its end. */
json_t *rf_record_of(const riffle_gongzhu_table *table, const riffle_cards dealt[GONGZHU_SEATS],
                     uint64_t pack);

/* As it stands after a deal. */
json_t *rf_match_as_json(struct match match, bool teams);

/* All that a seat knows when it is to move. */
json_t *rf_view_as_json(const riffle_gongzhu_view *view);

/* Returns 0 unless it is the name of one card. */
riffle_cards rf_card_in_json(const json_t *name);

/* Whether it is a list of different cards. */
bool rf_cards_in_json(const json_t *names, riffle_cards *cards);

/* What is left out has its default. */
bool rf_read_rules(const json_t *json, riffle_gongzhu_rules *rules, riffle_error *error);

struct record {
    uint64_t pack;
    riffle_cards hands[GONGZHU_SEATS];
    riffle_gongzhu_table table;
};

enum { MAX_RECORDS = 10000, MAX_RECORDS_BYTES = 128 << 20 };

struct records {
    struct record *of; /* which free() releases, even after a failure */
    size_t count;
    bool lacks_rules; /* in some */
};

/* Records one after another, a list of them or a saved game, however they are laid out. Every play
 * must be legal. */
bool rf_read_records(const char *text, size_t size, struct records *records, riffle_error *error);
