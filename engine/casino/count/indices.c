/* The counts at which index plays change. */
#include "casino/count/indices.h"

void rf_list_index_counts(const struct indices *indices, struct index_counts *counts)
{
    bool is_used[2 * MOST_INDEX + 1] = {false};
    for (int decision = 0; indices && decision < DECISIONS; decision++)
        is_used[MOST_INDEX + indices->at[decision].count] |= indices->at[decision].is_set;
    counts->count = 0;
    for (int count = MOST_INDEX; count >= -MOST_INDEX; count--)
        if (is_used[MOST_INDEX + count])
            counts->at[counts->count++] = (int16_t)count;
}
