/* Deals in Portable Bridge Notation. North, east, south and west are seats 1 to 4. */
#pragma once

#include "gongzhu/players/players.h"
#include "gongzhu/text/card_names.h"
#include "text/lines.h"
#include "text/output.h"

/* Its board is the pack's number plus one. */
void rf_write_board(const struct deal *deal, struct output *output);

/* What a tag that has been opened still lacks. Its parts may be on different lines. */
enum pbn_tag { NO_TAG, TAG_NAME, OTHER_VALUE, BOARD_VALUE, DEAL_VALUE };

/* Starts zeroed, but for the first three. */
struct pbn_reader {
    bool (*use_deal)(void *context, const struct deal *deal, riffle_error *error);
    void *context;
    struct deal deal; /* its number is the next for a deal that has no board */
    bool has_hands, has_board, in_comment, has_any;
    enum pbn_tag tag;
    bool had_board; /* the last Board tag had a number, for "#" to inherit */
    uint64_t last_board;
    struct lines lines;
};

bool rf_feed_pbn(struct pbn_reader *reader, struct text chunk, riffle_error *error);

/* Then close the reader's lines. */
bool rf_finish_pbn(struct pbn_reader *reader, riffle_error *error);

/* In the contest format. An exposed card has a star. */
void rf_write_piles(const riffle_gongzhu_table *table, struct output *output);

/* Every trick and sum of a deal; or only the sums, with the match's if `before` is not NULL. */
void rf_explain_deal(const struct deal *deal, const riffle_gongzhu_table *table,
                     enum card_names names, struct output *output);
void rf_explain_scores(const riffle_gongzhu_table *table, const struct match *before,
                       enum card_names names, struct output *output);
