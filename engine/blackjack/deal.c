/* Writes seeded packs in the format that the scorer reads. */
#include "blackjack/table.h"
#include "core/dice.h"
#include "text/output.h"

#include <stdlib.h>

static void write_scenario(struct output *output, const riffle_card cards[PACK_SIZE], int players)
{
    static const char NAMES[] = "P1 P2 P3 P4 P5";
    char letters[PACK_SIZE + 1];
    for (int t = 0; t < PACK_SIZE; t++)
        letters[t] = RANK_LETTERS[RIFFLE_RANK(cards[t]) - 1];
    letters[PACK_SIZE] = '\n';
    rf_put(output, letters, sizeof letters);
    rf_put(output, NAMES, 3 * (size_t)players - 1);
    rf_put(output, "\n", 1);
}

bool riffle_blackjack_deal(const riffle_blackjack_deal_options *options, riffle_error *error)
{
    riffle_blackjack_deal_options deal;
    if (!rf_copy_options(&deal, sizeof deal, options, error))
        return false;
    int players = deal.players ? deal.players : 1;
    struct output output;
    if (!rf_check_players(players, error) || !rf_check_range(deal.first, deal.packs, error) ||
        !rf_open_output(&output, deal.output, error))
        return false;

    for (uint64_t i = 0; i < deal.packs && !output.failed; i++) {
        riffle_card cards[PACK_SIZE];
        riffle_pack(deal.seed, deal.first + i, cards);
        write_scenario(&output, cards, players);
    }
    rf_put(&output, "#\n", 2);
    return rf_finish_output(&output, error);
}
