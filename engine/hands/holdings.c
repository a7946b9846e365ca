/* Lists every set of cards that a player can hold without busting. */
#include "hands/holdings.h"

#include <assert.h>

struct holding *rf_list_holdings(riffle_error *error)
{
    struct holding *all = rf_allocate(HOLDINGS * sizeof *all, error);
    /* Each is made once, by adding its highest card last. */
    uint16_t made_from[HOLDINGS] = {0}, highest[HOLDINGS] = {ACE}, count = 1;
    for (uint16_t at = 0; all && at < count; at++) {
        for (uint16_t value = highest[at];
             value <= TEN && all[at].hand.hard_total + value <= BEST_TOTAL; value++) {
            assert(count < HOLDINGS);
            all[count] = (struct holding){all[at].cards, .hand = hand_with(all[at].hand, value)};
            all[count].cards.of[value]++;
            all[count].cards.count++;
            made_from[count] = at;
            highest[count] = value;
            all[at].with[value] = count++;
        }
    }
    /* A lower card leads where it would have if it had come before the highest. */
    for (int at = 1; all && at < count; at++)
        for (int value = ACE; value < highest[at]; value++)
            if (all[at].hand.hard_total + value <= BEST_TOTAL)
                all[at].with[value] = all[all[made_from[at]].with[value]].with[highest[at]];
    return all;
}
