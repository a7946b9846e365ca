/* Deals from a PBN file. */
#pragma once

#include "gongzhu/text/pbn.h"
#include "result/study/study.h"

/* Feeds a file, or with "-" standard input, to a copy of a fresh reader. A deal whose board an
 * earlier one had gets another seed than the reader's, so that its random choices are its own. */
bool rf_read_deal_file(const char *path, const struct pbn_reader *reader, riffle_error *error);

struct deal_set {
    struct deal *deal; /* a run's seed is to be combined with theirs by exclusive or */
    size_t count, repeats, on_used_boards;
    bool shares_choices; /* among the deals of a board, as its checkpoint did */
    uint64_t hash;
    json_t *path; /* as it was typed; NULL if the deals are another set's */
};

/* If the study has the setting "deals", they become its packs, numbered from 0 in the file's order.
 * They are borrowed from `earlier`, unless that is NULL. A result keeps only their number and a
 * hash. */
bool rf_load_deals(riffle_study *study, const struct deal_set *earlier, struct deal_set *deals,
                   riffle_error *error);

void rf_free_deals(struct deal_set *deals);
